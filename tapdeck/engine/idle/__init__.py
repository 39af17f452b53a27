"""What the idle games share. Nothing is imported here, so that rules pull in no UI."""
