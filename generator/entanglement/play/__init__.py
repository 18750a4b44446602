"""The rules and their variants, simulated players, and fair starts."""
