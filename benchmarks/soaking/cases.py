"""The case for each seed: a product, its options and its formats."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from kitgen.app.options.option import Scope
from kitgen.app.products import PRODUCTS, product_named

from .case import Case
from .recipes import RECIPES, Draft, recipe_for

SAVED = "saved.json"
# Beside a PDF, in so many of the cases. A PNG or a DXF takes about a second for each page.
FORMAT_SHARES = {"svg": 0.06, "dxf": 0.006, "png": 0.006, "json": 0.2, "3mf": 0.1, "stl": 0.1}
BOOK_SHARE = 0.1  # of the cases of puzzles
TRIM_SIZES = ("5x8in", "6x9in", "A5", "B5", "8.25x8.25in", "Letter", "A4")
MESHES = ("3mf", "stl")
ALIKE_IN_A_KIT = ("seed", "paper", "margin", "lang", "ink", "title", "font", "players", "names")


def drawn(product: str, rng: Random, **settled: Any) -> Case:
    """With every option by its recipe, but for the `settled` ones, of which None is left out."""
    case = Case(product)
    declared = case.declared
    case.given.update({k: v for k, v in settled.items() if v is not None and k in declared})
    draft = Draft(case, rng)
    for name in dict.fromkeys([*RECIPES, *declared]):
        recipe = name in declared and name not in settled and recipe_for(declared[name])
        if recipe and (value := recipe(draft)) is not None:
            case.given[name] = value
    return case


def _suffixes(case: Case, rng: Random) -> list[str]:
    first, *others = product_named(case.product).formats
    shares = dict(FORMAT_SHARES)
    if case.given.get("only") == "tiles" and "pick" in case.given:
        shares["svg"] = 0.35  # only an SVG names each gon's kind
    elif case.product == "entagon" or "booklet" in case.given:  # these have many pages
        shares |= {suffix: shares[suffix] / 4 for suffix in ("svg", "dxf", "png")}
    if case.given.get("build") != "printed":
        shares |= dict.fromkeys(MESHES, 0)
    if case.given.get("blank"):
        shares["json"] = 0
    return [first, *(suffix for suffix in others if rng.random() < shares[suffix])]


def _written(case: Case, rng: Random) -> Case:
    case.outputs = [f"out.{suffix}" for suffix in _suffixes(case, rng)]
    return case


def _plain(product: str, rng: Random) -> Case:
    return _written(drawn(product, rng), rng)


def _puzzles(product: str, rng: Random) -> Case:
    if rng.random() > BOOK_SHARE:
        return _plain(product, rng)
    size = {"paper": rng.choice(TRIM_SIZES), "count": rng.randint(24, 32)}
    case = drawn(product, rng, book=True, **size, margin=None, booklet=None, answers=None)
    case.outputs = ["out.pdf"]
    return case


def _reprint(product: str, rng: Random) -> Case:
    """The options that `print` can change are either saved, or given to it."""
    whole = _written(drawn(rng.choice(("board", "entagon")), rng, blank=None, count=1), rng)
    declared = whole.declared
    is_anew = rng.random() < 0.6 or "booklet" in whole.given
    later = {
        name: value
        for name, value in whole.given.items()
        if declared[name].scope is not Scope.PIECES
        and (
            is_anew or declared[name].scope in (Scope.RUN, Scope.PART) or name in ("lang", "title")
        )
    }
    first = {name: value for name, value in whole.given.items() if name not in later}
    if is_anew:
        is_large = whole.given.get("crossings", 0) > 60
        first["paper"] = whole.given["paper"] if is_large else rng.choice(("A4", "Letter", "A3"))
    earlier = Case(whole.product, first, [SAVED])
    return Case(product, {"saved": SAVED} | later, whole.outputs, whole.inputs, earlier)


def _saving(product: str, rng: Random, **given: Any) -> Case:
    return Case(product, given | {"seed": rng.randrange(10**6), "paper": "A4"}, [SAVED])


def _solve(product: str, rng: Random) -> Case:
    """The trial plays so many moves, since only the board tells which are legal."""
    case = _written(drawn(product, rng, saved=SAVED, moves=rng.choice((None, 1, 4, 30))), rng)
    case.earlier = _saving("board", rng, crossings=rng.randint(6, 18))
    return case


def _next_round(product: str, rng: Random) -> Case:
    """The trial draws the winners, since only the saved tournament tells who meets."""
    case = _written(drawn("tournament", rng, swiss=True, rounds=rng.randint(1, 2)), rng)
    given = {"saved": SAVED, "again": True} if rng.random() < 0.2 else {"saved": SAVED}
    earlier = Case(case.product, case.given, [SAVED])
    return Case(product, given, case.outputs, case.inputs, earlier)


def _playtest(product: str, rng: Random) -> Case:
    if rng.random() < 0.6:
        return _plain(product, rng)
    players = rng.randint(2, 4)
    declared = Case(product).declared
    settled = {
        name: None for name in declared if declared[name].scope is Scope.PIECES and name != "seed"
    }
    case = drawn(product, rng, **settled | {"saved": SAVED, "players": players, "landscape": None})
    del case.given["players"]
    if product.endswith("entagon"):
        case.earlier = _saving("entagon", rng, players=players)
    else:
        case.earlier = _saving("board", rng, players=players, crossings=rng.randint(6, 30))
    return _written(case, rng)


def _kit(product: str, rng: Random) -> Case:
    """Each value stands in its part's table, at the top of the file, or in a flag."""
    whole = drawn(product, rng, **dict.fromkeys(Case(product).declared.keys() - {*ALIKE_IN_A_KIT}))
    alike = {name: whole.given.get(name) for name in ALIKE_IN_A_KIT}
    has_file = rng.random() < 0.75
    kinds = [name for name in PRODUCTS if product_named(name).file_in_kit]
    names = rng.sample(kinds, rng.choice((1, 2, 2, 3))) if has_file else ["board", "entagon"]
    if not has_file:
        only = rng.choice(("tiles", "tokens", "rules"))
        alike |= {"pick": None, "length": None, "booklet": None, "count": 1, "only": only}
    parts = [drawn(name, rng, **alike) for name in names]
    flags, top = {}, {}
    for name in dict.fromkeys(name for part in parts for name in part.given):
        takers = [part for part in parts if name in part.declared]
        is_wide = all(part.declared[name].scope is not Scope.PART for part in takers)
        if is_wide and len({part.given.get(name) for part in takers}) == 1:
            # In TOML, a key at the top can't have the name of a table.
            places = (flags, {}) if name in names else (flags, top, {})
            place = rng.choice(places) if has_file else flags
            place[name] = takers[0].given[name]
    case = Case(product, flags, ["out"], whole.inputs, parts=parts)
    for part in parts:
        case.inputs |= part.inputs
    longest = next((part for part in parts if part.product == "entagon"), parts[0])
    flags["formats"] = ",".join(_suffixes(longest, rng))
    if rng.random() < 0.3:
        flags["save_kit"] = "again.toml"
    if has_file:
        case.inputs["kit.toml"] = partial(_write_kit_file, top, parts, {*flags, *top})
        case.given = {"file": "kit.toml"} | flags
    return case


def _write_kit_file(top: dict, parts: list[Case], elsewhere: set[str], name: str) -> None:
    def keys(values: dict) -> list[str]:
        return [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in values.items()]

    lines = keys(top)
    for part in parts:
        own = {key: value for key, value in part.given.items() if key not in elsewhere}
        lines += [f"[{part.product}]", *keys(own)]
    Path(name).write_text("\n".join(lines), "utf-8")


# Each product's share of the cases, what draws one, and the options that this sets by itself.
PLANS: dict[str, tuple[float, Callable[[str, Random], Case], tuple[str, ...]]] = {
    "board": (30, _plain, ()),
    "entagon": (26, _plain, ()),
    "kit": (1.5, _kit, ("file", "formats", "save_kit")),
    "puzzles": (5, _puzzles, ()),
    "rules": (11, _plain, ()),
    "tournament": (3, _plain, ()),
    "next-round": (
        1,
        _next_round,
        ("saved", "won", "absent", "join", "correct", "rename", "again"),
    ),
    "solve": (3, _solve, ("saved", "moves")),
    "print": (5, _reprint, ("saved",)),
    "playtest entanglement": (2.5, _playtest, ("saved",)),
    "playtest entagon": (2, _playtest, ("saved",)),
    "calibrate": (10.5, _plain, ()),
    "translation": (0.5, _plain, ()),
}


def product_for(seed: int) -> str:
    return Random(seed).choices(list(PLANS), [share for share, _, _ in PLANS.values()])[0]


def case_for(seed: int) -> Case:
    product = product_for(seed)
    return PLANS[product][1](product, Random(f"options {seed}"))


def without_recipe() -> list[str]:
    """The products, options and formats that no case would try."""
    missing = [name for name in PRODUCTS if name not in PLANS]
    for product, (_, _, own) in PLANS.items():
        for name, option in Case(product).declared.items():
            if name not in own and not recipe_for(option):
                missing.append(f"{product} --{name}")
        others = list(product_named(product).formats)[1:]
        missing += [f"{product} .{suffix}" for suffix in others if suffix not in FORMAT_SHARES]
    return missing
