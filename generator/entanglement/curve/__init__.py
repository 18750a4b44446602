"""From a number of crossings to a smooth, legible curve."""
