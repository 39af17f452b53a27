"""The second layer: the base with one board's kernel in `root`, and its boot files in `boot`."""
