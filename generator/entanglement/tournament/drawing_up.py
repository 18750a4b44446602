"""The next round of a Swiss tournament: its tables, their numbers and their order of play."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from itertools import count
from random import Random

from .history import History, Match, Round
from .schedule import table_sizes

Tables = Sequence[Sequence[int]]

NO_ROUND = Round(())


def drawn_up(
    history: History, present: set[int], players: int, rng: Random, before: Round = NO_ROUND
) -> Round:
    """The round that follows `history`. It keeps what it can of that round as it was `before`."""
    counted = [match.seats for match in before.counted]
    friendly = [match.seats for match in before.matches if match.is_friendly]
    if history.is_play_off:
        contenders = history.contenders(present)
        tables, waiting = _knock_out(contenders, counted, players, history, rng)
        others = _tables(present.difference(*tables), friendly, players, history, rng)
    else:
        ahead = history.planned - len(history.rounds) - 1
        tables, waiting, others = _tables(present, counted, players, history, rng, ahead), [], []
    wanted = [(_in_order(seats, history, rng), False) for seats in _by_lot(tables, rng)]
    wanted += [(_in_order(seats, history, rng), True) for seats in _by_lot(others, rng)]
    free = present.difference(waiting, *tables, *others)
    return Round(_numbered(wanted, before), tuple(sorted(free)), tuple(sorted(waiting)))


def _by_lot(tables: Tables, rng: Random) -> Tables:
    """In the order of the ranking, the last table would show who is last."""
    return rng.sample(tables, len(tables))


def _tables(
    entrants: Collection[int],
    before: Tables,
    players: int,
    history: History,
    rng: Random,
    rounds_ahead: int = 0,
) -> Tables:
    if len(entrants) < 2:
        return []
    if players == 2:
        from .pairing import paired  # loads networkx

        return paired(entrants, history, rng, before, rounds_ahead)
    from .grouping import grouped, regrouped  # loads scipy

    if before:
        return regrouped(entrants, before, players, history, rng)
    return grouped(entrants, table_sizes(len(entrants), players), history, rng)


def _knock_out(
    contenders: set[int], before: Tables, players: int, history: History, rng: Random
) -> tuple[Tables, list[int]]:
    """The tables and those who wait, so that all later rounds have full tables."""
    going_on = 1
    while going_on * players < len(contenders):
        going_on *= players
    losers = len(contenders) - going_on
    sizes = table_sizes(losers + math.ceil(losers / (players - 1)), players)
    kept = []
    for seats in before:
        if contenders >= set(seats) and len(seats) in sizes:
            sizes.remove(len(seats))
            kept.append(seats)
    rest = sorted(contenders.difference(*kept))
    rng.shuffle(rest)
    rest.sort(key=history.rivals_points.__getitem__)
    playing, waiting = rest[: sum(sizes)], rest[sum(sizes) :]
    if players == 2:
        return [*kept, *_tables(playing, (), players, history, rng)], waiting
    from .grouping import grouped

    return [*kept, *grouped(playing, sizes, history, rng)], waiting


def _in_order(seats: Sequence[int], history: History, rng: Random) -> tuple[int, ...]:
    """Whoever is most owed a first move begins; of equals, who came later in their last game."""
    drawn = rng.sample(seats, len(seats))
    drawn.sort(key=lambda one: (-history.owed[one], -history.last_seat.get(one, 0)))
    return tuple(drawn)


def _numbered(wanted: list[tuple[tuple[int, ...], bool]], before: Round) -> tuple[Match, ...]:
    """A table from `before` stays as it was. A changed one keeps its number where it can."""
    same = {(frozenset(match.seats), match.is_friendly): match for match in before.matches}
    matches: dict[int, Match] = {}
    changed, new = [], []
    for seats, is_friendly in wanted:
        if match := same.get((frozenset(seats), is_friendly)):
            matches[match.table] = match
        else:
            changed.append(Match(0, seats, is_friendly))
    for match in changed:
        old = [
            each
            for each in before.matches
            if each.table not in matches and each.is_friendly == match.is_friendly
            if set(each.seats) & set(match.seats)
        ]
        if old:
            matches[old[0].table] = match._replace(table=old[0].table)
        else:
            new.append(match)
    unused = (number for number in count(1) if number not in matches)
    for match, number in zip(new, unused, strict=False):
        matches[number] = match._replace(table=number)
    return tuple(matches[number] for number in sorted(matches))
