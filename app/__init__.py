"""The ways in: the command line and the browser page. Only `main` is public."""

import os

__all__ = ["main"]


def main() -> None:
    """Run the `kitgen` command."""
    # The arrays are small and batches use processes, so the threads of the maths libraries would only compete.
    for library in ("OPENBLAS", "OMP", "MKL"):
        os.environ[f"{library}_NUM_THREADS"] = "1"
    from .cli import run

    run()
