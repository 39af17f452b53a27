"""What happens, with no clock, file or screen."""
