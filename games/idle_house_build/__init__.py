"""Idle House Build: lay bricks, hire a crew, and watch houses appear."""
