"""The screens and sheets that belong to the handheld rather than to a game."""
