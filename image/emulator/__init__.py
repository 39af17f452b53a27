"""Boots the qemu board's image, standing in for the Pi's firmware, screen and speaker."""
