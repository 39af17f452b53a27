"""tapdeck's public Python is what `__all__` lists. Every other name and package is private."""

__all__: list[str] = []
