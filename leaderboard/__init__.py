"""The optional score server for Dot and Cross. See docs/owner/leaderboard.md."""
