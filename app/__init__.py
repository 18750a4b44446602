"""The frontends: Python's front door, the command line and the browser page."""

# Only what Python has loaded anyway: until `main` runs, Ctrl-C prints a traceback.
import gc
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .errors import InputError
    from .front_door import make
    from .products.product import Product
    from .products.saved import Saved, load

__all__ = ["InputError", "Product", "Saved", "load", "main", "make"]

_HOMES = {
    "InputError": ".errors",
    "Product": ".products.product",
    "Saved": ".products.saved",
    "load": ".products.saved",
    "make": ".front_door",
}


def __getattr__(name: str) -> object:
    """Each name loads when it is first used, which keeps `kitgen --help` quick."""
    from importlib import import_module

    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)


def main() -> None:
    """Run the `kitgen` command."""
    try:
        from . import stopping

        try:
            stopping.listen()
            _run()
        finally:
            stopping.stop_listening()
    except KeyboardInterrupt:  # before the command line was ready for it
        sys.exit("Stopped.")


def tune() -> None:
    """Set up a process of our own, before the libraries load."""
    # The arrays are small and batches use processes, so the maths libraries' threads only compete.
    for library in ("OPENBLAS", "OMP", "MKL"):
        os.environ[f"{library}_NUM_THREADS"] = "1"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may lack a name's letters
    gc.set_threshold(300_000)  # imports and pages make many objects and few cycles


def _run() -> None:
    tune()
    from .cli import run

    run()
    gc.freeze()  # spares the exit a last, useless collection
