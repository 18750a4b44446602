"""Options: how they are declared, read from what people type, and written out again."""
