"""All the saves and settings as one file. See docs/backup.md."""
