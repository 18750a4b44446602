"""Kit files: a whole event in a few lines of TOML."""

from __future__ import annotations

import difflib
import json
import re
from collections.abc import Collection
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from .entagon import EntagonOrder
from .entanglement import BoardOrder, PuzzleOrder
from .errors import BAD_INPUT, InputError
from .options import MOST_BATCH_CROSSINGS, MOST_COUNT, OPTIONS, Values
from .orders import FRESH_SEEDS, Order, fresh_seed
from .parsing import words
from .reading import read_text

PARTS: dict[str, type[Order]] = {"board": BoardOrder, "puzzles": PuzzleOrder, "entagon": EntagonOrder}
SHARED = (
    *(name for name in OPTIONS if name != "pick" and any(name in part.options for part in PARTS.values())),
    "formats",
)
MOST_BYTES = 100_000
MOST_PARTS = 50
BOARDS = 6  # in a kit that names no parts
DEVICES = re.compile("(con|prn|aux|nul|com[0-9]|lpt[0-9])", re.IGNORECASE)  # no file on Windows has these names


class Table(NamedTuple):
    kind: str
    values: Values
    file: str = ""
    place: str = ""  # for messages


class Plan(NamedTuple):
    orders: dict[str, Order]  # by file name, without its suffix
    formats: tuple[str, ...]
    seed: int  # of the first part


def plan(path: Path | None, flags: Values) -> Plan:
    """Flags override a part's own keys, which override those at the top of the file."""
    top, tables = _read(path) if path else ({}, [])
    if not tables:
        top, tables = {"count": BOARDS} | top, [Table("board", {}), Table("entagon", {})]
    everywhere = top | flags
    seed = everywhere["seed"] if "seed" in everywhere else fresh_seed()
    orders: dict[str, Order] = {}
    for index, table in enumerate(tables):
        earlier = sum(other.kind == table.kind for other in tables[:index])
        own_seed = {"seed": Random(f"{seed} {earlier}").randrange(FRESH_SEEDS) if earlier else seed}
        layers = (top | own_seed, table.values, flags | own_seed if "seed" in flags else flags)
        if table.kind == "puzzles":  # a count for the whole kit is one of boards
            layers = (_without(layers[0], "count"), layers[1], _without(layers[2], "count"))
        alike = sum(other.kind == table.kind for other in tables)
        file = table.file or {"board": "boards"}.get(table.kind, table.kind) + (
            f"-{chr(97 + earlier % 26) * (earlier // 26 + 1)}" if alike > 1 else ""
        )
        if any(
            re.fullmatch(rf"{re.escape(a)}(-[0-9]+)?", b, re.IGNORECASE)
            for other in orders
            for a, b in ((file, other), (other, file))
        ):
            raise InputError(
                f"{table.place}the file name {file!r} would collide with another part's. Give it another `file`."
            )
        try:
            orders[file] = PARTS[table.kind](_merged(layers, PARTS[table.kind].options))
        except BAD_INPUT as error:
            raise InputError(f"{table.place}{error}") from None
    counts = [(order.values.get("count") or 1, order.values.get("crossings", 0)) for order in orders.values()]
    if (
        sum(count for count, _ in counts) > MOST_COUNT + MOST_PARTS
        or sum(a * b for a, b in counts) > MOST_BATCH_CROSSINGS
    ):
        raise InputError(
            f"A kit holds at most {MOST_COUNT:,} boards and puzzles, with {MOST_BATCH_CROSSINGS:,} crossings in "
            "all. Split it in two."
        )
    return Plan(
        orders, everywhere.get("formats", OPTIONS["formats"].default), next(iter(orders.values())).values["seed"]
    )


def kit_text(kit: Plan) -> str:
    """A file that makes the same kit again."""
    lines = ["# Make this kit with: kitgen kit THIS_FILE.toml", f"formats = {json.dumps(list(kit.formats))}"]
    for file, order in kit.orders.items():
        lines += ["", f"[[{order.words[0]}]]", f"file = {json.dumps(file, ensure_ascii=False)}"]
        for name, text in order.texts().items():
            literal = isinstance(order.values[name], int)
            text = str(Path(text).resolve()) if name == "font" else text
            lines.append(f"{name} = {text if literal else json.dumps(text, ensure_ascii=False)}")
    return "\n".join(lines) + "\n"


def _without(values: Values, *names: str) -> Values:
    return {name: value for name, value in values.items() if name not in names}


def _merged(layers: tuple[Values, ...], options: Collection[str]) -> Values:
    """A later layer also displaces the earlier keys that it would contradict."""
    values: Values = {}
    for offered in layers:
        layer = {name: value for name, value in offered.items() if name in options}
        if "length" in layer:
            values = _without(values, "crossings", "gons")
        if "names" in layer:
            values = _without(values, "players")
        if "players" in layer and len(values.get("names", ())) != layer["players"]:
            values = _without(values, "names")
        if layer.keys() & {"crossings", "gons"}:
            values = _without(values, "length")
        values |= layer
    return values


def _read(path: Path) -> tuple[Values, list[Table]]:
    import tomllib

    text = read_text(path, MOST_BYTES).replace("\N{NO-BREAK SPACE}", " ")  # as pasted from a web page
    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(
            f'{path} isn\'t valid TOML: {error}. Put text in straight double quotes, as in paper = "A4".'
        ) from None
    keys = _keyed(document, (*SHARED, *PARTS), f"{path}: ")
    tables = []
    for kind in (key for key in keys if key in PARTS):
        entries = keys[kind] if isinstance(keys[kind], list) else [keys[kind]]
        if len(tables) + len(entries) > MOST_PARTS:
            raise InputError(f"{path} has more than {MOST_PARTS} parts. Split it in two.")
        for number, entry in enumerate(entries, 1):
            place = f"{path}, [{kind}]{f' number {number}' if len(entries) > 1 else ''}: "
            if not isinstance(entry, dict):
                raise InputError(f"{place}this should be a table. Write [[{kind}]] on a line, with its keys below.")
            own = _keyed(entry, (*PARTS[kind].options, "file"), place)
            file = _file_name(own.pop("file"), place) if "file" in own else ""
            tables.append(Table(kind, _values(own, path, place), file, place))
    return _values(_without(keys, *PARTS), path, f"{path}: "), tables


def _keyed(table: dict[str, Any], known: Collection[str], place: str) -> dict[str, Any]:
    keyed = {}
    for written, value in table.items():
        key = re.sub("[- ]", "_", written.strip().lower())
        if key in SHARED and key not in known:
            raise InputError(
                f"{place}{written!r} doesn't apply to this part. Move it to the top of the file, or remove it."
            )
        if key not in known:
            nearest = difflib.get_close_matches(key, known, 1, 0)[0]
            raise InputError(f"{place}{written[:60]!r} is no key here. Did you mean {nearest!r}?")
        if key in keyed:
            raise InputError(f"{place}{key!r} stands twice. Remove one.")
        keyed[key] = value
    return keyed


def _values(table: dict[str, Any], path: Path, place: str) -> Values:
    values = {}
    for name, value in table.items():
        option, items = OPTIONS[name], value if isinstance(value, list) else [value]
        if not all(isinstance(item, str | int | float) for item in items):
            raise InputError(f"{place}{name!r} should be a number, or text in double quotes.")
        if name == "names" and isinstance(value, list) and any(re.search("[,;，]", str(item)) for item in items):
            raise InputError(f"{place}a name can't hold a comma or semicolon. Give each name its own quotes.")
        try:
            values[name] = option.read(option.joint.join(map(str, items)))
        except InputError as error:
            raise InputError(place + str(error).replace(option.flag, name, 1)) from None
    if values.get("font"):
        values["font"] = str(path.parent / values["font"])
    return values


def _file_name(value: Any, place: str) -> str:
    """A bare name, so that no file can leave the output folder."""
    name = words(str(value))
    if not re.fullmatch(r"\w[\w -]{0,59}", name) or DEVICES.fullmatch(name):
        raise InputError(
            f"{place}file can't be {name[:70]!r}. Use up to 60 letters, digits, spaces and dashes, with no folder "
            "or suffix."
        )
    return name
