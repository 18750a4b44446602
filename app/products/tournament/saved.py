"""A saved Swiss tournament: all that is needed to go on with it, on any computer."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ....generator import records
from ....generator.entanglement.tournament import ENTRANTS, Swiss
from ....generator.errors import Problem
from ....generator.i18n import N_
from ...errors import BAD_INPUT, Findings, damaged, quoted, refused, too_large, unreadable
from ...files.delivery import suffix_of
from ...files.saved_json import TOURNAMENT_FORMAT, damaged_file, json_in, line_by_line
from ...files.text import absolute, decoded, read_text
from ...names import tidied, told_apart
from ...options.declaration import read_values
from ...options.option import Values
from ...version import MAKER
from ..saved import KINDS, check_not_newer
from .options import TournamentOptions
from .record import line_from_record, line_to_record, rounds_from_record, rounds_to_record

FORMAT_VERSION = 1
MOST_BYTES = 20_000_000  # nearly all of it is for a drawing
MOST_DRAWING_POINTS = 300_000  # they take up to 45 bytes each
MOST_ROUNDS = 100  # corrections can add to a play-off, but never so many
HELD_APART = ("list", "column", "rows", "swiss", "from", "shape")  # no saved option names these
NEEDED = ("players", "seed", "paper", "lang")  # their defaults differ from run to run
USE_A_COPY = N_("Undo any change made by hand, or use an earlier copy of the file.")
USE_THE_SAVED = N_("Use the .json file that was saved with its first round.")


@dataclass(frozen=True)
class SavedTournament:
    """The rounds in `swiss`, the `names` of its entrants, and how its sheets are printed."""

    swiss: Swiss
    names: tuple[str, ...]
    texts: Mapping[str, str]  # the options as they are saved
    options: TournamentOptions = field(compare=False, repr=False)  # as they hold on this computer
    lost: tuple[Problem, ...] = field(default=(), compare=False)  # a font or a .po that isn't here

    @classmethod
    def begin(cls, options: TournamentOptions) -> SavedTournament:
        """With its first round drawn up. The options must have `swiss`."""
        assert options.swiss
        drawing = options.curves.drawing
        if drawing and sum(map(len, drawing.strokes)) > MOST_DRAWING_POINTS:
            cause = N_("The drawing has more than {most:,} points.")
            raise too_large("from", cause, N_("Simplify it."), most=MOST_DRAWING_POINTS)
        files = options.files()
        texts = {
            name: absolute(text) if name in files else text
            for name, text in options.texts().items()
            if name not in HELD_APART
        }
        names = options.entrants
        swiss = Swiss.begin(len(names), options.players, options.rounds, options.seed)
        return cls(swiss, names, texts, options)

    @classmethod
    def load(cls, path: Path) -> SavedTournament:
        """From a file. Its font and its own catalogue may lie beside it."""
        if suffix_of(path) == "pdf":
            cause = N_("{path} has sheets to print, and no results.")
            raise refused(None, cause, USE_THE_SAVED, code="wrong-file", path=path)
        return _parsed(read_text(path, MOST_BYTES), path, path.parent)

    @classmethod
    def from_json(cls, data: bytes, name: str = "tournament.json") -> SavedTournament:
        """From a file's content. No file that it names is looked for; messages call it `name`."""
        if len(data) > MOST_BYTES:
            cause = N_("{path} is larger than the limit of {limit:,} kB.")
            way_out = N_("Is it the right file?")
            raise too_large(None, cause, way_out, path=name, limit=MOST_BYTES // 1000)
        return _parsed(decoded(data), Path(name), None)

    def to_json(self) -> bytes:
        """The content of its file."""
        record = {
            "format": TOURNAMENT_FORMAT,
            "version": FORMAT_VERSION,
            "made_by": MAKER,
            "options": dict(self.texts),
            "entrants": list(self.names),
            **rounds_to_record(self.swiss, self.names),
            **line_to_record(self.options.curves),
        }
        return f"{line_by_line(record)}\n".encode()

    def named(self, entrants: Iterable[int]) -> tuple[str, ...]:
        """Their names."""
        return tuple(self.names[entrant] for entrant in entrants)

    @property
    def roll(self) -> tuple[str, ...]:
        """The names that people are shown: all but those who were dropped."""
        return self.named(one for one in range(len(self.names)) if one not in self.swiss.dropped)

    @property
    def missed(self) -> tuple[str, ...]:
        """Those on the roll who are absent."""
        return self.named(sorted(self.swiss.absent - self.swiss.dropped))

    @property
    def champion(self) -> str | None:
        """The champion's name, once there is one."""
        return None if self.swiss.champion is None else self.names[self.swiss.champion]

    @property
    def leaders(self) -> list[tuple[str, int]]:
        """The names and points that the standings show."""
        history = self.swiss.history
        return [(self.names[one], history.points[one]) for one in history.leaders()]

    @property
    def is_final(self) -> bool:
        """Whether the current round has the one game that gives the champion."""
        current = self.swiss.current
        if not current or not self.swiss.history.is_play_off:
            return False
        return len(current.counted) == 1 and not current.waiting

    def facts(self) -> dict[str, Any]:
        """How it stands, as plain data. No board is made for this."""
        swiss = self.swiss
        record = rounds_to_record(swiss, self.names)
        current = record["current"] or {"tables": [], "free": [], "waiting": []}
        for table in current["tables"]:
            del table["winner"]
        return {
            "round": swiss.round,
            "planned_rounds": swiss.planned,
            "final": self.is_final,
            **current,
            "champion": self.champion,
            "leaders": [{"name": name, "points": points} for name, points in self.leaders],
            "entrants": list(self.names),
            "absent": record["absent"],
            "played": record["played"],
            "seed": swiss.seed,
        }


def _parsed(text: str, path: Path, folder: Path | None) -> SavedTournament:
    record = json_in(text, path, USE_A_COPY)
    _check_format(record if isinstance(record, dict) else {}, path)
    try:
        texts, values = _options_in(record)
        names = _names_in(record)
        if len(records.field(record, "played", list)) > MOST_ROUNDS:
            raise damaged(None, N_("It has more than {most} rounds."), most=MOST_ROUNDS)
        planned = values.get("rounds", TournamentOptions.declared()["rounds"].default)
        rounds = rounds_from_record(record, names)
        swiss = Swiss(len(names), values["players"], planned, values["seed"], **rounds)
        values |= line_from_record(record) | {"list": names, "swiss": True}
    except BAD_INPUT as error:
        raise damaged_file(path, quoted(error.problems[0]), USE_A_COPY) from None
    values, lost = _with_files_found(values, path, folder)
    return SavedTournament(swiss, names, texts, TournamentOptions.of(values), lost)


def _check_format(record: dict[str, Any], path: Path) -> None:
    if record.get("format") in [kind.format for kind in KINDS.values()]:
        cause = N_("{path} is a saved board or deck, not a tournament.")
        way_out = "To print it, give it to `kitgen print`."
        raise refused(None, cause, way_out, code="wrong-file", path=path)
    if record.get("format") != TOURNAMENT_FORMAT:
        raise unreadable(None, N_("{path} is no saved tournament."), USE_THE_SAVED, path=path)
    check_not_newer(record, FORMAT_VERSION, path)


def _options_in(record: dict[str, Any]) -> tuple[dict[str, str], Values]:
    if (version := records.field(record, "version", int)) != FORMAT_VERSION:
        raise damaged(None, N_("There is no format version {version}."), version=version)
    given = records.field(record, "options", dict)
    texts = {name: records.field(given, name, str) for name in (*given, *NEEDED)}
    every = TournamentOptions.declared()
    declared = {name: option for name, option in every.items() if name not in HELD_APART}
    findings = Findings()
    values = read_values(declared, texts, findings)
    findings.raise_any()
    return texts, values


def _names_in(record: dict[str, Any]) -> tuple[str, ...]:
    names = tuple(map(tidied, records.items(record, "entrants", str)))
    is_list = ENTRANTS[0] <= len(names) <= ENTRANTS[1] and all(names)
    if not is_list or told_apart(names) != names:
        cause = N_("It should have {fewest} to {most} entrants, each with a name of their own.")
        raise damaged(None, cause, fewest=ENTRANTS[0], most=ENTRANTS[1])
    return names


def _with_files_found(
    values: Values, path: Path, folder: Path | None
) -> tuple[Values, tuple[Problem, ...]]:
    """Each file is where it was, or else in `folder`. Without a folder, none is looked for."""
    found, lost = dict(values), []
    for name, option in TournamentOptions.declared().items():
        if name in HELD_APART or not option.names_file(values.get(name)):
            continue
        bare = os.path.basename(values[name].replace("\\", "/"))
        places = (values[name], str(folder / bare)) if folder else ()
        if place := next(filter(os.path.isfile, places), None):
            found[name] = place
        else:
            del found[name]
            cause = N_("{saved} was made with {name}, which isn't here.")
            way_out = N_("Put it beside the saved file.") if folder else ""
            lost.append(Problem(name, cause, way_out, saved=path, name=bare))
    return found, tuple(lost)
