"""The tables of a kit file, as the options of its parts."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ...generator.i18n import N_
from ..errors import (
    Findings,
    InFile,
    bad_value,
    conflict,
    damaged,
    too_large,
    unknown_option,
)
from ..files.kit_file import toml_in
from ..files.migrations import migrated
from ..files.text import absolute
from ..options.declaration import Declared, Options, nearest, read_values
from ..options.option import Values
from ..options.parsing import words

MOST_PARTS = 50
BARE_NAME = re.compile(r"\w[\w -]{0,59}")
WINDOWS_DEVICES = re.compile("con|prn|aux|nul|com[0-9]|lpt[0-9]", re.IGNORECASE)
HEADING = '# Make this kit with "Open a file" in the page, or with: kitgen kit THIS_FILE.toml\n'


class Table(NamedTuple):
    """What a kit file says of one part."""

    product: str
    values: Values
    file: str = ""  # without a suffix
    place: str = ""  # for messages


class KitFile(NamedTuple):
    """The keys at the top of a kit file, and its parts."""

    top: Values
    tables: list[Table]
    place: str = ""


def read_kit(path: Path, top_options: Declared, parts: Mapping[str, Declared]) -> KitFile:
    """The file at `path`, which may have `top_options`, and tables for the products `parts`."""
    reader = _Reader(path, top_options)
    keys = reader.keyed(toml_in(path), (*top_options, *parts), str(path))
    entries = {
        product: listed if isinstance(listed, list) else [listed]
        for product, listed in keys.items()
        if product in parts and (product not in top_options or _is_tables(listed))
    }
    if sum(map(len, entries.values())) > MOST_PARTS:
        cause = N_("{path} has more than {most} parts.")
        raise too_large(None, cause, N_("Split it in two."), path=path, most=MOST_PARTS)
    top_keys = {key: value for key, value in keys.items() if key not in entries}
    top = reader.values(top_keys, top_options, str(path))
    tables = []
    for product, listed in entries.items():
        for number, entry in enumerate(listed, 1):
            place = f"{path}, [{product}]" + (f" number {number}" if len(listed) > 1 else "")
            with reader.at(place):
                tables.append(reader.table(product, entry, parts[product], place))
    reader.findings.raise_any()
    return KitFile(top, tables, str(path))


def kit_text(parts: Iterable[tuple[str, str, Options]], formats: Iterable[str]) -> str:
    """A file that makes the same kit again, from each part's product, file name and options."""
    import tomli_w

    sections = [HEADING + tomli_w.dumps({"formats": list(formats)})]
    for product, file, options in parts:
        keys: dict[str, Any] = {"file": file}
        values, files = options.values(), options.files()
        for name, text in options.texts().items():
            if name in files:
                keys[name] = absolute(text)
            else:
                keys[name] = values[name] if isinstance(values[name], int) else text
        if isinstance(names := values.get("list"), tuple):  # no flag can spell these
            keys["list"] = list(names)
        # Given all parts, tomli-w would write short ones as inline tables, which are hard to edit.
        sections.append(f"[[{product}]]\n{tomli_w.dumps(keys)}")
    return "\n".join(sections)


def _is_tables(value: object) -> bool:
    """It tells the part `[rules]` from the option `rules = "house"`."""
    entries = value if isinstance(value, list) else [value]
    return all(isinstance(entry, dict) for entry in entries)


class _Reader:
    """Reads on past a mistake, so that all of a file's mistakes are reported together."""

    def __init__(self, path: Path, top_options: Declared) -> None:
        self.path = path
        self.top_options = top_options
        self.findings = Findings()

    def at(self, place: str) -> Any:
        return self.findings.noting(lambda problem: InFile(problem, place))

    def table(self, product: str, entry: object, declared: Declared, place: str) -> Table:
        if not isinstance(entry, dict):
            way_out = N_("Write [[{product}]] on a line, with its keys below.")
            raise damaged(None, N_("This should be a table."), way_out, product=product)
        keys = self.keyed(entry, (*declared, "file"), place)
        file = keys.pop("file", None)
        values = self.values(keys, declared, place)
        return Table(product, values, "" if file is None else _file_name(file), place)

    def keyed(self, table: dict[str, Any], known: Collection[str], place: str) -> dict[str, Any]:
        """`table` under the options' own names, however its keys were spelled."""
        keys = {}
        for written, value in table.items():
            key = re.sub("[- ]", "_", written.strip().lower())
            with self.at(place):
                if key in keys:
                    raise conflict(key, N_("{key!r} stands twice."), N_("Remove one."), key=key)
                keys[key] = value
        known_keys = {}
        for key, value in migrated(keys).items():
            with self.at(place):
                self._check_key(key, known)
                known_keys[key] = value
        return known_keys

    def values(self, keys: dict[str, Any], declared: Declared, place: str) -> Values:
        findings = Findings()
        values = read_values(declared, keys, findings)
        self.findings.add(InFile(problem, place) for problem in findings.problems)
        for name, value in values.items():
            if declared[name].names_file(value):
                values[name] = str(self.path.parent / value)
        return values

    def _check_key(self, key: str, known: Collection[str]) -> None:
        if key in known:
            return
        if key in self.top_options:
            way_out = N_("Move it to the top of the file, or remove it.")
            raise unknown_option(key, N_("{key!r} doesn't apply to this part."), way_out, key=key)
        cause, way_out = N_("{key!r} is no key here."), N_("Did you mean {nearest!r}?")
        raise unknown_option(None, cause, way_out, key=key[:60], nearest=nearest(key, known))


def _file_name(value: object) -> str:
    """A bare name, so that no file can leave the output folder."""
    is_short = isinstance(value, str | float) or (isinstance(value, int) and abs(value) < 10**60)
    name = words(str(value)) if is_short else ""
    if not BARE_NAME.fullmatch(name) or WINDOWS_DEVICES.fullmatch(name):
        way_out = N_("Use up to 60 letters, digits, spaces and dashes, with no folder or suffix.")
        raise bad_value("file", N_("{@file} can't be {name!r}."), way_out, name=name[:70])
    return name
