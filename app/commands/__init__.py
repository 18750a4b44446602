"""One module for each command, and `terminal` for what they share."""
