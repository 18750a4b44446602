"""The app: a double click opens the page, and arguments make it the command line."""

import multiprocessing
import sys


def main() -> None:
    """What the frozen program runs."""
    multiprocessing.freeze_support()
    from .. import main as command_line

    if not sys.argv[1:]:
        sys.argv.append("serve")
    command_line()
