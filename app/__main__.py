"""`python -m kitgen.app` is the `kitgen` command."""

from . import main

if __name__ == "__main__":
    main()
