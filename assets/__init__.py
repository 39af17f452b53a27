"""Data files that ship in the wheel."""

from pathlib import Path

SHADERS = Path(__file__).parent / "shaders"
