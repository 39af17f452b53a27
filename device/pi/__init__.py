"""Drivers for the handheld itself."""
