"""Parts for a desktop window."""
