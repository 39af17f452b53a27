"""Pen Dig's 3D models. A function that takes a `Model` adds its parts at that model's origin."""
