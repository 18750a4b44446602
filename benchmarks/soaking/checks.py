"""Which checks a case's files get."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import pypdfium2 as pdfium
from kitgen.app import make
from kitgen.app.products import product_named
from kitgen.generator.entanglement.tournament.tie_break import spare_boards
from legibility import MM_PER_POINT

from .board_checks import board_faults, curves_on, fairness_faults
from .case import Case, margins, printed_paper
from .format_checks import READERS
from .gon_checks import gon_faults
from .page_checks import art_faults, margin_faults, size_faults, text_faults
from .pdf import Page, trim

MOST_PAGES = 6
ART_SHARE = 1 / 3  # of the PDFs have one page searched for text over art
LARGEST_FOR_ART_MM2 = 300 * 440
PIXEL_MM = 0.4


def faults_in(case: Case, facts: dict[str, Any], rng: Random) -> list[str]:
    """Each fault begins with its kind."""
    files = [Path(name) for name in facts["files"]]
    if facts.get("undecided"):
        return [f"files: {files} for an undecided game"] * bool(files)
    if not case.parts:
        whole = case
        if case.product == "print" and case.earlier:
            whole = Case(case.earlier.product, case.earlier.given | case.given, case.outputs)
        if case.product == "next-round" and case.earlier:
            whole = Case(case.product, case.earlier.given, case.outputs)
        wanted = {Path(name).suffix for name in case.outputs}
        return [*_product_faults(whole, facts, files, wanted, rng)]
    faults = [*_format_faults([path for path in files if path.suffix == ".toml"], {})]
    for part in case.parts:
        product = product_named(part.product)
        stems = (product.file_in_kit, "book") if part.given.get("booklet") else product.file_in_kit
        own = [path for path in files if path.name.startswith(stems)]
        wanted = {f".{each}" for each in product.formats if each in case.given["formats"]}
        faults += _product_faults(part, facts, own, wanted, rng)
    return faults


def _product_faults(
    case: Case, facts: dict[str, Any], files: list[Path], wanted: set[str], rng: Random
) -> Iterator[str]:
    if missing := wanted - {path.suffix for path in files}:
        yield f"files: none is {missing}"
    yield from _format_faults([path for path in files if path.suffix != ".pdf"], case.given)
    svgs = [str(path) for path in files if path.suffix == ".svg"]
    for path in files:
        if path.suffix == ".pdf":
            with closing(pdfium.PdfDocument(path)) as document:
                if path.stem.endswith("-cover"):
                    yield from _cover_faults(document, case, facts["book"]["spine_mm"])
                    continue
                if case.given.get("bleed"):
                    trim(document)
                yield from _pdf_faults(document, case, facts, svgs, rng)


def _cover_faults(document: pdfium.PdfDocument, case: Case, spine: float) -> Iterator[str]:
    trim(document)
    paper = printed_paper(case.given)
    size = tuple(MM_PER_POINT * np.array(document.get_page_size(0)))
    yield from size_faults([size], 2 * paper.width + spine, paper.height)
    yield from (f"{fault} on the cover" for fault in text_faults(Page(document, 0)))


def _format_faults(files: list[Path], given: dict[str, Any]) -> Iterator[str]:
    for path in files:
        try:
            size = READERS[path.suffix](path)
        except Exception as error:
            yield f"unreadable: {path}: {error!r}"
            continue
        if size and given.get("cutter") != "cricut":  # whose pictures have a size of their own
            paper = printed_paper(given).upright
            if not np.allclose(sorted(size), (paper.width, paper.height), atol=PIXEL_MM):
                yield f"page size: {path} is {size[0]:.1f} x {size[1]:.1f} mm"


def _pdf_faults(
    document: pdfium.PdfDocument, case: Case, facts: dict[str, Any], svgs: list[str], rng: Random
) -> Iterator[str]:
    given, numbers = case.given, range(len(document))
    page_at = cache(lambda index: Page(document, index))
    paper = printed_paper(given)
    sizes = [tuple(MM_PER_POINT * np.array(document.get_page_size(index))) for index in numbers]
    yield from size_faults(sizes, paper.width, paper.height)
    is_poster = "tile" in given or "sheets" in given
    if case.product in ("board", "tournament"):
        if given.get("landscape") and not is_poster and all(w < h - 0.1 for w, h in sizes):
            yield "page size: no page is turned sideways"
        reported = _reported_boards(case, facts)
        pages = [*map(page_at, numbers)]
        spares = _spare_pages(case, pages)
        games = [page for page in pages if all(page is not spare for spare in spares)]
        yield from board_faults(games, given, reported, "saved" in given)
        if spares:  # they have a size of their own, and are held to the lowest floors
            looks = {name: value for name, value in given.items() if name != "crossings"}
            yield from board_faults(spares, looks, facts.get("spare_boards"), is_reprint=True)
        yield from fairness_faults(given, reported or [], facts["warnings"])
    if case.product == "entagon":
        yield from gon_faults([*map(page_at, numbers)], svgs, given, facts)
    sample = [page_at(index) for index in rng.sample(numbers, min(MOST_PAGES, len(numbers)))]
    # A poster is cut through whatever lies there.
    has_art_check = not is_poster and paper.width * paper.height < LARGEST_FOR_ART_MM2
    for page in sample:
        faults = [*margin_faults(page, margins(given)), *text_faults(page)]
        if page is sample[0] and has_art_check and rng.random() < ART_SHARE:
            faults += art_faults(page)
        yield from (f"{fault} on page {page.number}" for fault in faults)


def _spare_pages(case: Case, pages: list[Page]) -> list[Page]:
    """Those for the final of a tournament that is printed all at once."""
    if case.product != "tournament" or case.given.get("swiss"):
        return []
    count = spare_boards(make("tournament", **case.given).schedule)
    return [page for page in pages if list(curves_on(page))][-count:]


def _reported_boards(case: Case, facts: dict[str, Any]) -> list[dict] | None:
    """A kit says nothing of its tournament's."""
    if case.product == "board":
        return facts["boards"]
    if "tables" in facts:
        return facts["tables"]
    return [table for tables in facts["rounds"] for table in tables] if "rounds" in facts else None
