"""The parts of soak.py: `cases` draws a command, `trial` runs it, and `checks` reads its files."""
