"""The 3D models and their colours."""
