"""Putting the parts together and running them: in real time, from a script, or remotely."""
