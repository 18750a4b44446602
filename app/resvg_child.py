"""The process in which resvg draws: an SVG comes on stdin, and a PNG goes to stdout.

Python runs this file as a script. The frozen app has no Python to call, so it runs itself.
"""

import sys

ARGUMENT = "--resvg-child"  # the app's launcher answers it with `draw`
MOST_SECONDS = 60  # in case whoever watches the process is gone


def command() -> list[str]:
    """What starts it."""
    if hasattr(sys, "frozen"):
        return [sys.executable, ARGUMENT]
    return [sys.executable, "-P", __file__]  # -P: no module from this folder


def draw() -> None:
    """The whole of its work."""
    import faulthandler

    faulthandler.dump_traceback_later(MOST_SECONDS, exit=True)
    import resvg_py

    svg = sys.stdin.buffer.read().decode()
    sys.stdout.buffer.write(bytes(resvg_py.svg_to_bytes(svg, skip_system_fonts=True, dpi=96)))
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    draw()
