"""Sheets that are cut into gons and tokens, at true size."""
