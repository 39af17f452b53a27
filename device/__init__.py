"""The hardware boundary: one Protocol per part, with Pi, desktop and mock parts behind it."""
