"""What a teacher enters between two rounds, by the children's names."""

from __future__ import annotations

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
from ...names import NAMESAKE_NUMBER, SEPARATORS, tidied
from .saved import SavedTournament

MOST_SUGGESTED = 3
MOST_TABLES_NAMED = 16
LIKENESS = 0.6  # of a slip to the name that was meant, by difflib's measure
LIKENESS_OF_A_NEWCOMER = 0.8
NEW_LINE = "\n    "  # in a list within a message
# What keyboards and their capitals write in several ways.
PLAIN_SIGNS = str.maketrans("’‘`´ʼ“”„–‐ı", "'''''\"\"\"--i")
UNSTROKED = str.maketrans("łøđħŧ", "lodht")  # Unicode has no accent to take off these


class Entries(NamedTuple):
    """Names are as people type them."""

    won: Sequence[str] = ()  # one for each table of the current round
    absent: Sequence[str] = ()
    join: Sequence[str] = ()  # back, or new
    correct: Sequence[tuple[int, str]] = ()  # an earlier round, and who really won their table
    again: bool = False  # there are no results yet
    rename: Sequence[tuple[str, str]] = ()  # old and new; the other fields have the old names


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
    names = _renamed(cup, entries.rename, new, findings)
    findings.raise_any()
    try:
        swiss = cup.swiss.after(winners, corrections, (cup.swiss.absent | leaving) - back, len(new))
    except BAD_INPUT as error:
        raise InputError.of(*error.problems) from None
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
    needs_no_winners = entries.again or entries.correct or entries.rename
    if not current:
        if entries.won or not (needs_no_winners or entries.join):
            findings.add([_is_over(cup, "won")])
        return []
    if entries.won and entries.again:
        cause = "{@again} is for a round that has no results yet, and {@won} gives some."
        findings.add(conflict("again", cause, N_("Leave one of them out.")).problems)
    if not entries.won and needs_no_winners:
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
                raise _is_taken("join", cup.names[entrant])
    if len(cup.names) + len(new) > ENTRANTS[1]:
        cause = N_("A tournament takes at most {most} entrants.")
        findings.add(too_large("join", cause, most=ENTRANTS[1]).problems)
    return back, list(new.values())


def _renamed(
    cup: SavedTournament, typed: Sequence[tuple[str, str]], new: Sequence[str], findings: Findings
) -> tuple[str, ...]:
    """All names, with those who are `new`."""
    names = [*cup.names, *new]
    for old, wanted in typed:
        with findings.noting():
            entrant, name = _entrant(cup, "rename", tidied(old)), tidied(wanted)
            if not name:
                raise bad_value("rename", N_("The new name is empty."), N_("Type a name."))
            cup.options.check_name(name, "rename")
            bearers = {one for one, each in enumerate(names) if _key(each) == _key(name)}
            if taken := bearers - {entrant} - cup.swiss.dropped:
                raise _is_taken("rename", names[min(taken)])
            if dropped := bearers - {entrant}:  # nobody sees that name, so they swap
                same = [one for one in dropped if names[one].casefold() == name.casefold()]
                names[min(same or dropped)] = names[entrant]
            names[entrant] = name
    return tuple(names)


def _is_taken(option: str, name: str) -> InputError:
    way_out = N_("For another player of that name, add an initial.")
    return conflict(option, N_("{name} is playing already."), way_out, name=name)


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
        way_out = "Give {@won} for each table. If the round is yet to be played, use {@again}."
    lines = listing(["", listing(tables, f",{NEW_LINE}")], NEW_LINE) if tables[1:] else tables[0]
    facts = {"round": cup.swiss.round, "tables": lines}
    return Problem("won", cause, way_out, code="missing", **facts)


def _is_over(cup: SavedTournament, option: str) -> Problem:
    cause = N_("The tournament is over, and {name} is the champion.")
    way_out = "{@again} prints the certificates, and {@correct} mends a result."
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
    if not (near := near or _nearest(name, cup.roll, LIKENESS)):
        way_out = N_("Give one name at a time, as the sheets have it.")
    facts = {"name": name[:LONGEST_NAME], "near": " / ".join(f"“{each}”" for each in near)}
    raise InputError.of(Problem(option, cause, way_out, code="unknown-name", **facts))


def _nearest(typed: str, names: Sequence[str], likeness: float) -> list[str]:
    """First those that have all the words `typed`, as a whole name has the first name.

    Else none for a list of names, since the nearest would be just one of them.
    """
    words = set(map(_unaccented, typed.replace(",", " ").split()))
    longer = [name for name in names if words and words <= set(map(_unaccented, name.split()))]
    if longer or set(typed.strip(SEPARATORS)) & set(SEPARATORS):
        return longer[:MOST_SUGGESTED]
    keys = {name: _unaccented(name) for name in names}
    like = get_close_matches(
        _unaccented(typed[:LONGEST_NAME]), keys.values(), MOST_SUGGESTED, likeness
    )
    near = (name for key in dict.fromkeys(like) for name in names if keys[name] == key)
    return list(near)[:MOST_SUGGESTED]


def _unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFD", _key(name)).translate(UNSTROKED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _key(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name.translate(PLAIN_SIGNS)).casefold()
    return "".join(folded.replace("i\N{COMBINING DOT ABOVE}", "i").split())
