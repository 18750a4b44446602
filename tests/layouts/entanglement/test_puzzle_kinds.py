"""Puzzles of every kind and their answers, read back from their files."""

import re
from pathlib import Path

import numpy as np
import pytest
from ink import Svg, contours, middle, paths, pdf_texts
from kitgen.generator.entanglement import make_puzzle
from kitgen.generator.entanglement.solving.base import cut_in
from kitgen.generator.entanglement.solving.series import make_open_puzzle
from kitgen.layouts import Sheet
from kitgen.layouts.entanglement import answer_pages, puzzle_pages, question_pages
from kitgen.layouts.style import SEAT_COLOURS, WHITE
from kitgen.print import Document, Paper, to_pdf, to_svg
from legibility import collisions, colours, runs


@pytest.fixture(scope="module")
def puzzles():
    made = {kind: make_open_puzzle(kind, "easy", 1) for kind in ("move", "trail", "chase")}
    return made | {"choice": make_puzzle("easy", 1)}


@pytest.fixture
def read(tmp_path):
    def read(pages):
        path = tmp_path / "page.svg"
        svg = to_svg(list(pages)[-1])
        path.write_bytes(svg if isinstance(svg, bytes) else svg.encode())
        return Svg(path)

    return read


class Picture:
    """A board in an SVG, whose places are found by fitting one of its strokes to the board's."""

    def __init__(self, group, board, segments):
        self.group = group
        cubics = [cubic for index in segments for cubic in board.segments[index].cubics]
        drawn = contours(paths(group)[0])[0]
        self.scale = (drawn[3] - drawn[0]) / (cubics[0][3] - cubics[0][0])
        self.corner = drawn[0] - self.scale * cubics[0][0]
        t = np.linspace(0, 1, 40)[:, None]
        weights = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
        self.lines = [(weights @ np.array(each.cubics).T).ravel() for each in board.segments]

    def segment_at(self, at):
        at = (at - self.corner) / self.scale
        return int(np.argmin([np.abs(line - at).min() for line in self.lines]))

    def traced(self, colour):
        """The segments under the open strokes of that colour. A hollow line has a white core."""
        pens = [
            path
            for path in paths(self.group)
            if path.get("stroke") == colour and "z" not in path.get("d").lower()
        ]
        strokes = [stroke for pen in pens for stroke in contours(pen)]
        return {self.segment_at(stroke[len(stroke) // 6 * 3 + 1]) for stroke in strokes}

    def marked_by(self, group):
        return {self.segment_at(middle(np.concatenate(contours(mark)))) for mark in paths(group)}


@pytest.mark.parametrize("kind", ["move", "trail", "chase"])
def test_the_question_shows_the_position(puzzles, read, kind):
    game = puzzles[kind].game
    svg = read(question_pages([puzzles[kind]], Sheet(), "easy"))
    picture = Picture(svg.by_id("puzzle-1"), game.board, [0])
    own = {move.segment for seat, move in game.history if seat == game.to_move}
    assert picture.traced(SEAT_COLOURS[0]) == own
    assert picture.traced(WHITE) == game.marked - own
    (mark,) = (path for path in paths(picture.group) if path.get("fill") == SEAT_COLOURS[0])
    head = game.board.nodes[game.heads[game.to_move][0]]
    assert abs(middle(contours(mark)[0]) - picture.corner - picture.scale * head) < 1
    assert svg.by_class("name-line") and not svg.by_class("answer-box")


@pytest.mark.parametrize("kind", ["choice", "move", "chase"])
def test_an_answer_shows_its_moves_and_what_its_sentence_counts(puzzles, read, kind):
    puzzle = puzzles[kind]
    cut = cut_in(puzzle)
    svg = read(answer_pages([puzzle], Sheet(), "easy"))
    picture = Picture(svg.by_id("answer-1"), puzzle.game.board, sorted(puzzle.game.marked))
    played = [move.segment for move in puzzle.line[: cut.plies]]
    game = puzzle.game
    old = {move.segment for seat, move in game.history if seat == game.to_move and kind == "move"}
    assert picture.traced(SEAT_COLOURS[0]) == set(played[::2]) | old
    assert picture.traced(WHITE) == set(played[1::2])
    own, rivals = (
        {segment for group in svg.by_class(name) for segment in picture.marked_by(group)}
        for name in ("own", "rivals")
    )
    assert (own, rivals) == (set(cut.own), set(cut.rivals))
    verdict = f"you {len(own)}, your rival {len(rivals)}." if own else "so your rival loses."
    assert verdict in " ".join(svg.texts())


def test_a_trails_answer_numbers_its_segments_and_shows_what_its_sentence_counts(puzzles, read):
    puzzle = puzzles["trail"]
    svg = read(answer_pages([puzzle], Sheet(), "easy"))
    picture = Picture(svg.by_id("answer-1"), puzzle.game.board, [0])
    trail = [move.segment for move in puzzle.line]
    assert picture.traced(SEAT_COLOURS[0]) == set(trail)
    assert picture.traced(WHITE) == puzzle.game.marked
    discs = [path for path in paths(svg.by_class("count")[0]) if path.get("fill") == WHITE]
    assert [picture.segment_at(middle(contours(disc)[0])) for disc in discs] == trail
    crossed = picture.marked_by(svg.by_class("left-out")[0])
    assert crossed == set(puzzle.left_out)
    words = " ".join(" ".join(svg.texts()).split())
    assert f"There are {len(paths(svg.by_class('odd')[0]))} stars." in words
    assert f"{len(crossed) + len(trail)} − {len(crossed)} = {len(trail)}." in words
    assert "Blocked" in words and "Your rival" not in words


@pytest.mark.parametrize("paper", ["Letter", "A6"])
def test_all_kinds_can_be_read_in_black(puzzles, tmp_path, paper):
    sheet = Sheet(Paper.named(paper), ink="black")
    path = tmp_path / "p.pdf"
    path.write_bytes(to_pdf(Document("P", puzzle_pages(list(puzzles.values()), sheet, "easy"))))
    assert colours(path) <= {(0,), (1,)}
    assert not any(map(collisions, runs(path)))


def test_a_mixed_run_has_every_kind_and_rises(kitgen):
    line = "puzzles --kind mixed --level mixed --count 3 --seed 1 -o p.pdf --json"
    made = kitgen(line).json["puzzles"]
    assert [each["kind"] for each in made] == ["move", "trail", "chase"]
    easy, medium, hard = (each["effort"] for each in made)
    assert easy <= 25 < medium <= 60 < hard <= 250
    assert max(each["guess_chance"] for each in made) <= 1 / 8
    printed = re.findall("· (easy|medium|hard)(?! to)", " ".join(pdf_texts(Path("p.pdf"))))
    assert printed == [each["level"] for each in made]
