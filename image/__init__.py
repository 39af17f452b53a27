"""Builds the SD card image and boots it in an emulator. See docs/developer/image.md."""
