"""An order's options become a product, within the page's limits. This runs in a worker."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import count
from typing import Any

from ....generator.errors import Problem
from ....generator.i18n import N_
from ...errors import BAD_INPUT, Findings, options_in
from ...names import joined_names
from ...options import shared
from ...options.declaration import Declared
from ...options.option import LONGEST_VALUE, Flag, Option
from ...options.seeds import fresh_seed
from ...products import product_named
from ...products.entagon.own_art import ART
from ...products.formats import PAGE_FORMATS
from ...products.kit import WholeKit
from ...products.print import Reprint
from ...products.product import Frontend, Product
from ...products.saved import Saved, load
from ..form.problems import about
from ..form.schema import ENTRANTS, offered_options
from .class_list import entrants_in
from .failures import TooLarge
from .own_font import held_font
from .own_pictures import FOLDER, pictures_among
from .results import Order, Upload
from .settings import overruled
from .tracing import outline_from

# No option reads this. It stands for a refused value, so that no default is judged in its place.
UNREADABLE = "\0" * (LONGEST_VALUE + 1)
WRONG_FORMAT = Problem(
    "format",
    N_("These sheets don't come as that kind of file. Choose another."),
    code="wrong-format",
)
PICK_WITHOUT_DECK = N_(
    "Lost triangles must come from your own deck. Open its PDF under “A saved board"
    " or deck”, or set its players, its length and its lucky number here."
)


def named_uploads(order: Order) -> dict[str, Upload]:
    """The uploads under names that differ, and that their options take for files."""
    declared = offered_options(order.product)
    named: dict[str, Upload] = {}
    for option, (name, data) in order.uploads.items():
        if (
            (form := option in declared and declared[option].form)
            and form.accept
            and option != ART.name
        ):
            if not declared[option].names_file(name):
                name += declared[option].files[0]
            is_taken = any(name == other.name for other in named.values())
            named[option] = Upload(f"{option}-{name}" if is_taken else name, data)
    return named | pictures_among(order.uploads, declared)


def saved_in(upload: Upload) -> Saved:
    """Its pictures are looked for among the uploads alone, so that a warning says they are gone."""
    return load(upload.name).without_files(but=ART.name)


def _changes(given: dict[str, Any], offered: Iterable[str]) -> dict[str, Any]:
    """For a reprint. A setting that was `offered` and is empty clears the one that was saved."""
    changes = dict.fromkeys(offered, "") | given
    saved = given.get("saved")
    if isinstance(saved, Saved) and changes.get("names") == saved.options.get("names"):
        changes.pop("names", None)  # each board of a set keeps its own
    return changes


def seats_for(texts: Mapping[str, str]) -> dict[str, str]:
    """The players that the names make, even if something else is refused."""
    players = _seated(dict(texts)).get("players")
    return {"players": str(players)} if isinstance(players, int) else {}


def product_for(order: Order, declared: Declared, frontend: Frontend) -> Product[Any]:
    """It takes the `declared` options alone, and raises one `InputError` with every bad field.

    Call it within `only_files`.
    """
    product = product_named(order.product)
    findings = Findings()
    findings.add(_unknown_options(order, declared))
    given, own = _read_fields(order, declared)
    if product is Reprint:
        given = _changes(given, order.texts.keys() & declared.keys())
    given = _seated(given)
    if product is WholeKit:
        given.setdefault("seed", fresh_seed())  # so that its command names it
        # A format that only some parts have comes with the PDFs of all.
        is_for_all = order.suffix in PAGE_FORMATS
        given["formats"] = (order.suffix,) if is_for_all else ("pdf", order.suffix)

    made = _ordered(product, given, own, findings, frontend)
    if made and (instead := overruled(made)):
        made = _ordered(product, given | instead, own, findings, frontend)
    if made:
        with findings.noting():
            check_for_the_page(made, order.suffix)
    findings.raise_any()
    assert made
    return made


def check_for_the_page(product: Product[Any], suffix: str) -> None:
    """Refuse what is more than the page makes at once, or doesn't come in that format."""
    has_format = any(suffix in part.formats for part in product.each_part())
    findings = Findings()
    findings.add([_too_large(product), None if has_format else WRONG_FORMAT])
    findings.raise_any()


def _unknown_options(order: Order, declared: Declared) -> Iterator[Problem]:
    unknown = order.texts.keys() - {*declared, ENTRANTS.name}
    unknown |= order.uploads.keys() - named_uploads(order).keys()
    for name in sorted(unknown):
        cause = N_("The page has no option {name!r}.")
        yield Problem(None, cause, code="unknown-option", name=name[:40])


def _read_fields(order: Order, declared: Declared) -> tuple[dict[str, Any], list[Problem]]:
    """What the fields give to the product, and the problems that the page words itself."""
    uploads = named_uploads(order)
    texts = {name: text for name, text in order.texts.items() if name in declared and text.strip()}
    given: dict[str, Any] = texts | {option: each.name for option, each in uploads.items()}
    if pictures := pictures_among(order.uploads, declared):
        given = {name: given[name] for name in given if name not in pictures} | {ART.name: FOLDER}
    problems = list(field_problems(declared, {n: texts[n] for n in texts if n not in uploads}))
    for name, option in declared.items():
        if option.flag is Flag.ARGUMENT and name not in given:
            paste = N_("Paste the names, or choose a file.")
            problems.append(about(name, paste if name == "list" else N_("Choose a file.")))
    if "saved" in uploads:
        try:
            given["saved"] = saved_in(uploads["saved"])
        except BAD_INPUT as error:
            problems += (_at("saved", problem) for problem in error.problems)
    if "font" in uploads:
        given["font"] = held_font(uploads["font"])
    if "shape" in uploads:
        given["shape"] = outline_from(uploads["shape"].data) or given["shape"]
    if "list" in uploads:
        column, corrected = given.get("column", ""), order.texts.get(ENTRANTS.name)
        try:
            given["list"], question = entrants_in(given["list"], column, corrected)
            problems += [question] if question else []
        except BAD_INPUT as error:
            problems += (_at("list", problem) for problem in error.problems)
    if "pick" in given and not given.keys() & {"seed", "saved"}:
        problems.append(Problem("pick", PICK_WITHOUT_DECK, code="missing"))
    return given, problems


def _ordered(
    product: type[Product[Any]],
    given: dict[str, Any],
    own: list[Problem],
    findings: Findings,
    frontend: Frontend,
) -> Product[Any] | None:
    """The page's `own` problems stand in for all that the product says of the same fields."""
    bad = {problem.option or "" for problem in own}
    if bad & {ENTRANTS.name, "column"}:  # both are about the list
        bad = bad - {ENTRANTS.name} | {"list"}
    findings.add(own)
    try:
        return product.ordered(given | dict.fromkeys(bad, UNREADABLE), frontend)
    except BAD_INPUT as error:
        findings.add(each for each in error.problems if not options_in(each) & bad)
        return None


def field_problems(declared: Declared, texts: Mapping[str, str]) -> Iterator[Problem]:
    """What the command line would take, or refuse in other words, and the page doesn't."""
    for name, text in texts.items():
        option = declared[name]
        if most := option.form and option.form.most:
            value = _value(option, text)
            if value is None or value > most:
                low = next(low for low in count() if _value(option, str(low)) is not None)
                way_out = N_("Use a whole number from {low} to {high}.")
                yield about(name, way_out, low=low, high=most)
        elif option.is_argument or (option.files and not option.choices):
            yield about(name, N_("Choose a file."))
        elif option.files:
            value = _value(option, text)
            if option.names_file(value) or (value is None and name == shared.LANG.name):
                yield about(name, N_("Choose one from the list."))
            elif value is None:
                yield about(name, N_("Choose a picture, or type one letter or a number up to 99."))


def _too_large(product: Product[Any]) -> Problem | None:
    """The problem, if it holds more than the page makes at once."""
    most = shared.MOST_PAGE_BOARDS
    sizes = [part.about.batch_size for part in product.each_part()]
    boards, crossings = map(sum, zip(*sizes, strict=True))
    # A kit file's poster may have more crossings than the form offers, but not all its boards.
    if boards <= most and crossings > most * shared.MOST_PAGE_CROSSINGS:
        return TooLarge.problem
    if boards <= most:
        return None
    field = "count" if "count" in product.takes.declared() else "rounds"
    cause = N_("That makes {count} boards and puzzles, and the page takes up to {most}.")
    way_out = N_("Ask for fewer or smaller ones.")
    return Problem(field, cause, way_out, code="too-large", count=boards, most=most)


def _at(name: str, problem: Problem) -> Problem:
    problem.option = name
    return problem


def _value(option: Option[Any], text: str) -> Any:
    with suppress(*BAD_INPUT):
        return option.read(text)
    return None


def _seated(given: dict[str, Any]) -> dict[str, Any]:
    """With a seat for every name, and a blank name for every further seat."""
    names = [*(_value(shared.NAMES, given.get("names", "")) or ())]
    if not 1 <= len(names) <= shared.MOST_PLAYERS:
        return given
    if "saved" in given:
        if not isinstance(saved := given["saved"], Saved):
            return given
        players = saved.pieces.players
    else:
        asked = _value(shared.PLAYER_COUNT, given.get("players", shared.FEWEST_PLAYERS))
        if asked is None:
            return given
        players = max(asked, len(names))
        given = given | {"players": players}
    return given | {"names": joined_names(names + [""] * (players - len(names)))}
