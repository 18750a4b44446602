"""Entagon on the screen."""
