"""The version, which packaging reads without importing anything else."""

VERSION = "2.0.0"
MAKER = f"kitgen {VERSION}"  # as sheets and saved files name the program
