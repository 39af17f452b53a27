"""The handheld's side of the leaderboard. It is imported only if the config names a server."""
