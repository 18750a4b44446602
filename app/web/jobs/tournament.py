"""A Swiss tournament that the page keeps. Each order brings its file. This runs in a worker."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ....generator.errors import Problem
from ....generator.i18n import N_, phrase
from ...errors import Findings, InputError, too_large
from ...files.text import only_files
from ...products.product import Frontend
from ...products.tournament import Entries, RoundSheets, SavedTournament, recorded
from ...products.tournament.advice import option_doubts
from ...products.tournament.entries import changed_tables, lookalikes
from ..form.problems import about, for_the_page
from ..form.schema import offered_options
from ..security import limits
from .failures import TooLarge
from .reading import field_problems
from .results import Order
from .worker import retire


class PageRound(RoundSheets):
    """A round's sheets, with the warnings that the page shows beside them."""

    def doubts(self) -> Iterator[Problem]:
        """Those about the list and the options come with the first round."""
        if not self.cup.swiss.played:
            yield from map(_true_after_the_start, option_doubts(self.options))
        yield from super().doubts()


def _true_after_the_start(doubt: Problem) -> Problem:
    """The page goes on showing it when the list is gone."""
    if doubt.code != "namesakes":
        return doubt
    way_out = N_("Once the tournament has started, you can rename them under “{button}”.")
    return doubt.reworded(doubt.templates[0], way_out, button=phrase("Absent, back or new"))


def first_round(cup: SavedTournament, frontend: Frontend) -> PageRound:
    """The sheets of a tournament that the form has just drawn up."""
    _admit(cup)
    if len(cup.to_json()) > limits.MOST_NEW_TOURNAMENT_BYTES:
        raise InputError.of(TooLarge.problem)
    return PageRound.of(cup, frontend)


def present_round(order: Order, frontend: Frontend) -> PageRound:
    """The sheets that the order's tournament needs now."""
    return PageRound.of(_opened(order), frontend)


def step(order: Order, entered: dict[str, Any]) -> dict[str, Any]:
    """The order's tournament with that recorded. Without winners, it stays in its round."""
    with only_files({}):
        before = _opened(order)
        after = recorded(before, Entries(**entered, again=not entered["won"]))
        _admit(after)
        sheets = RoundSheets.of(after)
        doubts = [*lookalikes(before, after), *sheets.seating_doubts()]
        pages = sheets.tables_by_page() if any(entered.values()) and not entered["won"] else {}
    return for_keeping(after) | {
        "changed_tables": changed_tables(before, after),
        "pages": pages,
        "warnings": [each["error"] for each in for_the_page(doubts, order.lang)],
    }


def for_keeping(cup: SavedTournament) -> dict[str, Any]:
    """Its file, and what the page shows of it."""
    facts = cup.facts() | {"entrants": cup.roll, "absent": cup.missed}
    return {"file": cup.to_json().decode(), "facts": facts, "title": cup.options.title}


def _opened(order: Order) -> SavedTournament:
    if not (upload := order.uploads.get("saved")):
        raise InputError.of(about("saved", N_("Choose a file.")))
    cup = SavedTournament.from_json(upload.data, upload.name)
    _admit(cup)
    return cup


def _admit(cup: SavedTournament) -> None:
    """Refuse what is beyond the page's limits."""
    retire()  # the fonts' caches would hold the names
    findings, declared = Findings(), offered_options("tournament")
    limited = {name for name, option in declared.items() if option.form and option.form.most}
    findings.add(field_problems(declared, {n: cup.texts[n] for n in limited & cup.texts.keys()}))
    if len(cup.names) > limits.MOST_SWISS_ENTRANTS:
        cause = N_("A tournament takes at most {most} entrants.")
        findings.add(too_large("list", cause, most=limits.MOST_SWISS_ENTRANTS).problems)
    findings.raise_any()
