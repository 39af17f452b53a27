"""What runs without a screen: installed games, sleep, records and the leaderboard's client."""
