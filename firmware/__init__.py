"""What the handheld boots into: the loop, the launcher, system screens, saves and the CLI."""
