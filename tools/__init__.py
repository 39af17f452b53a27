"""Pictures, plots and the monkey, run by hand with `python -m tools.NAME --help`."""
