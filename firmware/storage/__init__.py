"""What is kept in files: saves, settings, the config, backups and the update record."""
