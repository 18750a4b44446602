"""The score table: a row for each player, and a column for each game."""

from __future__ import annotations

import math

from ...generator.checks import PLAYERS, is_whole
from ...print import Page
from ...print.checks import expect, instance, require
from ...print.errors import Problem
from ...print.page import Shape
from ...print.shapes import line, stroked
from ..fitting import least_width
from ..flow import WIDTH, flow, masthead, set_for
from ..i18n import tr
from ..own_words import least_height, own_words
from ..style import BOLD, INK, RULE, SMALL, Sheet
from ..typeset import CAP_HEIGHT, Block, label, smallest
from .blocks import booklet_shrinkage
from .write_in import handwriting_height, instruction_size

MOST_GAMES = 9999  # a longer number would not fit its column
MOST_COLUMNS = 10  # of games in one table, before the one for the wins
NAMES_WIDTH = 54.0
NAMES_PADDING = 2
HEAD_PADDING = 1  # keeps a long word off the line before it
HEAD_EMS = 1.8  # the height of the head
GRID_PEN_MM = 0.2  # on paper
BELOW_TABLE = 1


def score_pages(sheet: Sheet, players: int, games: int) -> list[Page]:
    """Score tables for `players` over `games` games, each table with a column for its wins."""
    is_games = is_whole(games) and 1 <= games <= MOST_GAMES
    require(
        instance("sheet", sheet, Sheet),
        players_problem(players),
        expect(is_games, "games", games, f"Use a whole number from 1 to {MOST_GAMES}."),
    )
    sheet = sheet.upright
    numbers = range(1, int(games) + 1)
    tables = math.ceil(len(numbers) / MOST_COLUMNS)
    per_table = math.ceil(len(numbers) / tables)
    parts = (numbers[start : start + per_table] for start in range(0, len(numbers), per_table))
    with set_for(sheet):
        blocks = [
            masthead(tr("Scores"), tr("Mark the winner of each game."), sheet),
            *(score_table(sheet, int(players), part) for part in parts),
        ]
        return flow(blocks, sheet, tr("Scores"))


def players_problem(players: int) -> Problem | None:
    """The problem with `players`, unless so many can play."""
    is_players = is_whole(players) and PLAYERS[0] <= players <= PLAYERS[1]
    return expect(is_players, "players", players, "Use a whole number from 2 to 4.")


def score_table(sheet: Sheet, players: int, games: range) -> Block:
    """One table, for the games with those numbers. Make it inside `set_for`."""
    head_size = max(SMALL, smallest().label)
    head_height = HEAD_EMS * head_size
    head_baseline = 1j * (head_height + CAP_HEIGHT * head_size) / 2
    name_room = NAMES_WIDTH - NAMES_PADDING
    for_names = least_height(sheet.names, sheet.name_font, name_room) + HEAD_PADDING
    row_height = max(handwriting_height(sheet), for_names)
    height = head_height + players * row_height
    wins = tr("Wins")
    equal_share = (WIDTH - NAMES_WIDTH) / (len(games) + 1)
    wins_width = max(equal_share, least_width(wins, BOLD) + HEAD_PADDING)
    step = (WIDTH - NAMES_WIDTH - wins_width) / len(games)
    pen = GRID_PEN_MM / booklet_shrinkage(sheet)
    shapes: list[Shape] = [label(tr("Game"), name_room + head_baseline, SMALL, BOLD, align="right")]

    heads = [*((str(game), step) for game in games), (wins, wins_width)]
    for column, (head, width) in enumerate(heads):
        left = NAMES_WIDTH + column * step
        middle = left + width / 2 + head_baseline
        head_room = width - HEAD_PADDING if head == wins else width
        shapes.append(label(head, middle, SMALL, BOLD, align="centre", width=head_room))
        shapes.append(stroked(RULE, pen, line(complex(left, 0), complex(left, height))))

    name_size = instruction_size()
    for seat in range(players + 1):  # one more, for the line under the last row
        top = 1j * (head_height + seat * row_height)
        shapes.append(stroked(RULE if seat else INK, pen, line(top, top + WIDTH)))
        if seat < players and (name := sheet.name(seat)):
            baseline = top + 1j * (row_height + CAP_HEIGHT * name_size) / 2
            levels = top.imag + HEAD_PADDING / 2, top.imag + row_height - HEAD_PADDING / 2
            shapes += own_words(name, baseline, name_size, sheet.name_font, INK, name_room, levels)
    return Block(shapes, height + BELOW_TABLE)
