"""Daily orders, and the looks that they pay in."""
