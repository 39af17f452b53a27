"""Pen Dig: a pencil digs, a truck hauls the ore, and a city grows from it."""
