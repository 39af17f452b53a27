"""Programs that are not the app: provision, update, backup and doctor."""
