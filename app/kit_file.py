"""Kit files: a whole event in a few lines of TOML."""

from __future__ import annotations

import difflib
import json
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

from .entagon import EntagonOrder
from .entanglement import BoardOrder, PuzzleOrder
from .errors import InputError
from .options import OPTIONS, Values
from .orders import Order
from .parsing import words
from .reading import read_text

PARTS: dict[str, type[Order]] = {
    "board": BoardOrder,
    "puzzles": PuzzleOrder,
    "entagon": EntagonOrder,
}
SHARED = (
    *(
        name
        for name in OPTIONS
        if name != "pick" and any(name in part.options for part in PARTS.values())
    ),
    "formats",
)
MOST_BYTES = 100_000
MOST_PARTS = 50
DEVICES = re.compile(
    "(con|prn|aux|nul|com[0-9]|lpt[0-9])", re.IGNORECASE
)  # no file on Windows has these names


class Table(NamedTuple):
    kind: str
    values: Values
    file: str = ""
    place: str = ""  # for messages


def read_kit(path: Path) -> tuple[Values, list[Table]]:
    """The keys at the top of the file, and its parts."""
    import tomllib

    text = read_text(path, MOST_BYTES).replace(
        "\N{NO-BREAK SPACE}", " "
    )  # as pasted from a web page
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
                raise InputError(
                    f"{place}this should be a table. Write [[{kind}]] on a line, with its keys below."
                )
            own = _keyed(entry, (*PARTS[kind].options, "file"), place)
            file = _file_name(own.pop("file"), place) if "file" in own else ""
            tables.append(Table(kind, _values(own, path, place), file, place))
    return _values(
        {key: value for key, value in keys.items() if key not in PARTS}, path, f"{path}: "
    ), tables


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
        if (
            name == "names"
            and isinstance(value, list)
            and any(re.search("[,;，]", str(item)) for item in items)
        ):
            raise InputError(
                f"{place}a name can't hold a comma or semicolon. Give each name its own quotes."
            )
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


def kit_text(orders: dict[str, Order], formats: tuple[str, ...]) -> str:
    """A file that makes the same kit again."""
    lines = [
        "# Make this kit with: kitgen kit THIS_FILE.toml",
        f"formats = {json.dumps(list(formats))}",
    ]
    for file, order in orders.items():
        lines += ["", f"[[{order.words[0]}]]", f"file = {json.dumps(file, ensure_ascii=False)}"]
        for name, text in order.texts().items():
            literal = isinstance(order.values[name], int)
            text = str(Path(text).resolve()) if name == "font" else text
            lines.append(f"{name} = {text if literal else json.dumps(text, ensure_ascii=False)}")
    return "\n".join(lines) + "\n"
