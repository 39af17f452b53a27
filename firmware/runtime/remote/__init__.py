"""Driving the app from outside: one command language for scripts, SSH and tests."""
