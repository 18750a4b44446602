"""The rules page of a booklet, with a worked example and a score table."""

from __future__ import annotations

import math

from ...generator.checks import PLAYERS, is_whole
from ...generator.entanglement import Game
from ...generator.entanglement.play.example import example_game
from ...generator.entanglement.play.variants import VARIANTS
from ...print import Page
from ...print.checks import expect, instance, require
from ...print.errors import Problem
from ...print.page import Shape, placed
from ...print.shapes import line, stroked
from ..flow import WIDTH, column_width, columns, flow, heading, masthead, numbered, prose, stack
from ..style import BOLD, INK, RULE, SMALL, SOFT_INK, Sheet
from ..typeset import Block, label
from ..words import tr, translatable
from .blocks import position_block
from .drawing import undrawable
from .wording import CREDIT

STORY = translatable(
    "Rival networks spread over the world of Ñot. One that stops growing is finished."
)
STEPS = (
    translatable(
        "Every crossing is a *node*, and the stretch of line from one node to the next is a "
        "*segment*. Each player takes a pen of their own colour and stands on a start of their "
        "own, on the outline. Player 1 begins."
    ),
    translatable(
        "On your turn, trace one unmarked segment from your node to another node. You now stand "
        "there. Any node will do, also one that somebody has visited or stands on. A curl leads "
        "to no other node, so it is no move.†"
    ),
    translatable(
        "If your turn comes and you can't move, you are out, and your segments stay marked.† The "
        "last player left wins at once."
    ),
)
# This variant needs no board of ours, so it has no record.
TWO_PENS = translatable(
    "*Two pens,* a reader's idea. Draw your own board: two players set off from one point in "
    "opposite directions, and doodle until they meet. Neither end is a node."
)
RULINGS = translatable("The wording is ours, and † marks our rulings where his rules are silent.")

STEP_INDENT = 8  # mm, which `numbered` takes for its dot

# The example.
OPENING_MOVES = 4  # two turns each
PICTURE_SIDE_BORDER = 3  # mm
PICTURE_TOP_BORDER = 1  # mm, and as much below

# The score table, in millimetres.
GAMES = 10  # columns, before the one for the wins
NAMES_WIDTH = 54.0
NAMES_PADDING = 2
HEAD_HEIGHT = 5
HEAD_BASELINE = 3.4
ROW_HEIGHT = 7.5
ROW_BASELINE = 5.2
GRID_PEN = 0.2
BELOW_TABLE = 1


def rules_pages(sheet: Sheet, players: int, example: Game | None = None) -> list[Page]:
    """The rules, the variants and a score table for `players`.

    `example` is a finished classic game for two, to be shown in three pictures. None stands for
    the generator's `example_game()`.
    """
    is_players = is_whole(players) and PLAYERS[0] <= players <= PLAYERS[1]
    require(
        instance("sheet", sheet, Sheet),
        expect(is_players, "players", players, "Use a whole number from 2 to 4."),
        None if example is None else _example_problem(example),
    )
    sheet = sheet.upright
    steps = [prose(tr(step), width=WIDTH - STEP_INDENT) for step in STEPS]
    blocks = [
        masthead(tr("How to play"), tr(STORY), sheet),
        *(numbered(number, step) for number, step in enumerate(steps, 1)),
        stack(heading(tr("A short game")), _example(example or example_game())),
        stack(heading(tr("Variants")), _variants()),
        stack(heading(tr("Scores")), _score_table(sheet, int(players))),
        prose(" ".join([tr(CREDIT), tr(RULINGS)]), size=SMALL, colour=SOFT_INK),
    ]
    return flow(blocks, sheet, tr("Entanglement rules"))


def _example_problem(game: Game) -> Problem | None:
    if problem := instance("example", game, Game) or undrawable("example", game.board):
        return problem
    is_classic_for_two = game.board.players == 2 and game.board.rules.is_plain
    if is_classic_for_two and game.winner is not None and len(game.history) >= OPENING_MOVES:
        return None
    way_out = "Use a finished classic game for two, in which each player has moved twice or more."
    return Problem("example", "The captions of the example don't suit this game.", way_out)


def _example(end: Game) -> Block:
    """The game's beginning, its opening and its `end`, side by side."""
    winner = end.to_move
    loser = 1 - winner
    first_caption = tr("Both players stand on their starts.")
    second_caption = tr("After two turns each. Each mark shows where its player stands now.")
    last_caption = tr(
        "Player {loser} is to move, and has no unmarked segment. Player {winner} wins.",
        loser=loser + 1,
        winner=winner + 1,
    )
    return columns(
        _stage(end.rewound(0), first_caption),
        _stage(end.rewound(OPENING_MOVES), second_caption),
        _stage(end, last_caption),
    )


def _stage(game: Game, caption: str) -> Block:
    width = column_width(3)
    side = width - 2 * PICTURE_SIDE_BORDER
    picture = position_block(game, side, side)
    corner = complex(PICTURE_SIDE_BORDER, PICTURE_TOP_BORDER)
    bordered = Block(placed(picture.shapes, corner), picture.height + 2 * PICTURE_TOP_BORDER)
    return stack(bordered, prose(caption, width=width, size=SMALL))


def _variants() -> Block:
    """A paragraph for each variant that has one, in two columns."""
    paragraphs = [tr(variant.paragraph) for variant in VARIANTS.values() if variant.paragraph]
    paragraphs.append(tr(TWO_PENS))
    half = math.ceil(len(paragraphs) / 2)
    width = column_width(2)
    return columns(prose(*paragraphs[:half], width=width), prose(*paragraphs[half:], width=width))


def _score_table(sheet: Sheet, players: int) -> Block:
    """A row for each player, and a column for each game."""
    step = (WIDTH - NAMES_WIDTH) / (GAMES + 1)
    height = HEAD_HEIGHT + players * ROW_HEIGHT
    name_room = NAMES_WIDTH - NAMES_PADDING
    corner_head_end = complex(name_room, HEAD_BASELINE)
    shapes: list[Shape] = [label(tr("Game"), corner_head_end, SMALL, BOLD, align="right")]

    heads = [*map(str, range(1, GAMES + 1)), tr("Wins")]
    for column, head in enumerate(heads):
        left = NAMES_WIDTH + column * step
        head_middle = complex(left + step / 2, HEAD_BASELINE)
        shapes.append(label(head, head_middle, SMALL, BOLD, align="centre"))
        shapes.append(stroked(RULE, GRID_PEN, line(complex(left, 0), complex(left, height))))

    for seat in range(players + 1):  # one more, for the line under the last row
        top = HEAD_HEIGHT + seat * ROW_HEIGHT
        colour = RULE if seat else INK
        shapes.append(stroked(colour, GRID_PEN, line(complex(0, top), complex(WIDTH, top))))
        if name := sheet.name(seat):
            baseline = complex(0, top + ROW_BASELINE)
            shapes.append(label(name, baseline, font=sheet.name_font, width=name_room))
    return Block(shapes, height + BELOW_TABLE)
