"""Files that kitgen reads and writes."""
