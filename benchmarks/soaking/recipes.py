"""How each option gets its value. Costly values are rare, and so are those that contradict.

A recipe gives None to leave its option out. It may go by the options above it in `RECIPES`.
An option that is a switch, or one or several of some words, needs none.
"""

from __future__ import annotations

import string
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from kitgen.app.errors import BAD_INPUT
from kitgen.app.options.option import Flag
from kitgen.generator.entagon.bot_names import BOT_NAMES
from kitgen.generator.entanglement.spec import most_crossings, most_scribbled
from kitgen.layouts.entanglement.frame import Frame
from kitgen.print import Paper
from kitgen.print.paper import SIZES

from . import inputs
from .case import Case, margins, printed_paper, read_paper

SMALLEST_INSIDE_MM = 85


class Draft:
    """A case whose options are being drawn."""

    def __init__(self, case: Case, rng: Random) -> None:
        self.case, self.given, self.rng = case, case.given, rng

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def has(self, *names: str) -> bool:
        return any(name in self.given for name in names)

    def one(self, *values: Any) -> Any:
        return self.rng.choice(values)

    def between(self, low: float, high: float) -> float:
        """Now and then an end of the range."""
        return self.one(low, high) if self.chance(0.25) else round(self.rng.uniform(low, high), 1)

    def mostly_low(self, low: int, high: int, skew: float) -> int:
        return round(low * (high / low) ** self.rng.random() ** skew)

    def choices(self, name: str) -> tuple[str, ...]:
        return self.case.declared[name].choices

    def file(self, name: str, write: Callable[[int, str], None]) -> str:
        name = f"{self.case.product.split()[0]}-{name}"
        self.case.inputs[name] = partial(write, self.rng.randrange(10**9))
        return name

    @property
    def players(self) -> int:
        return int(self.given.get("players", 2))

    @property
    def sheets(self) -> float:
        """A board's room, in A4 sheets."""
        try:
            per_page = int(self.given.get("per_page", 1))
            return Frame(read_paper(self.given), self.players, per_page).sheets
        except BAD_INPUT:
            return 1

    @property
    def inside(self) -> float:
        """The shorter side within the margins."""
        paper = printed_paper(self.given).upright
        top, right, bottom, left = margins(self.given)
        return min(paper.width - 2 * max(left, right), paper.height - top - bottom)


Recipe = Callable[[Draft], Any]


def sometimes(share: float, recipe: Recipe, unless: tuple[str, ...] = ()) -> Recipe:
    return lambda draft: recipe(draft) if draft.chance(share) and not draft.has(*unless) else None


def recipe_for(option: Any) -> Recipe | None:
    if option.name in RECIPES:
        return RECIPES[option.name]
    if option.is_switch:
        return sometimes(0.2, lambda _: True)
    if option.choices:
        return sometimes(0.6, lambda draft: draft.one(*option.choices))
    if option.flag is Flag.REPEATED and "|" in option.metavar:
        return sometimes(0.2, lambda draft: _some(draft, option.metavar.split("|")))
    return None


def _some(draft: Draft, words: list[str]) -> str:
    return ",".join(draft.rng.sample(words, draft.rng.randint(1, len(words))))


# The paper.


def _paper(draft: Draft) -> str:
    if draft.chance(0.35):
        return draft.one("A4", "Letter")
    if draft.chance(0.6):
        return draft.one(*SIZES, "A5", "A6", "Half-Letter")
    is_for_gons = draft.case.product in ("entagon", "kit")
    short = draft.one(100, 140) if draft.chance(0.2) else draft.mostly_low(100, 841, 2)
    long = min(1189, round(short * draft.one(1, draft.between(1, 2.3))))
    long = max(long, 120) if is_for_gons else long
    return f"{long}x{short}mm" if draft.chance(0.15) else f"{short}x{long}mm"


def _margin(draft: Draft) -> str:
    paper = printed_paper(draft.given)
    widest = min(30, (min(paper.width, paper.height) - SMALLEST_INSIDE_MM) * 5 // 1 / 10)
    return ":".join(f"{draft.between(0, widest):g}" for _ in range(draft.one(1, 4)))


def _tile(draft: Draft) -> str | None:
    paper = Paper.named(draft.given["paper"]).upright
    smaller = [
        name
        for name, (width, height) in SIZES.items()
        if 1.2 < paper.width * paper.height / (width * height) < 17
        and width - 2 * max(margins(draft.given)) >= SMALLEST_INSIDE_MM
    ]
    return draft.one(*smaller) if smaller else None


def _sheets(draft: Draft) -> str | None:
    if draft.inside > 300:
        return None
    return draft.one("2", "2", "3", "4", "4", "6", "9", "1x2", "2x2", "2x3", "3x3", "4x4")


def _booklet(draft: Draft) -> bool | None:
    paper = printed_paper(draft.given).upright
    return paper.height / 2 >= max(100, SMALLEST_INSIDE_MM + 2 * max(margins(draft.given))) or None


def _per_page(draft: Draft) -> str:
    sheets = draft.sheets
    return draft.one(*(n for n in draft.choices("per_page") if n == "1" or sheets / int(n) > 0.22))


# The words.


def _lang(draft: Draft) -> str:
    if draft.chance(0.02):
        return draft.file("words.po", inputs.write_catalogue)
    return draft.one(*draft.choices("lang"))


def _names(draft: Draft) -> str:
    names = draft.rng.sample(inputs.printable(inputs.NAMES), draft.players)
    if draft.players > 2 and draft.chance(0.1):
        names[1] = ""
    return ",".join(names)


# Boards.


def _shape(draft: Draft) -> str | None:
    if draft.sheets < 0.4:
        return None
    if draft.chance(0.65) or draft.sheets < 0.9:
        return draft.one(*draft.choices("shape"))
    if draft.chance(0.3):
        return draft.file("outline.svg", inputs.write_outline)
    if draft.chance(0.5):
        return draft.one(*string.ascii_uppercase, *"aegsÄÉŁß")
    return str(draft.one(draft.rng.randrange(10), draft.rng.randrange(100)))


def _doodle(draft: Draft) -> str | None:
    most = min(draft.one(14, 20, 30, 40), int(45 * draft.sheets))
    return draft.file("doodle.svg", partial(inputs.write_doodle, most)) if most >= 10 else None


def _blank(draft: Draft) -> bool | None:
    is_batch = draft.case.product == "tournament" or draft.has("booklet")
    return draft.chance(0.4 if is_batch else 0.12) or None


def _starts(draft: Draft) -> str | None:
    """Where fair starts may not exist, kitgen looks for them on eight boards."""
    if draft.case.product == "playtest entanglement":  # it takes no free starts
        return draft.one(None, "fair")
    crossings = draft.given.get("crossings", 30 if draft.sheets > 0.25 else 0)
    if crossings < (26 if draft.given.get("variant") == "splits" else 20) and draft.chance(0.7):
        return "free"
    if crossings <= 30 and draft.case.product == "board" and draft.chance(0.004):
        return "strict"
    return draft.one(None, None, *(each for each in draft.choices("starts") if each != "strict"))


def _crossings(draft: Draft) -> int | None:
    sheets = draft.sheets
    if draft.has("shape"):
        return draft.rng.randint(30, 50) if sheets > 0.9 and draft.chance(0.2) else None
    is_scribble = draft.given.get("look") == "scribble"
    most = max(6, min(500, (most_scribbled if is_scribble else most_crossings)(sheets)))
    if draft.case.product != "board":
        most = max(6, min(most - 4, 30))
    if draft.chance(0.1):  # boards are hardest at the ends of the ranges and the floors' columns
        ends = 6, 7, 20, 25, 26, int(40 * sheets), int(80 * sheets), most
        limit = most if draft.chance(0.15) else min(most, 80)
        return draft.one(*(each for each in ends if 6 <= each <= limit))
    if most > 20 and draft.chance(0.6):
        return draft.rng.randint(20, min(most, 32))
    return draft.mostly_low(6, most if draft.chance(0.12) else min(most, 45), 1)


def _count(draft: Draft) -> int | None:
    if draft.case.product == "puzzles":
        return draft.mostly_low(1, 13, 4)
    if draft.has("blank") and not draft.has(*POSTERS):
        return draft.one(None, 1, 2, 5)
    if draft.given.get("variant") == "splits" and draft.given.get("starts") != "free":
        return 1  # a fair one can take twenty seconds, and a batch would pass for a hang
    if draft.has("booklet") or draft.given.get("per_page", "1") != "1":
        return draft.one(1, 1, 1, 2, 3) if draft.chance(0.93) else None
    return 2 if draft.chance(0.04) and not draft.has("shape", *POSTERS) else None


def _class_list(draft: Draft) -> str:
    entrants = draft.mostly_low(2, 40 if draft.has("blank") else 7, 1.5)
    return draft.file("class.csv", partial(inputs.write_class_list, entrants))


# Gons.


def _gons(draft: Draft) -> int:
    """Outside the tuned sizes, kitgen takes a while to try the deck."""
    if draft.case.product == "playtest entagon":
        return 2 * draft.mostly_low(6, 90, 3)
    if draft.chance(0.85):
        return 2 * draft.rng.randint(18, 32)
    return 2 * draft.mostly_low(6 if draft.players == 4 else 5, 90, 1.5)


def _unusual_deck(recipe: Recipe) -> Recipe:
    """Its trial takes seconds, except where the case is a playtest anyway."""
    return lambda draft: sometimes(0.005 if draft.case.product == "entagon" else 0.3, recipe)(draft)


def _only(draft: Draft) -> str | None:
    parts = draft.case.declared["only"].metavar.split("|")
    if draft.chance(0.08):
        return draft.one(None, _some(draft, parts))
    return draft.one(*parts, "tiles", "tiles", "tiles", "tokens")


def _pick(draft: Draft) -> str | None:
    if "tiles" not in draft.given.get("only", "tiles") or draft.chance(0.1):
        return None
    numbers = range(1, draft.given.get("gons", 32) + 1)
    return ",".join(map(str, draft.rng.sample(numbers, draft.mostly_low(1, 10, 2.5))))


def _side(draft: Draft) -> float | None:
    """If it is too large, the trial takes the nearest that kitgen names."""
    if draft.given.get("build") == "printed":
        return draft.one(None, draft.between(50, 180))
    return draft.one(None, draft.between(40, min(250, draft.inside)))


def _magnet_size(draft: Draft) -> str:
    if draft.given.get("build") == "printed":
        return draft.one("3x8", "3x10", "4x10", "4x12", "5x10")
    widest = min(20, draft.given.get("side", 70) // 7)
    return f"{draft.between(3, widest):g}x{draft.between(1, 4):g}"


def _offset(draft: Draft) -> tuple[float, float] | None:
    if draft.case.product != "calibrate" and draft.given.get("backs") != "duplex":
        return None
    most = min(8, max(1, (draft.inside - SMALLEST_INSIDE_MM) // 3))
    return draft.between(-most, most), draft.between(-most, most)


def _cutter(draft: Draft) -> str:
    return draft.one(*(c for c in draft.choices("cutter") if c != "cricut" or draft.inside > 170))


def _bots(draft: Draft) -> str:
    quick = [name for name in BOT_NAMES if name != "look-ahead" or draft.chance(0.3)]
    return ",".join(draft.rng.choices(quick, k=draft.one(1, draft.players)))


LINES = ("blank", "from", "shape")
POSTERS = ("tile", "sheets")
RECIPES: dict[str, Recipe] = {
    "seed": lambda draft: draft.rng.randrange(draft.one(10**3, 10**6, 10**12)),
    "players": lambda draft: int(draft.one(*draft.choices("players"))),
    "paper": _paper,
    "margin": sometimes(0.45, _margin),
    "landscape": sometimes(0.25, lambda _: True),
    "tile": sometimes(0.03, _tile),
    "sheets": sometimes(0.02, _sheets),
    "booklet": sometimes(0.07, _booklet, unless=POSTERS),
    "per_page": sometimes(0.2, _per_page, unless=POSTERS),
    "lang": _lang,
    "title": sometimes(0.5, lambda draft: draft.one(*inputs.printable(inputs.TITLES))),
    "book": lambda _draft: None,  # it rules out much else, so its cases are drawn apart
    "author": lambda draft: (
        draft.one(None, *inputs.printable(inputs.TITLES)) if draft.has("book") else None
    ),
    "names": sometimes(0.4, _names),
    "font": sometimes(0.06, lambda draft: draft.file("font.ttf", inputs.write_font)),
    "blank": _blank,
    "from": sometimes(0.04, _doodle, unless=LINES),
    "shape": sometimes(0.15, _shape, unless=LINES),
    "look": sometimes(0.1, lambda draft: draft.one(*draft.choices("look")), unless=LINES),
    "variant": sometimes(0.2, lambda draft: draft.one(*draft.choices("variant"))),
    "crossings": sometimes(0.93, _crossings, unless=("from",)),
    "starts": _starts,
    "gons": sometimes(0.8, _gons),
    "length": sometimes(
        0.5, lambda draft: draft.one(*draft.choices("length")), ("crossings", "gons", "from")
    ),
    "count": _count,
    "list": _class_list,
    "column": sometimes(0.3, lambda draft: draft.one("Name", "2", "B")),
    "rows": sometimes(0.1, lambda _draft: "1-999"),
    "rounds": lambda draft: draft.mostly_low(1, 10 if draft.has("blank") else 2, 3),
    "ratio": _unusual_deck(lambda draft: ":".join(str(draft.rng.randint(1, 4)) for _ in "WSAE")),
    "red": _unusual_deck(lambda draft: draft.one("0", "0.1", "40%", "1")),
    "build": sometimes(0.85, lambda draft: draft.one(*draft.choices("build"))),
    "backs": sometimes(0.8, lambda draft: draft.one(*draft.choices("backs"), "duplex")),
    "side": _side,
    "magnet_size": sometimes(0.25, _magnet_size),
    "offset": sometimes(0.7, _offset),
    "scale": sometimes(0.25, lambda draft: (draft.between(95, 105), draft.between(95, 105))),
    "art": sometimes(0.1, lambda draft: draft.file("art", inputs.write_art)),
    "bleed": lambda draft: (
        draft.between(0, 6.5) if draft.inside > 150 and draft.chance(0.1) else None
    ),
    "kerf": sometimes(0.2, lambda draft: draft.between(0, 1)),
    "registration": lambda draft: (draft.inside > 110 and draft.chance(0.2)) or None,
    "cutter": sometimes(0.35, _cutter),
    "only": _only,
    "pick": _pick,
    "bots": sometimes(0.6, _bots),
    "games": lambda draft: draft.mostly_low(1, 30, 2),
    "budget": sometimes(0.3, lambda draft: draft.one(1, 10**5, 10**7)),
}
