"""Kit files in the page. Each file that one names is an upload, and none is on the server's disk.

An order has the kit file as `file`, and what that names as `file/class.csv` or `file/art/gate.jpg`.
This runs in a worker.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ....generator.i18n import N_
from ...errors import Findings, InputError, missing
from ...options import shared
from ...options.declaration import Options, read_values
from ...options.option import Option, Values
from ...products.entagon.options import BUILD
from ...products.entagon.own_art import ART, folder_of
from ...products.entagon.product import EntagonKit
from ...products.formats import PAGE_FORMATS
from ...products.kit import KitOptions, WholeKit, part_products
from ...products.kit_tables import KitFile, kit_text
from ...products.product import Frontend, Product
from ...products.tournament.options import TournamentOptions
from .order import file_name
from .own_font import held_font
from .reading import WRONG_FORMAT, check_for_the_page, field_problems
from .results import Order, Upload

FIELD = "file"
SUFFIX = "toml"
LEFT_TO_THE_VISITOR = ("paper", "lang", "seed")  # unless the file names them


def has_kit_file(order: Order) -> bool:
    """Whether it is an order for what a kit file lists."""
    return order.product == WholeKit.name and FIELD in order.uploads


def wants_kit_file(order: Order) -> bool:
    """Whether its download is to be a kit file."""
    can_be_listed = order.product in (WholeKit.name, *part_products()) and not has_kit_file(order)
    return order.suffix == SUFFIX and can_be_listed


def look_into_kit(name: str) -> dict[str, Any]:
    """Its products, the files that it names, and the options that it leaves open."""
    contents = KitOptions.listed_in(Path(name))
    is_open = (
        key
        for key in LEFT_TO_THE_VISITOR
        if key not in contents.top and any(key not in table.values for table in contents.tables)
    )
    return {
        "parts": list(dict.fromkeys(table.product for table in contents.tables)),
        "wanted": [
            {"name": path, "is_folder": option.name == ART.name}
            for path, option in _named_files(contents).items()
        ],
        "open": [*is_open, *([BUILD.name] if _leaves_build_open(contents) else [])],
    }


def kit_for(order: Order, files: dict[str, bytes], frontend: Frontend) -> WholeKit:
    """The order's options hold where the file has none.

    Call it within `only_files(files)`. It adds the files that the kit file names.
    """
    path = Path(order.uploads[FIELD].name)
    contents = KitOptions.listed_in(path)
    places = _take_in(_named_files(contents), order, files)
    tables = [table._replace(values=_moved(table.values, places)) for table in contents.tables]
    contents = KitFile(_moved(contents.top, places), tables, contents.place)
    for values in (contents.top, *(table.values for table in tables)):
        if font := values.get(shared.FONT.name):
            held_font(Upload(font, files.get(font, b"")))
    own = contents.top.get("formats", ()) if order.suffix == "pdf" else (order.suffix,)
    needs_pdf = order.suffix == "pdf" or order.suffix not in PAGE_FORMATS  # as for any other kit
    formats = tuple(dict.fromkeys(("pdf", *own))) if needs_pdf else own
    given = {FIELD: path, "formats": formats}
    if _leaves_build_open(contents) and (build := order.texts.get(BUILD.name)):
        given[BUILD.name] = build  # as a flag, so that the command shown has it
    kit = WholeKit(KitOptions.of(given, listed=contents, usual=_usual(order.texts)), frontend)
    check_for_the_page(kit, order.suffix)
    return kit


def as_kit_file(product: Product[Any], uploads: Mapping[str, Upload]) -> list[tuple[str, bytes]]:
    """A kit file that makes `product` again, and the uploads that it names."""
    is_kit = isinstance(product, WholeKit)
    parts = product.parts if is_kit else {part_products()[product.name].file_in_kit: product}
    tables = [(part.name, file, _with_names(part.options)) for file, part in parts.items()]
    if any(options.objects().keys() - {"list"} for _, _, options in tables):
        raise InputError.of(WRONG_FORMAT)  # a shape from a photo has no file to name
    named = {name for _, _, options in tables for name in options.files()}
    return [
        (f"{product.about.stem}.{SUFFIX}", kit_text(tables, ["pdf"]).encode()),
        *(upload for key, upload in uploads.items() if key.partition("/")[0] in named),
    ]


def _with_names(options: Options) -> Options:
    """A class list may hold far more than names, and the kit file needs only those."""
    if isinstance(options, TournamentOptions):
        return replace(options, list=options.listed, column="")
    return options


def _leaves_build_open(contents: KitFile) -> bool:
    """Whether it has Entagon and names no build. Until one is chosen, the command's own holds."""
    tables = [table.values for table in contents.tables if table.product == EntagonKit.name]
    return bool(tables) and all(BUILD.name not in values for values in (contents.top, *tables))


def _usual(texts: Mapping[str, str]) -> Values:
    declared = {name: KitOptions.borrowed()[name] for name in LEFT_TO_THE_VISITOR}
    given = {name: text for name, text in texts.items() if name in declared and text.strip()}
    findings = Findings()
    findings.add(field_problems(declared, given))
    findings.raise_any()
    values = read_values(declared, given, findings)
    findings.raise_any()
    return values


def _files_in(values: Values) -> Iterator[tuple[Option[Any], str]]:
    """Each option that names a file or a folder, with its path."""
    for part in part_products().values():
        for name, option in part.takes.declared().items():
            if option.names_file(value := values.get(name)):
                yield option, folder_of(str(value)) if name == ART.name else str(value)


def _named_files(contents: KitFile) -> dict[str, Option[Any]]:
    every = (contents.top, *(table.values for table in contents.tables))
    return {path: option for values in every for option, path in _files_in(values)}


def _take_in(named: dict[str, Option[Any]], order: Order, files: dict[str, bytes]) -> Values:
    """Add the uploads to `files`, under bare names that differ. Gives that name for each path."""
    places: dict[str, str] = {}
    for number, (path, option) in enumerate(named.items(), 1):
        place, key = file_name(path), f"{FIELD}/{path}"
        if place in (*files, *places.values()):
            place = f"{number}-{place}"
        if option.name == ART.name:
            inside = (each for name, each in order.uploads.items() if name.startswith(f"{key}/"))
            found = {str(Path(place, name)): data for name, data in inside}
        else:
            found = {place: order.uploads[key].data} if key in order.uploads else {}
        if not found:
            cause = N_("{path} needs {name}.")
            facts = {"path": order.uploads[FIELD].name, "name": path}
            raise missing(FIELD, cause, N_("Choose that file too."), **facts)
        files |= found
        places[path] = place
    return places


def _moved(values: Values, places: Values) -> Values:
    return values | {option.name: places[path] for option, path in _files_in(values)}
