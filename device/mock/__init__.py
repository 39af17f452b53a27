"""Parts that behave like the real ones, on a virtual clock."""
