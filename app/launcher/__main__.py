"""`python -m kitgen.app.launcher` behaves as the app does, without a build."""

from . import main

if __name__ == "__main__":
    main()
