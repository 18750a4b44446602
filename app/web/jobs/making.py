"""From an order to its download. This runs in a worker."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from ....generator.i18n import N_
from ....layouts.i18n import translated
from ...errors import BAD_INPUT, InputError
from ...files.text import only_files
from ...i18n import ENGLISH
from ...i18n.catalogue import page_catalogue, sheet_catalogue
from ...products.entagon.product import EntagonKit
from ...products.kit import WholeKit
from ...products.product import Frontend, Product, usual_files
from ...products.tournament import RoundSheets
from ..form.labels import labelling
from ..form.problems import for_the_page
from ..form.schema import offered_options
from ..security import limits
from .contents import Contents
from .decks import deck_json
from .failures import TooLarge
from .kit_file import FIELD, as_kit_file, has_kit_file, kit_for, wants_kit_file
from .reading import WRONG_FORMAT, named_uploads, product_for, seats_for
from .results import NEXT_ROUND, Made, Order, Refusal, zipped
from .settings import ruled_out, settings_of
from .tournament import first_round, for_keeping, present_round
from .worker import MAY_FORK, each_page, tell, with_progress

MAGNET_WARNING = N_(
    "Swallowed magnets can kill a child. Keep this game away from young children, "
    "and check it for loose magnets after every game. If one may have been "
    "swallowed, go to a hospital at once."
)
WITH_COMPANIONS = "zip"  # as a format: the PDF, and the files that come with it


def make(order: Order) -> Made | Refusal:
    """All that the page shows of an order, or all that is wrong with it."""
    uploads = {FIELD: order.uploads[FIELD]} if has_kit_file(order) else named_uploads(order)
    files = dict(uploads.values())
    fields = {upload.name: key.partition("/")[0] for key, upload in uploads.items()}
    contents = Contents()
    # Only a forked process has the uploads, such as a font.
    may_share = order.suffix == "dxf" and (MAY_FORK or not order.uploads)
    writing = partial(each_page, may_share=may_share)
    frontend = Frontend(
        labelling(order.lang), with_progress, contents.watch, writing, labels=labelling
    )
    read = {"settings": seats_for(order.texts), "ruled_out": {}}
    with only_files(files):
        try:
            if order.product == NEXT_ROUND:
                return _made(present_round(order, frontend), order._replace(suffix="pdf"), contents)
            is_of_pdf = order.suffix == WITH_COMPANIONS or wants_kit_file(order)
            checked = order._replace(suffix="pdf") if is_of_pdf else order
            if has_kit_file(order):
                product = kit_for(checked, files, frontend)
            else:
                product = product_for(checked, offered_options(order.product), frontend)
            if wants_kit_file(order):
                filename, download = _packed(as_kit_file(product, uploads), product, order)
                return Made(json.dumps({"filename": filename}).encode(), filename, download, [], [])
            read = {"settings": settings_of(product, order.texts), "ruled_out": ruled_out(product)}
            tell(read=read)  # before the slow work
            if isinstance(product, RoundSheets):
                product = first_round(product.cup, frontend)
            return _made(product, order, contents)
        except BAD_INPUT as error:
            tell(read=read)
            return Refusal(
                for_the_page(error.problems, order.lang, fields, order.product, order.texts)
            )


def _within_limit(files: Iterable[tuple[Path, bytes]]) -> Iterator[tuple[str, bytes]]:
    """Each file with its name, until they are more than the server keeps for one visitor."""
    size = 0
    for path, data in files:
        size += len(data)
        if size > limits.MOST_RESULT_BYTES:
            raise InputError.of(TooLarge.problem)
        yield path.name, data


def _packed(
    files: list[tuple[str, bytes]], product: Product[Any], order: Order
) -> tuple[str, bytes]:
    """The download's name and content."""
    if len(files) == 1:
        return f"{product.about.stem}{Path(files[0][0]).suffix}", files[0][1]
    kind = "" if order.suffix in ("pdf", WITH_COMPANIONS) else f"-{order.suffix}"
    return f"{product.about.stem}{kind}.zip", zipped(files)


def _made(product: Product[Any], order: Order, contents: Contents) -> Made:
    is_kit = isinstance(product, WholeKit)
    path = Path() if is_kit else Path(f"{product.about.stem}.{order.suffix}")
    is_whole = order.suffix == WITH_COMPANIONS and not is_kit
    files = list(_within_limit(usual_files(product) if is_whole else product.files(path)))
    if not files:
        undecided = getattr(getattr(product, "result", None), "problem", None)  # by the solver
        raise InputError.of(undecided or WRONG_FORMAT)
    filename, download = _packed(files, product, order)

    if order.suffix != "pdf":
        contents = Contents()
    pdfs = [name if len(files) > 1 else "" for name, _ in files if name.endswith(".pdf")]
    places = [
        (name, index)
        for name, pages in zip(pdfs, contents.documents, strict=False)
        for index in range(len(pages))
    ]
    result = _result(product, order, contents) | {"filename": filename}
    return Made(json.dumps(result).encode(), filename, download, places, contents.boards())


def _result(product: Product[Any], order: Order, contents: Contents) -> dict[str, Any]:
    parts = product.each_part()
    doubts = chain(product.catalogue.doubts, product.doubts())
    warnings = for_the_page(doubts, order.lang, {}, order.product, order.texts)
    has_magnets = any(isinstance(part, EntagonKit) and part.magnets for part in parts)
    page_says = page_catalogue(order.lang).gettext
    sheets_say = page_catalogue(getattr(parts[0].options, "lang", None) or ENGLISH).gettext
    with translated(sheet_catalogue(order.lang)):  # for the shopping list
        facts = product.facts()
    return {
        "command": product.command,
        "warnings": [each["error"] for each in warnings],
        "magnet_warning": page_says(MAGNET_WARNING) if has_magnets else None,
        "companions": [suffix for part in parts for suffix in part.about.companions],
        "two_sided": contents.two_sided,
        "pages": contents.pages(sheets_say(N_("Blank page"))),
        "facts": facts,
        "tournament": for_keeping(product.cup) if isinstance(product, RoundSheets) else None,
        "entagon": next((_playable(part) for part in parts if isinstance(part, EntagonKit)), None),
    }


def _playable(product: EntagonKit) -> dict[str, Any]:
    options = product.options
    deck = deck_json(options.deck, product.kit.starter)
    return deck | {"rules": options.rules, "names": options.names}
