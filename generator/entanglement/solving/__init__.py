"""Perfect play, and the puzzles that it proves."""
