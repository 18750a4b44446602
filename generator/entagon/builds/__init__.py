"""The ways to make a gon, a module for each."""
