"""Imported by the process that workers are forked from, or else by each, so that it begins warm."""

import gc
import os
import signal

signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # threads don't survive a fork


def _warm_up() -> None:
    from ...unused_imports import put_off_unused_imports

    put_off_unused_imports()  # before scipy

    from ....generator.entagon.play import computer  # noqa: F401
    from ....generator.entanglement.solving.solver import put_off_compiling
    from ....generator.entanglement.tournament import pairing  # noqa: F401
    from ....print import to_pdf
    from ... import pool  # noqa: F401
    from ...products import all_products
    from ...products.board import Boards
    from ...products.formats import document_of
    from ..play import advice, geometry  # noqa: F401
    from . import making, pictures  # noqa: F401

    put_off_compiling()
    all_products()
    to_pdf(document_of(Boards.ordered({"seed": 0, "crossings": 7, "lang": "en", "paper": "A4"})))


gc.disable()  # imports make many objects and few cycles
_warm_up()
gc.enable()
gc.freeze()  # or each worker's collector would write to the shared pages, and so copy them
