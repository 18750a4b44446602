"""The ways in: the command line and the browser page. Only `main` is public."""

import gc
import io
import os
import signal
import sys

__all__ = ["main"]


def main() -> None:
    """Run the `kitgen` command."""
    # The arrays are small and batches use processes, so the threads of the maths libraries would only compete.
    for library in ("OPENBLAS", "OMP", "MKL"):
        os.environ[f"{library}_NUM_THREADS"] = "1"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                errors="backslashreplace"
            )  # a Windows console may lack a name's letters
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # clean up as after Ctrl-C
    gc.set_threshold(100_000)  # imports and pages make many objects and few cycles
    from .cli import run

    run()
    gc.freeze()  # spares the exit a last, useless collection
