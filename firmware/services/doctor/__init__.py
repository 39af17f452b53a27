"""`tapdeck doctor`: checking a handheld part by part. See docs/owner/fix.md."""
