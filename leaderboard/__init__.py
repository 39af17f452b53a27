"""The optional score server for Dot and Cross. See docs/leaderboard.md."""
