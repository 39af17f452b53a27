"""Each module's `tour` drives the app, and yields a name at each screen worth a picture."""
