"""A one-page report on simulated games, with a universe as it grew."""

from __future__ import annotations

import copy
from dataclasses import replace
from random import Random

from ....generator.entagon import Deck, Playtest
from ....generator.entagon.play.galaxy import Galaxy
from ....generator.entagon.play.playtests import is_running, new_game
from ....generator.entagon.tokens import CAPACITY
from ....generator.rates import margin, mean_with_margin, quantile
from ....print import Page
from ....print.page import Shape, placed
from ...charts import histogram, win_chart
from ...flow import (
    WIDTH,
    booklet_page,
    column_width,
    columns,
    heading,
    masthead,
    prose,
    stack,
    table,
)
from ...style import SMALL, SOFT_INK, Sheet
from ...typeset import Block, label
from ..art.brush import Brush
from ..art.face import face_art
from ..art.perspective import facets, view

MOMENTS = 4
PICTURE_MM = 50.0  # high


def playtest_page(deck: Deck, result: Playtest, sheet: Sheet, seed: int = 0) -> Page:
    sheet, width = replace(sheet, paper=sheet.paper.upright), column_width(3)
    note = (
        "Simulated players mine, convert and remove, and prefer red edges; people will play differently. Minutes "
        "assume 8 s for a draw, 12 s for a move, 30 s for a placing and 25 s for each pair removed. Whiskers and ± are "
        "95% intervals, and the dashed line is an equal share."
    )
    content = stack(
        masthead(
            "Simulated play",
            f"Entagon · {len(deck.gons)} gons · {deck.players} players · {result.games:,} games",
            sheet,
        ),
        table([("Figure", "Result"), *findings(result)], (62, WIDTH - 62)),
        heading("Wins and length"),
        columns(
            win_chart("Wins by seat", result.win_rates, result.win_margins, width),
            histogram("Minutes", result.minutes, width),
            histogram("Turns", result.turns, width),
        ),
        heading("One universe as it grew"),
        _growth(deck, seed),
        prose(note, size=SMALL, colour=SOFT_INK),
    )
    return booklet_page(content, sheet, "Entagon · simulated play", "Simulated play")


def findings(result: Playtest) -> list[tuple[str, str]]:
    """The figures in words, for the page and the terminal alike."""

    def share(count: int, of: int) -> str:
        return f"{count / of:.1%} ± {margin(count / of, of):.1%}"

    def spread(counts: dict[int, int]) -> str:
        low, middle, high = (quantile(counts, part) for part in (0.05, 0.5, 0.95))
        return "median {}, mean {:.1f} ± {:.1f}; nine games in ten take {} to {}".format(
            middle, *mean_with_margin(counts), low, high
        )

    rows = [
        (
            "Ended by the rules",
            f"{result.finished:,} of {result.games:,}: {share(result.finished, result.games)}",
        )
    ]
    if result.finished:
        wins = ", ".join(
            f"{rate:.1%} ± {off:.1%}"
            for rate, off in zip(result.win_rates, result.win_margins, strict=True)
        )
        rows += [
            ("Turns", spread(result.turns)),
            ("Minutes", spread(result.minutes)),
            ("Wins by seat", wins),
        ]
        rows.append(("Shared wins", share(result.ties, result.finished)))
    for name, counts in (("energy", result.most_energy), ("raw material", result.most_raw)):
        rows.append(
            (
                f"Most {name} in use",
                f"{max(counts)}; 99.9% of games need at most {quantile(counts, 0.999)}, and the box holds {CAPACITY}",
            )
        )
    return rows


def _growth(deck: Deck, seed: int) -> Block:
    """Of the first few games, the one whose universe grew largest, from its set-up to that moment."""
    stories = []
    for number in range(8):
        game = new_game(deck, seed, number)
        records = [(0, copy.deepcopy(game.universe.galaxies))]
        while is_running(game):
            game.take_turn()
            if len(game.universe.galaxy_of) > _size(records[-1][1]):
                records.append((game.turns, copy.deepcopy(game.universe.galaxies)))
        stories.append(records)
    story = max(stories, key=len)
    moments = [
        story[index]
        for index in sorted({round(k * (len(story) - 1) / (MOMENTS - 1)) for k in range(MOMENTS)})
    ]
    shown = {gon for _, galaxies in moments for galaxy in galaxies for gon in galaxy.faces}
    arts = {
        gon: face_art(deck.gons[gon], Brush(), Random(deck.seed << 8 | gon + 1)) for gon in shown
    }
    return columns(
        *(_moment(turn, galaxies, arts, column_width(len(moments))) for turn, galaxies in moments)
    )


def _size(galaxies: list[Galaxy]) -> int:
    return sum(len(galaxy.faces) for galaxy in galaxies)


def _moment(turn: int, galaxies: list[Galaxy], arts: dict[int, list[Shape]], width: float) -> Block:
    """The galaxies in rows, as large as the cell allows."""
    views = [view(facets(galaxy, arts).values(), 20, 30, 35, closed=True) for galaxy in galaxies]
    row_width = max(
        max(size.real for _, size in views),
        sum(size.real * size.imag for _, size in views) ** 0.5 * 1.2,
    )
    shapes: list[Shape] = []
    x = top = bottom = right = 0.0
    for picture, size in views:
        if x and x + size.real > row_width:
            x, top = 0, bottom + 2
        shapes += placed(picture, complex(x, top) + size / 2)
        x, bottom = x + size.real + 2, max(bottom, top + size.imag)
        right = max(right, x - 2)
    scale = min(1.7, width / right, PICTURE_MM / bottom)
    caption = label(
        f"{f'Turn {turn}' if turn else 'Set-up'}: {_size(galaxies)} gons",
        complex(width / 2, PICTURE_MM + 4),
        SMALL,
        align="centre",
    )
    return Block(
        [
            *placed(shapes, complex(width - scale * right, PICTURE_MM - scale * bottom) / 2, scale),
            caption,
        ],
        PICTURE_MM + 6,
    )
