"""The work that a frame gives to a Pi 4's GPU, counted on its real driver."""
