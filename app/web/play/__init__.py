"""A game on the screen. The page keeps the board and the moves, and the server knows the rules."""
