"""Setting a handheld up from the files on its card's first partition. See docs/owner/set-up.md."""
