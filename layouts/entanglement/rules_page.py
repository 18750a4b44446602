"""The rules page of a booklet, with a worked example and a score table."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from ...generator.entanglement import BoardSpec, Game, make_board
from ...generator.entanglement.play.players import play_out
from ...print import Page
from ...print.page import Shape, placed
from ...print.shapes import line, stroked
from ..flow import WIDTH, column_width, columns, flow, heading, masthead, numbered, prose, stack
from ..style import BOLD, INK, RULE, SMALL, SOFT_INK, Sheet
from ..typeset import Block, label
from . import drawing
from .wording import CREDIT

STEPS = (
    "Every crossing is a *node*, and the stretch of line from one node to the next is a *segment*. Each player takes "
    "a pen of their own colour and stands on a start of their own, on the outline. Player 1 begins.",
    "On your turn, trace one unmarked segment from your node to another node. You now stand there. Any node will do, "
    "also one that somebody has visited or stands on. A curl leads to no other node, so it is no move.†",
    "If your turn comes and you can't move, you are out, and your segments stay marked.† The last player left wins "
    "at once.",
)
VARIANTS = (
    "*Splits,* the designer's advanced game. Your *net* is your start and every node that you have reached. Twice a "
    "game, cross off a number and move from any node of your net. You are still in while a Split can save you.†",
    "*Open net,* a reader's idea. Every move may begin at any node of your net. The order of play counts for much "
    "here, so play a round from each seat.",
    "*Fork,* a reader's idea. A Split grows a second head from your net, and from that turn on you move both. A "
    "blocked head is lost, and you are out with your last. Two heads at most.†",
    "*Two pens,* a reader's idea. Draw your own board: two players set off from one point in opposite directions, "
    "and doodle until they meet. Neither end is a node.",
)
GAMES = 10  # columns in the score table


def rules_pages(sheet: Sheet, players: int) -> list[Page]:
    sheet, half = replace(sheet, paper=sheet.paper.upright), column_width(2)
    blocks = [
        masthead(
            "How to play",
            "Rival networks spread over the world of Ñot. One that stops growing is finished.",
            sheet,
        ),
        *(numbered(number, prose(step, width=WIDTH - 8)) for number, step in enumerate(STEPS, 1)),
        stack(heading("A short game"), _example()),
        stack(
            heading("Variants"),
            columns(prose(*VARIANTS[:2], width=half), prose(*VARIANTS[2:], width=half)),
        ),
        stack(heading("Scores"), _score_table(sheet, players)),
        prose(
            f"{CREDIT} The wording is ours, and † marks our rulings where his rules are silent.",
            size=SMALL,
            colour=SOFT_INK,
        ),
    ]
    return flow(blocks, sheet, "Entanglement rules")


def _example() -> Block:
    board = make_board(BoardSpec(2, 8, width=190, height=150), seed=5)
    games = (play_out(Game.begin(board), Random(seed)) for seed in range(40))
    # The clearest is one of about nine moves, in which nobody soon comes back to a node.
    end = max(
        games,
        key=lambda game: (
            3 * len({move.origin for _, move in game.history[:6]}) - abs(len(game.history) - 9)
        ),
    )
    opening = Game.begin(board)
    for _, move in end.history[:4]:
        opening = opening.play(move)
    width, winner = column_width(3), end.to_move
    small = board.scaled((width - 6) / board.width)
    stages = (
        (Game.begin(board), "Both players stand on their starts."),
        (opening, "After two turns each. Each mark shows where its player stands now."),
        (
            end,
            f"Player {2 - winner} is to move, and has no unmarked segment. Player {winner + 1} wins.",
        ),
    )
    pictures = (
        Block(placed(drawing.position(replace(game, board=small)), 3 + 1j), small.height + 2)
        for game, _ in stages
    )
    return columns(
        *(
            stack(p, prose(text, width=width, size=SMALL))
            for p, (_, text) in zip(pictures, stages, strict=True)
        )
    )


def _score_table(sheet: Sheet, players: int) -> Block:
    names, row = 54.0, 7.5
    step, height = (WIDTH - names) / (GAMES + 1), 5 + players * row
    heads = [*map(str, range(1, GAMES + 1)), "Wins"]
    shapes: list[Shape] = [label("Game", names - 2 + 3.4j, SMALL, BOLD, align="right")]
    for column, text in enumerate(heads):
        x = names + column * step
        shapes += [
            label(text, x + step / 2 + 3.4j, SMALL, BOLD, align="centre"),
            stroked(RULE, 0.2, line(x, complex(x, height))),
        ]
    for seat in range(players + 1):
        y = 1j * (5 + seat * row)
        shapes.append(stroked(RULE if seat else INK, 0.2, line(y, y + WIDTH)))
        if name := sheet.name(seat):
            shapes.append(label(name, y + 5.2j, font=sheet.name_font, width=names - 2))
    return Block(shapes, height + 1)
