"""Pages drawn from Python: new variants, blocks and translated words."""

import re
from dataclasses import replace
from gettext import NullTranslations

import pytest
from kitgen.generator import GameError
from kitgen.generator.entanglement import BoardSpec, Game, make_board, make_puzzle, playtest, solve
from kitgen.generator.entanglement.play.example import example_game
from kitgen.generator.entanglement.play.playtests import PLAYER_KINDS
from kitgen.generator.entanglement.play.variants import MOST_SPLITS, VARIANTS, Variant
from kitgen.layouts import Sheet
from kitgen.layouts.entanglement import (
    board_page,
    board_spec,
    playtest_page,
    puzzle_pages,
    rules_pages,
    score_pages,
    solution_page,
)
from kitgen.layouts.entanglement.blocks import board_block, position_block
from kitgen.layouts.entanglement.board_texts import screen_rules
from kitgen.layouts.entanglement.seat_strip import seat_strip
from kitgen.layouts.i18n import translated
from kitgen.print import Paper
from kitgen.print.page import Text, leaves


@pytest.fixture(scope="module")
def board():
    return make_board(BoardSpec(2, 10), 1)


def texts(shapes):
    return [shape.text for shape in leaves(shapes) if isinstance(shape, Text)]


def test_a_new_variant_needs_only_its_record(monkeypatch):
    """test_engines.py holds the engines to such a record, move for move."""
    record = Variant(
        splits=3,
        title="triple",
        extra_rule="Jump thrice.",
        screen_extra_rule="Click thrice.",
        paragraph="Three are more.",
    )
    monkeypatch.setitem(VARIANTS, "three", record)
    board = make_board(board_spec(Paper(), 2, 10, "three"), 1)
    assert Game.begin(board).splits == (3, 3)
    assert all(playtest(board, kind, 5).games == 5 for kind in PLAYER_KINDS)

    sheet = " ".join(texts(board_page(board, Sheet()).shapes))
    assert sheet.count("Splits 1 2 3") == 2
    assert "10 crossings · triple" in sheet and "Jump thrice." in sheet
    assert screen_rules("three").endswith("Click thrice.")
    assert "Three are more." in texts(rules_pages(Sheet(), 2)[0].shapes)


def test_more_split_boxes_take_their_room_from_the_name():
    sheet = Sheet(names=("W" * 24,))
    strip = seat_strip(0, sheet, Variant(splits=MOST_SPLITS, title="many"))
    _, name, caption, *_, last_box = (shape for shape in strip if isinstance(shape, Text))
    assert name.at.real + name.size * name.font.width(name.text) < caption.at.real
    usual_last_box = seat_strip(0, sheet, VARIANTS["splits"])[-1]
    assert last_box.at.real == pytest.approx(usual_last_box.at.real, abs=0.1)


@pytest.mark.parametrize(
    "traits",
    [
        {"forks": True},
        {"grows_anywhere": True, "splits": 1},
        {"splits": MOST_SPLITS + 1},
        {"splits": -1},
        {"forks": "yes", "splits": 2},
    ],
    ids=str,
)
def test_a_variant_that_cannot_be_played_or_printed_is_refused(traits):
    with pytest.raises(GameError):
        Variant(title="odd", **traits)


@pytest.mark.parametrize(("room", "size"), [((90, 500), (90, 112.5)), ((500, 90), (72, 90))])
def test_a_block_fills_its_room_one_way_and_keeps_its_shape(board, room, size):
    for block in (board_block(board, *room), position_block(Game.begin(board), *room)):
        assert (block.width, block.height) == pytest.approx(size)
        knots = [step[-1] for step in block.shapes[0].contours[0].steps]
        assert max(knot.real for knot in knots) == pytest.approx(block.width, rel=0.02)
        assert max(knot.imag for knot in knots) == pytest.approx(block.height, rel=0.02)


def test_the_rules_page_shows_the_game_that_it_is_given(board):
    usual = rules_pages(Sheet(), 2)
    assert rules_pages(Sheet(), 2, example_game()) == usual
    opening = Game.begin(board)
    assert rules_pages(Sheet(), 2, opening.after(solve(opening).line)) != usual


class Capitals(NullTranslations):
    """Translates every message into capitals, so that any other word stands out."""

    def gettext(self, message):
        assert message
        return re.sub(
            r"\{\w+\}|([a-z])", lambda found: (found[1] or "").upper() or found[0], message
        )

    def ngettext(self, one, several, count):
        return self.gettext(one if count == 1 else several)


def test_every_printed_word_can_be_translated(board):
    sheet = Sheet(maker="")
    opening = Game.begin(board)
    line = solve(opening).line
    positions = [opening, opening.play(line[0]), opening.after(line)]
    results = [playtest(board, kind, 5) for kind in PLAYER_KINDS]
    with translated(Capitals()):
        pages = [
            *(board_page(replace(board, variant=name), sheet) for name in VARIANTS),
            board_page(replace(board, starts=(), fair=False), sheet),
            *rules_pages(sheet, 2),
            *score_pages(sheet, 2, 3),
            *puzzle_pages([make_puzzle("easy", 1)], sheet, "easy"),
            *(solution_page(game, solve(game), sheet) for game in positions),
            playtest_page(board, results, sheet),
        ]
        words = [screen_rules(name) for name in VARIANTS]
    for page in pages:
        words += [page.bookmark, *texts(page.shapes)]
    untranslated = set(re.findall(r"\w*[a-z]\w*", " ".join(words)))
    assert untranslated <= {"Entanglement"}
