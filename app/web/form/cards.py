"""The choices that the page opens on. Each is a product with good defaults and its main fields."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, partial
from types import MappingProxyType
from typing import Literal, NamedTuple

from ....generator.i18n import N_
from ...options.option import Group
from ...products import all_products


class Choice(NamedTuple):
    """Its fields are folded away, but for the `main` ones."""

    id: str
    product: str
    label: str
    tagline: str
    main: tuple[str, ...]
    values: Mapping[str, str] = MappingProxyType({})
    # Where it stands. One that is "ready" is downloaded with one click, so it may need nothing.
    shelf: Literal["ready", "first", "more", "none"] = "first"
    needs: tuple[str, ...] = ()  # files, besides those that the product requires
    parts: tuple[str, ...] = ()  # of a kit: the products whose options apply
    hides: tuple[str, ...] = ()  # options that would make it another card
    # For some fields, the values that it offers instead of theirs, each with its label.
    offers: Mapping[str, Mapping[str, str]] = MappingProxyType({})


_ready = partial(Choice, shelf="ready")
_further = partial(Choice, shelf="more")

PAPER = ("paper", "lang")
TRIM_SIZES = {
    **{f"{size}in": f"{size} in".replace("x", " × ") for size in ("5x8", "5.5x8.5", "6x9", "7x10")},
    **{name: name for name in ("A5", "A4", "Letter")},
}
BOOK_INKS = {
    "low": N_("Black inside, cover in colour"),
    "full": N_("Colour"),
    "black": N_("Black and white"),
}
# The rows hold 4 or 2 of the first cards and 3 or 1 of the others. A test sees that they are full.
CHOICES = (
    _ready(
        "tonight",
        "board",
        N_("For tonight"),
        N_("4 boards for two players, and the rules"),
        ("players", "names", "count", "length", "ink", *PAPER),
        {"count": "4"},
    ),
    _ready(
        "guests",
        "board",
        N_("For a party"),
        N_("6 picture boards for three players each, and the rules"),
        ("shape", "title", "players", "count", *PAPER),
        {"shape": "cat", "players": "3", "count": "6"},
    ),
    _ready(
        "lesson",
        "board",
        N_("For a class"),
        N_("2 games each for up to 32 pupils, in black ink, and the rules"),
        ("count", "players", "per_page", "length", "ink", *PAPER),
        {"count": "32", "per_page": "2", "length": "short", "ink": "black"},
    ),
    Choice(
        "board",
        "board",
        N_("A quick game"),
        N_("Entanglement: pens on one tangled line, for 2 to 4"),
        ("players", "names", "length", *PAPER),
    ),
    Choice(
        "party",
        "board",
        N_("A party board"),
        N_("The line fills a cat, a rocket or a birthday number"),
        ("shape", "title", "players", "names", *PAPER),
        {"shape": "cat"},
    ),
    Choice(
        "doodle",
        "board",
        N_("Draw your own"),
        N_("Your doodle becomes the board"),
        ("from", "players", "names", *PAPER),
        needs=("from",),
    ),
    Choice(
        "class",
        "tournament",
        N_("A class tournament"),
        N_("Named boards and scores, from your list of names"),
        ("swiss", "list", "column", "entrants", "players", "rounds", "per_page", "ink", *PAPER),
        {"per_page": "2", "ink": "black", "length": "short"},
    ),
    Choice(
        "book",
        "kit",
        N_("A travel book"),
        N_("Boards and puzzles to fold and staple"),
        ("title", "names", "count", "kind", "level", *PAPER),
        {"booklet": "true", "kind": "mixed"},
        parts=("board", "puzzles"),
        hides=("booklet",),
    ),
    Choice(
        "puzzles",
        "puzzles",
        N_("Puzzles"),
        N_("Find the move that wins"),
        ("kind", "level", "count", "answers", *PAPER),
        {"kind": "mixed", "level": "easy", "count": "4"},
        hides=("book",),
    ),
    Choice(
        "paperback",
        "puzzles",
        N_("A puzzle book"),
        N_("Pages and cover, ready for a printing service"),
        ("title", "author", "count", "level", "ink", *PAPER),
        {
            "book": "true",
            "kind": "mixed",
            "level": "mixed",
            "count": "60",
            "paper": "6x9in",
            "ink": "low",
        },
        shelf="more",
        hides=("book", "margin"),
        offers={"paper": TRIM_SIZES, "ink": BOOK_INKS},
    ),
    Choice(
        "starter",
        "entagon",
        N_("Entagon within the hour"),
        N_("A starter kit of thin card and elastic bands"),
        ("players", "ink", *PAPER),
        {"starter": "true", "build": "bands"},
        hides=("starter", "grow", "build", "gons", "length"),  # the last two size the full game
    ),
    Choice(
        "entagon",
        "entagon",
        N_("Entagon"),
        N_("A space game with triangles that fold into solids"),
        ("build", "players", "length", "ink", *PAPER),
        {"build": "bands"},
        hides=("starter", "grow"),
    ),
    Choice(
        "kit",
        "kit",
        N_("Both games"),
        N_("Boards and Entagon together"),
        ("players", "build", *PAPER),
        {"build": "bands"},
        shelf="more",
        parts=("board", "entagon"),
        hides=("booklet",),
    ),
    _further(
        "print", "print", N_("A saved board or deck"), N_("Print it again"), ("saved", *PAPER)
    ),
    Choice(
        "kit-file",
        "kit",
        N_("A kit file"),
        N_("It makes all that the file lists. What it leaves open, you choose here."),
        ("file", "build", *PAPER),
        shelf="none",  # "Open a file" leads to it
        needs=("file",),
    ),
    _further("rules", "rules", N_("The rules of Entanglement"), N_("With pictures"), PAPER),
    _further(
        "calibrate",
        "calibrate",
        N_("Measure your printer"),
        N_("So that fronts and backs line up"),
        ("flip", "offset", "scale", *PAPER),
    ),
    _further(
        "solve", "solve", N_("Who wins?"), N_("Solve a saved board for two"), ("saved", "moves")
    ),
    _further(
        "playtest-entanglement",
        "playtest entanglement",
        N_("Test a board"),
        N_("A report on simulated games"),
        ("saved", "players", "variant", "games"),
        values={"games": "500"},
    ),
    _further(
        "playtest-entagon",
        "playtest entagon",
        N_("Test a deck"),
        N_("A report on simulated games"),
        ("saved", "players", "bots", "games"),
        values={"games": "200"},
    ),
    _further(
        "translation",
        "translation",
        N_("Correct a translation"),
        N_("The words of the sheets, in a file to edit"),
        ("lang",),
    ),
)


@cache
def choices() -> tuple[Choice, ...]:
    """`CHOICES`, and one for every further product that has a card."""
    listed = {choice.product for choice in CHOICES}
    further = []
    for product in all_products():
        if product.card and product.name not in listed:
            declared = product.takes.declared().values()
            main = tuple(each.name for each in declared if each.form and each.group is Group.MAIN)
            label, tagline = product.card
            further.append(_further(product.name, product.name, label, tagline, main))
    return (*CHOICES, *further)
