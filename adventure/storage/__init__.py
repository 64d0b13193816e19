"""Everything kept in the data folder: saves, the leaderboard, dailies and notes."""
