"""What a teacher enters between two rounds, by the children's names."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import NamedTuple

from ....generator.entanglement.tournament import ENTRANTS, Match, Round
from ....generator.errors import Problem
from ....generator.i18n import N_, Nn_, listing, phrase
from ....layouts.style import LONGEST_NAME
from ...errors import BAD_INPUT, Findings, InputError, bad_value, conflict, too_large
from ...names import tidied
from .saved import SavedTournament

MOST_SUGGESTED = 3
MOST_TABLES_NAMED = 16
LIKENESS = 0.6  # of a slip to the name that was meant, by difflib's measure
LIKENESS_OF_A_NEWCOMER = 0.8
NAMESAKE_NUMBER = re.compile(r"\(\d+\)$")
# What keyboards and their capitals write in several ways.
PLAIN_SIGNS = str.maketrans("’‘`´ʼ“”„–‐ı", "'''''\"\"\"--i")


class Entries(NamedTuple):
    """Names are as people type them."""

    won: Sequence[str] = ()  # one for each table of the current round
    absent: Sequence[str] = ()
    join: Sequence[str] = ()  # back, or new
    correct: Sequence[tuple[int, str]] = ()  # an earlier round, and who really won their table
    again: bool = False  # there are no results yet


def recorded(cup: SavedTournament, entries: Entries) -> SavedTournament:
    """The tournament after `entries`. All that is wrong with them is in one `InputError`."""
    findings = Findings()
    winners = _winners(cup, entries, findings)
    corrections = _corrections(cup, entries.correct, findings)
    leaving = set(_each_entrant(cup, "absent", entries.absent, findings))
    back, new = _joining(cup, entries.join, findings)
    for name in cup.named(sorted(leaving & back)):
        cause = N_("{name} can't both be absent and join.")
        findings.add(conflict("join", cause, N_("Leave one of them out."), name=name).problems)
    if cup.champion and not corrections and (leaving or new):
        findings.add([_is_over(cup, "absent" if leaving else "join")])
    findings.raise_any()
    try:
        swiss = cup.swiss.after(winners, corrections, (cup.swiss.absent | leaving) - back, len(new))
    except BAD_INPUT as error:
        raise InputError.of(*error.problems) from None
    names = (*cup.names, *new)
    return replace(cup, swiss=swiss, names=names, options=replace(cup.options, list=names))


def lookalikes(before: SavedTournament, after: SavedTournament) -> Iterator[Problem]:
    """A warning for each newcomer whose name may be a slip for that of somebody absent."""
    away = before.named(sorted(before.swiss.absent))
    for name in after.names[len(before.names) :]:
        if near := _nearest(name, away, LIKENESS_OF_A_NEWCOMER):
            cause = N_("{name} has joined as a new player, and {other} is a different one.")
            way_out = N_("If that was a slip, mark the first as absent and let the second join.")
            yield Problem("join", cause, way_out, name=name, other=near[0])


def changed_tables(before: SavedTournament, after: SavedTournament) -> list[int]:
    """Those that are new, different or gone, where both are in the same round."""
    old, new = before.swiss.current, after.swiss.current
    if not old or not new or before.swiss.round != after.swiss.round:
        return []
    return sorted({match.table for match in set(old.matches) ^ set(new.matches)})


def _winners(cup: SavedTournament, entries: Entries, findings: Findings) -> list[int]:
    current, number = cup.swiss.current, cup.swiss.round
    if not current:
        if entries.won or not (entries.again or entries.correct or entries.join):
            findings.add([_is_over(cup, "won")])
        return []
    if entries.won and entries.again:
        cause = N_("{@again} is for a round that has no results yet, and {@won} gives some.")
        findings.add(conflict("again", cause, N_("Leave one of them out.")).problems)
    if not entries.won and (entries.again or entries.correct):
        return []
    winners = _each_entrant(cup, "won", entries.won, findings)
    findings.add(_misplaced(cup, "won", winners, current, number))
    if lacking := [match for match in current.counted if not set(match.seats) & set(winners)]:
        findings.add([_without_winner(cup, lacking, has_some=bool(entries.won))])
    return winners


def _corrections(
    cup: SavedTournament, typed: Sequence[tuple[int, str]], findings: Findings
) -> list[tuple[int, int]]:
    played, corrections = cup.swiss.played, []
    for number in dict.fromkeys(number for number, _ in typed):
        names = [name for each, name in typed if each == number]
        winners = _each_entrant(cup, "correct", names, findings)
        if 1 <= number <= len(played):
            findings.add(_misplaced(cup, "correct", winners, played[number - 1], number))
            corrections += [(number, winner) for winner in winners]
        else:
            cause = N_("Round {round} has no results to correct.")
            way_out = N_("Choose a round that was played.")
            findings.add(bad_value("correct", cause, way_out, round=number).problems)
    return corrections


def _joining(
    cup: SavedTournament, typed: Sequence[str], findings: Findings
) -> tuple[set[int], list[str]]:
    """The entrants who are back, and the names of those who are new."""
    known = {_key(name) for name in cup.names}
    known |= {NAMESAKE_NUMBER.sub("", key) for key in known}
    back, new = set[int](), dict[str, str]()
    for name in map(tidied, typed):
        with findings.noting():
            if name and _key(name) not in known:
                cup.options.check_name(name, "join")
                new.setdefault(_key(name), name)
            elif (entrant := _entrant(cup, "join", name)) in cup.swiss.absent:
                back.add(entrant)
            else:
                cause = N_("{name} is playing already.")
                way_out = N_("For another player of that name, add an initial.")
                raise conflict("join", cause, way_out, name=cup.names[entrant])
    if len(cup.names) + len(new) > ENTRANTS[1]:
        cause = N_("A tournament takes at most {most} entrants.")
        findings.add(too_large("join", cause, most=ENTRANTS[1]).problems)
    return back, list(new.values())


def _misplaced(
    cup: SavedTournament, option: str, winners: Sequence[int], each: Round, number: int
) -> Iterator[Problem]:
    """Winners who had no game in that round, or who shared one."""
    for name in cup.named(one for one in winners if one not in each.seated):
        cause = N_("{name} has no game in round {round}.")
        way_out = N_("Give only the winners of that round's tables.")
        yield Problem(option, cause, way_out, code="not-in-round", name=name, round=number)
    for match in each.matches:
        if len(names := cup.named(one for one in match.seats if one in winners)) > 1:
            cause = N_("Table {table} of round {round} has more than one winner: {names}.")
            facts = {"table": match.table, "round": number, "names": ", ".join(names)}
            yield Problem(option, cause, N_("Give one of them."), code="two-winners", **facts)


def _without_winner(cup: SavedTournament, matches: Sequence[Match], has_some: bool) -> Problem:
    tables = [
        phrase("table {table} ({names})", table=each.table, names=", ".join(cup.named(each.seats)))
        for each in matches[:MOST_TABLES_NAMED]
    ]
    if len(matches) > len(tables):
        tables.append(phrase("and {count} more", count=len(matches) - len(tables)))
    cause = Nn_(
        "Round {round} lacks the winner of {tables}.",
        "Round {round} lacks the winners of {tables}.",
        len(matches),
    )
    way_out = N_("Give one winner for each table.")
    if not has_some:
        way_out = N_("Give {@won} for each table. If the round is yet to be played, use {@again}.")
    facts = {"round": cup.swiss.round, "tables": listing(tables, "; ")}
    return Problem("won", cause, way_out, code="missing", **facts)


def _is_over(cup: SavedTournament, option: str) -> Problem:
    cause = N_("The tournament is over, and {name} is the champion.")
    way_out = N_("{@again} prints the certificates, and {@correct} mends a result.")
    return Problem(option, cause, way_out, code="over", name=cup.champion)


def _each_entrant(
    cup: SavedTournament, option: str, typed: Iterable[str], findings: Findings
) -> list[int]:
    entrants = []
    for name in typed:
        with findings.noting():
            entrants.append(_entrant(cup, option, tidied(name)))
    return list(dict.fromkeys(entrants))


def _entrant(cup: SavedTournament, option: str, name: str) -> int:
    """Only capitals, spaces and the forms of signs may differ from the list. Nothing is guessed."""
    if name in cup.names:
        return cup.names.index(name)
    key = _key(name)
    same = [each for each in cup.names if _key(each) == key]
    if len(same) == 1:
        return cup.names.index(same[0])
    cause, way_out = N_("Nobody in this tournament is called “{name}”."), N_("Did you mean {near}?")
    near = same or [each for each in cup.names if NAMESAKE_NUMBER.sub("", _key(each)) == key]
    if len(near) > 1:
        cause = N_("More than one player is called “{name}”.")
    if not (near := near or _nearest(name, cup.names, LIKENESS)):
        way_out = N_("Give one name at a time, as the sheets have it.")
    facts = {"name": name[:LONGEST_NAME], "near": " / ".join(f"“{each}”" for each in near)}
    raise InputError.of(Problem(option, cause, way_out, code="unknown-name", **facts))


def _nearest(typed: str, names: Sequence[str], likeness: float) -> list[str]:
    """First those that have all the words `typed`, as a whole name has the first name."""
    words = set(map(_key, typed.replace(",", " ").split()))
    longer = [name for name in names if words and words <= set(map(_key, name.split()))]
    by_key = {_key(name): name for name in names}
    like = get_close_matches(_key(typed[:LONGEST_NAME]), by_key, MOST_SUGGESTED, likeness)
    return (longer or [by_key[key] for key in like])[:MOST_SUGGESTED]


def _key(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name.translate(PLAIN_SIGNS)).casefold()
    return "".join(folded.replace("i\N{COMBINING DOT ABOVE}", "i").split())
