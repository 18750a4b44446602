"""`kitgen playtest`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from ...generator import entagon, entanglement
from ...generator.entagon.tokens import CAPACITY
from ...generator.entanglement.play.playtests import PLAYER_KINDS
from ...generator.rates import margin, mean_with_margin, quantile
from ...layouts import entagon as entagon_pages
from ...layouts import entanglement as entanglement_pages
from ...layouts.entagon.booklets.report import findings
from ...print import Page
from ..entagon import EntagonOrder
from ..entanglement import BoardOrder
from ..errors import InputError
from ..normal_form import command_text
from ..options import OPTIONS
from ..product import Product
from ..saved import load_board
from .terminal import (
    PAGE_FORMATS,
    flags,
    given,
    json_flag,
    listed,
    output_flag,
    report,
    targets,
    with_progress,
    write,
)

NEW_BOARD = ("players", "crossings", "length", "variant", "starts", "landscape")
GAMES_PER_JOB = 50
report_flag = output_flag(PAGE_FORMATS, "none; a file is a one-page report")


class BoardTrial(BoardOrder):
    words = ("playtest", "entanglement")
    options = (*BoardOrder.options, "games")


class DeckTrial(EntagonOrder):
    words = ("playtest", "entagon")
    options = (*EntagonOrder.options, "games")


@click.group("playtest")
def playtest_command() -> None:
    """Report on simulated games."""


@playtest_command.command("entanglement")
@click.argument("saved", metavar="[BOARD.json]", required=False, type=click.Path(path_type=Path))
@flags((*NEW_BOARD, "games", "seed", "paper", "margin"))
@report_flag
@json_flag
def board_trial(saved: Path | None, outputs: tuple[str, ...], as_json: bool, **typed: Any) -> None:
    """Win rates and game length on a saved or a new board, for random, careful and look-ahead players."""
    values, paths = given(typed), targets(outputs, PAGE_FORMATS, optional=True)
    if saved and (stray := [name for name in NEW_BOARD if name in values]):
        raise InputError(
            f"{OPTIONS[stray[0]].flag} describes a new board, and {saved} is a saved one. Leave one out."
        )
    order = BoardTrial(values, reprint=bool(saved))
    seed, games = order.values["seed"], order.values["games"]
    board = load_board(saved)[0] if saved else entanglement.make_board(order.spec, seed)
    command = (
        command_text((*order.words, saved.name), order.texts(players=None, crossings=None))
        if saved
        else order.command()
    )
    results = [entanglement.playtest(board, kind, games, seed) for kind in PLAYER_KINDS]
    lines = [
        f"{games:,} simulated games each on {board.crossings} crossings, seed {seed}. ± gives 95% intervals."
    ]
    by_player = {}
    for result in results:
        rates = ", ".join(
            f"{rate:.1%} ± {off:.1%}"
            for rate, off in zip(result.win_rates, result.win_margins, strict=True)
        )
        lines.append(
            "{:<11} seats win {}; {:.1f} ± {:.1f} moves".format(
                result.player, rates, *result.mean_moves
            )
        )
        by_player[result.player] = _wins(result) | _spread("turns", result.lengths)
    facts = {
        "games": games,
        "finished": games,
        **by_player["careful"],
        "by_player": by_player,
        "seed": seed,
    }
    _finish(
        paths,
        command,
        lambda: entanglement_pages.playtest_page(board, results, order.sheet(command)),
        facts,
        lines,
        as_json,
    )


@playtest_command.command("entagon")
@flags(
    (
        "players",
        "gons",
        "length",
        "ratio",
        "games",
        "seed",
        "paper",
        "margin",
        "title",
        "names",
        "font",
    )
)
@report_flag
@json_flag
def deck_trial(outputs: tuple[str, ...], as_json: bool, **typed: Any) -> None:
    """How games with a deck end, how long they take, who wins, and how many tokens they need."""
    order, paths = DeckTrial(given(typed)), targets(outputs, PAGE_FORMATS, optional=True)
    deck, seed, games = order.deck, order.values["seed"], order.values["games"]
    jobs = [
        (deck, min(GAMES_PER_JOB, games - first), seed, first)
        for first in range(0, games, GAMES_PER_JOB)
    ]
    result = entagon.Playtest(deck.players)
    for part in with_progress(entagon.playtest, jobs, "games"):
        result.add(part)
    tokens = {"energy": result.most_energy, "raw": result.most_raw}
    facts = {
        "games": games,
        "finished": result.finished,
        "finished_margin": round(margin(result.finished / games, games), 4),
        **_spread("turns", result.turns),
        **_spread("minutes", result.minutes),
        **_wins(result),
        "ties": result.ties,
        "most_tokens": {name: max(counts) for name, counts in tokens.items()},
        "tokens": dict.fromkeys(tokens, CAPACITY),
        "gons": len(deck.gons),
        "seed": seed,
    }
    lines = [
        f"{games:,} simulated games: {len(deck.gons)} gons, {deck.players} players, seed {seed}. ± gives 95% intervals."
    ]
    lines += [f"{name + ':':<26}{text}" for name, text in findings(result)]
    command = order.command()
    _finish(
        paths,
        command,
        lambda: entagon_pages.playtest_page(deck, result, order.sheet(command), seed),
        facts,
        lines,
        as_json,
    )


def _wins(result: entagon.Playtest | entanglement.Playtest) -> dict[str, Any]:
    return {
        "win_rates": [round(r, 4) for r in result.win_rates],
        "win_margins": [round(m, 4) for m in result.win_margins],
    }


def _spread(name: str, counts: dict[int, int]) -> dict[str, Any]:
    figures = (
        (quantile(counts, 0.5), *(round(part, 2) for part in mean_with_margin(counts)))
        if counts
        else (None,) * 3
    )
    return dict(zip((f"median_{name}", f"mean_{name}", f"{name}_margin"), figures, strict=True))


def _finish(
    paths: list[Path],
    command: str,
    page: Callable[[], Page],
    facts: dict[str, Any],
    lines: list[str],
    as_json: bool,
) -> None:
    if paths:
        paths = write(Product("", "Simulated play", command, lambda: [page()]), paths)
        lines.append(f"Wrote {listed(paths)}.")
    report(paths, facts, [], lines, as_json)
