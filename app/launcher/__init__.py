"""The app: a double click opens the page, and arguments make it the command line.

Little is imported up here, so that a library that fails to load still gets its window.
"""

import multiprocessing
import sys

from .. import main as command_line
from .. import resvg_child, stopping, tune
from . import system


def main() -> None:
    """What the frozen program runs."""
    multiprocessing.freeze_support()
    if sys.argv[1:] == [resvg_child.ARGUMENT]:
        resvg_child.draw()
        return
    system.keep_libraries_to_ourselves()
    if sys.argv[1:]:
        system.attach_console()
        system.fill_in_streams()
        command_line()
    else:
        system.fill_in_streams()
        _double_click()


def _double_click() -> None:
    from . import messages

    try:
        stopping.listen()
        tune()
        if not system.hand_over_on_mac():
            from .starting import start

            start()
    except KeyboardInterrupt:
        pass
    except Exception as error:
        if not stopping.was_stopped():
            messages.cannot_start(error)
            sys.exit(1)
    finally:
        stopping.stop_listening()
