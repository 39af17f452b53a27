"""Settings: a menu, and a page for each of its rows."""
