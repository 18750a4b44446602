"""The rules page of a booklet, with a short game to follow."""

from __future__ import annotations

import math

from ...generator.checks import is_flag
from ...generator.entanglement import Game
from ...generator.entanglement.play.example import example_game
from ...generator.entanglement.play.variants import VARIANTS
from ...print import Page
from ...print.checks import expect, instance, require
from ...print.errors import Problem
from ..flow import (
    column_width,
    columns,
    flow,
    heading,
    masthead,
    numbered_steps,
    prose,
    set_for,
    stack,
)
from ..i18n import tr, translatable
from ..style import SMALL, SOFT_INK, Sheet
from ..typeset import Block, is_full_size
from . import legend
from .blocks import captioned_position
from .board_texts import CREDIT
from .drawing import undrawable
from .scores import players_problem, score_table

STORY = translatable(
    "Rival networks spread over the world of Ñot. One that stops growing is finished."
)
STEPS = (
    translatable(
        "The board is one line that crosses itself. From one *crossing* to the next is a "
        "*segment*. Take a pen of your own colour, and stand on your start. Player 1 begins."
    ),
    translatable(
        "On your turn, trace one unmarked segment from your crossing to another. You now stand "
        "there. *Crossings may be shared:* you may go where somebody stands or has been. A *curl* "
        "comes back to the same crossing, so it is no move.†"
    ),
    translatable(
        "If your turn comes and you can't move, you are out, and your segments stay marked.† The "
        "last player left wins at once."
    ),
)
ONLY_IF_NAMED = translatable(
    "Play the variant that your sheet names. The classic game has no Splits."
)
# This variant needs no board of ours, so it has no record.
TWO_PENS = translatable(
    "*Two pens,* a reader's idea. Draw your own board: two players set off from one point in "
    "opposite directions, and doodle until they meet. Neither end is a crossing."
)
RULINGS = translatable("The wording is ours, and † marks our rulings where his rules are silent.")

OPENING_MOVES = 4  # in the example's second picture: two turns each

GAMES = 10  # in the score table under the rules


def rules_pages(
    sheet: Sheet, players: int, example: Game | None = None, scores: bool = True
) -> list[Page]:
    """The rules, the variants and, with `scores`, a score table for `players`.

    `example` is a finished classic game for two, to be shown in three pictures. None stands for
    the generator's `example_game()`. They take one page of A4, and at most two of A5.
    """
    require(
        instance("sheet", sheet, Sheet),
        players_problem(players),
        None if example is None else _example_problem(example),
        expect(is_flag(scores), "scores", scores, "Use True or False."),
    )
    sheet = sheet.upright
    with set_for(sheet):
        blocks = [
            masthead(tr("How to play"), tr(STORY), sheet),
            *numbered_steps(*map(tr, STEPS)),
            legend.of_board(sheet),
            stack(heading(tr("A short game")), _example(example or example_game(), sheet)),
            *_variants(sheet),
        ]
        if scores:
            table = score_table(sheet, int(players), range(1, GAMES + 1))
            blocks.append(stack(heading(tr("Scores")), table))
        credit = prose(" ".join([tr(CREDIT), tr(RULINGS)]), size=SMALL, colour=SOFT_INK)
        blocks[-1] = stack(blocks[-1], credit)  # it would look lost on a page of its own
        return flow(blocks, sheet, tr("Entanglement rules"))


def _example_problem(game: Game) -> Problem | None:
    if problem := instance("example", game, Game) or undrawable("example", game.board):
        return problem
    is_classic_for_two = game.board.players == 2 and game.board.rules.is_plain
    if is_classic_for_two and game.winner is not None and len(game.history) >= OPENING_MOVES:
        return None
    way_out = "Use a finished classic game for two, in which each player has moved twice or more."
    return Problem(
        "example", "The captions of the example don't suit this game.", way_out, code="conflict"
    )


def example_stages(end: Game) -> list[tuple[Game, str]]:
    """The game's beginning, its opening and its `end`, each with its caption."""
    winner = end.to_move
    loser = 1 - winner
    first_caption = tr("Both players stand on their starts.")
    second_caption = tr(
        "After two turns each. Player 1 has the solid line, and player 2 the hollow one."
    )
    last_caption = tr(
        "Player {loser} is to move, and has no unmarked segment. Player {winner} wins.",
        loser=loser + 1,
        winner=winner + 1,
    )
    return [
        (end.rewound(0), first_caption),
        (end.rewound(OPENING_MOVES), second_caption),
        (end, last_caption),
    ]


def _example(end: Game, sheet: Sheet) -> Block:
    width = column_width(3)
    return columns(*(captioned_position(*stage, width, sheet) for stage in example_stages(end)))


def _variants(sheet: Sheet) -> list[Block]:
    """A paragraph for each variant that has one: in two columns, or in one on small paper."""
    paragraphs = [tr(variant.paragraph) for variant in VARIANTS.values() if variant.paragraph]
    paragraphs.append(tr(TWO_PENS))
    head = stack(heading(tr("Variants")), prose(tr(ONLY_IF_NAMED)))
    if not is_full_size(sheet.paper):
        first, *others = map(prose, paragraphs)
        return [stack(head, first), *others]
    half = math.ceil(len(paragraphs) / 2)
    halves = (
        prose(*part, width=column_width(2)) for part in (paragraphs[:half], paragraphs[half:])
    )
    return [stack(head, columns(*halves))]
