"""The version, which packaging reads without importing anything else."""

VERSION = "1.1.0"
MAKER = f"kitgen {VERSION}"  # as sheets and saved files name the program
