"""Saved boards and decks: JSON with a format version, the options that made the pieces, and the finished pieces."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, NamedTuple

from ..generator import GameError
from ..generator.entagon import Deck
from ..generator.entagon.record import deck_from_record
from ..generator.entanglement import Board
from ..generator.entanglement.record import board_from_record
from ..generator.records import as_kind, field
from .errors import InputError
from .options import OPTIONS, Values, read_all
from .product import MAKER
from .reading import read_text

FORMAT_VERSION = 1
MOST_BYTES = 5_000_000  # 500 crossings take 0.25 MB


class Saved(NamedTuple):
    pieces: Board | Deck
    values: Values
    is_current: bool  # made by this very version, whose command line would make it again


def saved_record(kind: str, options: dict[str, str], pieces: dict[str, Any]) -> dict[str, Any]:
    return {
        "format": f"kitgen {kind}",
        "version": FORMAT_VERSION,
        "made_by": MAKER,
        "options": options,
    } | pieces


def load(path: Path) -> Saved:
    again = "Save it again with: kitgen board -o board.json, or kitgen entagon -o deck.json"
    text = read_text(path, MOST_BYTES)
    try:
        record = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        unfinished = text.lstrip().startswith("{") and text.count("{") > text.count("}")
        cause = (
            "is cut off before its end"
            if unfinished
            else f"isn't valid JSON (line {error.lineno}: {error.msg})"
        )
        raise InputError(f"{path} {cause}. {again}") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is damaged: {error}. {again}") from None
    if not isinstance(record, dict) or record.get("format") not in ("kitgen board", "kitgen deck"):
        raise InputError(f"{path} is no saved board or deck. {again}")
    try:
        return _contents(record, path)
    except GameError as error:
        raise InputError(f"{path} is damaged: {error}. {again}") from None


def load_board(path: Path) -> tuple[Board, Values]:
    pieces, values, _ = load(path)
    if not isinstance(pieces, Board):
        raise InputError(
            f"{path} is an Entagon deck, and this needs a board. Save one with: kitgen board -o board.json"
        )
    return pieces, values


def _contents(record: dict[str, Any], path: Path) -> Saved:
    version = field(record, "version", int)
    if version > FORMAT_VERSION:
        raise InputError(
            f"{path} has format version {version}, and {MAKER} reads up to {FORMAT_VERSION}. Update kitgen."
        )
    if version < 1:
        raise GameError(f"there is no format version {version}")
    pieces = (
        board_from_record(record)
        if record["format"] == "kitgen board"
        else deck_from_record(record)
    )
    texts = {
        name: as_kind(text, str, name) for name, text in field(record, "options", dict).items()
    }
    if unknown := texts.keys() - OPTIONS.keys():
        raise GameError(f"the option {min(unknown)!r} is unknown")
    try:
        values = read_all(texts)
    except InputError as error:
        raise GameError(str(error).rstrip(".")) from None
    if isinstance(pieces, Board):
        facts = {
            "players": pieces.players,
            "crossings": pieces.crossings,
            "variant": pieces.variant,
        }
    else:
        facts = {"players": pieces.players, "gons": len(pieces.gons), "seed": pieces.seed}
    for name in ("seed", "paper"):
        field(texts, name, str)
    for name, fact in facts.items():
        if values.get(name, OPTIONS[name].default) != fact:
            raise GameError(f'its pieces and its options disagree about "{name}"')
    return Saved(pieces, values, field(record, "made_by", str) == MAKER)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        raise ValueError("a field stands twice")
    return record
