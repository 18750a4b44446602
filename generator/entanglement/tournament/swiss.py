"""A Swiss tournament as it stands between two rounds. Entrants are numbered from 0."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from ...checks import PLAYERS, is_index, require, whole
from ...errors import GameError, Problem
from ...i18n import N_
from .drawing_up import NO_ROUND, drawn_up
from .history import History, Round
from .schedule import ENTRANTS, ROUNDS


@dataclass(frozen=True)
class Swiss:
    """It always has either a `current` round to play, or one champion."""

    entrants: int
    players: int  # at a full table
    planned: int  # rounds before the play-off
    seed: int
    played: tuple[Round, ...]
    current: Round | None
    absent: frozenset[int] = frozenset()

    def __post_init__(self) -> None:
        _check_numbers(self.entrants, self.players, self.planned, self.seed)
        require(*(whole("absent", one, 0, self.entrants - 1) for one in self.absent))
        for number, each in enumerate(filter(None, (*self.played, self.current)), 1):
            self._check_seats(each, number)
            self._check_winners(each, number)
        self._check_current()

    @classmethod
    def begin(cls, entrants: int, players: int, planned: int, seed: int) -> Swiss:
        """With its first round drawn up. The same arguments and results give the same rounds."""
        _check_numbers(entrants, players, planned, seed)
        first = drawn_up(History(planned), set(range(entrants)), players, Random(f"{seed} 0"))
        return cls(entrants, players, planned, seed, (), first)

    @cached_property
    def history(self) -> History:
        """What follows from the rounds that were played."""
        return History(self.planned, self.played)

    @property
    def present(self) -> set[int]:
        """All but the absent."""
        return set(range(self.entrants)) - self.absent

    @cached_property
    def dropped(self) -> frozenset[int]:
        """The absent who never had a game or a point, such as a mistyped name. They may join."""
        played = {one for each in self.played for one in each.seated}
        return self.absent - played - {*self.history.points}

    @property
    def round(self) -> int:
        """The number of the current round or, once there is a champion, of the last."""
        return len(self.played) + bool(self.current)

    @cached_property
    def champion(self) -> int | None:
        """The one who is left, or None while there is a round to play."""
        return None if self.current else min(self.history.contenders(self.present))

    @property
    def finalists(self) -> set[int]:
        """Those who were in a round of the play-off that was played."""
        return {one for each in self.played[self.planned :] for one in each.contenders}

    def after(
        self,
        winners: Collection[int] = (),
        corrections: Iterable[tuple[int, int]] = (),
        absent: Iterable[int] | None = None,
        newcomers: int = 0,
    ) -> Swiss:
        """With `winners`, the next round. Without, the current one, changed only where it must be.

        Each correction is the number of a round that was played, and who really won their table.
        `absent` are all who are away from now on. `newcomers` take the next numbers.
        """
        played, before = list(self.played), self.current
        if winners:
            _require(before, N_("The tournament is over, and has no round left to win."))
            assert before
            played.append(_won_by(winners, before, self.round))
            self._check_winners(played[-1], self.round, has_results=True)
            before = None
        for number, winner in corrections:
            require(whole("round", number, 1, len(self.played)))
            played[number - 1] = _won_by([winner], played[number - 1], number)
        entrants = self.entrants + newcomers
        away = self.absent if absent is None else frozenset(absent)
        history = History(self.planned, tuple(played))
        current = self._next(history, set(range(entrants)) - away, before)
        return replace(self, entrants=entrants, played=history.rounds, current=current, absent=away)

    def _next(self, history: History, present: set[int], before: Round | None) -> Round | None:
        contenders = history.contenders(present) if history.is_play_off else present
        if history.is_play_off and len(contenders) == 1:
            return None
        if len(contenders) < 2:
            cause = N_("Too few players would be left for a round.")
            way_out = N_("At least two must be present.")
            raise GameError.of(Problem("absent", cause, way_out, code="too-few"))
        if before and _suits(before, history, present):
            return before
        rng = Random(f"{self.seed} {len(history.rounds)}")
        return drawn_up(history, present, self.players, rng, before or NO_ROUND)

    def _check_seats(self, each: Round, number: int) -> None:
        tables = [match.table for match in each.matches]
        placed = [*each.seated, *each.free]
        playing = {one for match in each.counted for one in match.seats}
        has_friendlies = len(each.counted) < len(each.matches)
        cause = N_("In round {round}, somebody has two places or is no entrant.")
        is_once = len(set(placed)) == len(placed) and len(set(each.waiting)) == len(each.waiting)
        is_once = is_once and not set(each.waiting) & {*playing, *each.free}
        are_entrants = all(is_index(one, self.entrants) for one in each.present)
        _require(is_once and are_entrants, cause, round=number)
        _require(
            each.counted
            and tables == sorted(set(tables))
            and all(1 <= table <= self.entrants for table in tables)
            and all(PLAYERS[0] <= len(match.seats) <= self.players for match in each.matches)
            and len(each.free) <= 1
            and (number > self.planned or not (each.waiting or has_friendlies)),
            N_("The tables of round {round} don't suit this tournament."),
            round=number,
        )

    def _check_winners(self, each: Round, number: int, has_results: bool = False) -> None:
        has_results = has_results or number <= len(self.played)
        for match in each.matches:
            place = {"round": number, "table": match.table}
            if match.winner is None:
                cause = N_("Table {table} of round {round} has no winner.")
                _require(match.is_friendly or not has_results, cause, **place)
            else:
                cause = N_("Table {table} of round {round} can't have that winner.")
                _require(has_results and match.winner in match.seats, cause, **place)

    def _check_current(self) -> None:
        history = self.history
        if self.current:
            cause = N_("Round {round} doesn't seat those who should play in it.")
            _require(_suits(self.current, history, self.present), cause, round=self.round)
        else:
            is_over = history.is_play_off and len(history.contenders(self.present)) == 1
            _require(is_over, N_("It has neither a champion nor a round to play."))


def _suits(current: Round, history: History, present: set[int]) -> bool:
    if current.present != present:
        return False
    return not history.is_play_off or current.contenders == history.contenders(present)


def _won_by(winners: Collection[int], each: Round, number: int) -> Round:
    cause = N_("The winners of round {round} aren't each at a table of their own.")
    matches, found = [], 0
    for match in each.matches:
        winner = next((one for one in match.seats if one in winners), None)
        matches.append(match if winner is None else match._replace(winner=winner))
        found += winner is not None
    _require(found == len(set(winners)), cause, round=number)
    return each._replace(matches=tuple(matches))


def _check_numbers(entrants: int, players: int, planned: int, seed: int) -> None:
    require(
        whole("entrants", entrants, *ENTRANTS),
        whole("players", players, *PLAYERS),
        whole("rounds", planned, *ROUNDS),
        whole("seed", seed, 0),
    )


def _require(holds: object, cause: str, /, **values: Any) -> None:
    if not holds:
        raise GameError.of(Problem(None, cause, code="bad-tournament", **values))
