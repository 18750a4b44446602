"""Galaxies, the rules of a game, and simulated players."""
