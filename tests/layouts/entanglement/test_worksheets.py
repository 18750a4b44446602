"""Puzzles, rules and reports as a class gets them: read back from their files."""

import re
from pathlib import Path

import pytest
from ink import Svg, pdf_texts
from kitgen.generator.entanglement import BoardSpec, Game, make_board, make_puzzle, playtest, solve
from kitgen.generator.entanglement.solving.puzzles import example_puzzle, level_series
from kitgen.layouts import Sheet
from kitgen.layouts.entanglement import (
    playtest_page,
    puzzle_pages,
    question_pages,
    rules_pages,
    score_pages,
    solution_page,
)
from kitgen.print import Document, Paper, to_pdf
from legibility import blank_edges, collisions, colours, runs

EASY = "puzzles --level easy --seed 1"


@pytest.fixture(scope="module")
def puzzles():
    return [make_puzzle(level, 1) for level in ("easy", "easy", "hard")]


@pytest.fixture
def written(tmp_path):
    def write(pages):
        path = tmp_path / "pages.pdf"
        path.write_bytes(to_pdf(Document("Pages", pages)))
        return path

    return write


def labels_in(element):
    return [child.get("aria-label") for child in element.iter() if child.get("aria-label")]


def test_the_worked_example_is_what_its_captions_say():
    puzzle = example_puzzle()
    game = puzzle.game
    first, reply, _ = puzzle.line
    assert game.to_move == 0
    assert solve(game).winning_moves == (first,)
    (rival,) = game.heads[1]
    assert len(game.ways_from(rival)) == 1
    assert any(segment.is_curl and segment.start == rival for segment in game.board.segments)
    assert game.play(first).moves() == [reply]
    met = game.after([first, reply])
    assert met.heads[0] == met.heads[1] and len(met.moves()) == 1


def test_a_released_command_keeps_its_puzzles(kitgen):
    made = kitgen(f"{EASY} --count 2 --json").json["puzzles"]
    assert [f"{each['answer']}{each['moves_to_win']}" for each in made] == ["B3", "C3"]


def test_every_worksheet_can_be_handed_out_alone(kitgen):
    kitgen(f"{EASY} --count 3 --answers none -o p.svg")
    pages = [Svg(path) for path in sorted(Path().glob("p-*.svg"))]
    assert [len(page.by_class("answer-box")) for page in pages] == [2, 1]
    assert ["An example" in page.texts() for page in pages] == [True, False]
    for page in pages:
        words = " ".join(page.texts())
        assert len(page.by_class("name-line")) == 1
        assert "may be shared" in words and "Curl: no move" in words


def test_the_only_numbers_in_an_answer_are_its_moves(kitgen):
    (puzzle,) = kitgen(f"{EASY} --count 1 -o p.svg --json").json["puzzles"]
    assert labels_in(Svg("p-1.svg").by_id("puzzle-1")) == ["A", "B", "C"]
    numbers = labels_in(Svg("p-2.svg").by_id("answer-1"))
    assert numbers == ["1", "2", "3"][: len(numbers)]
    assert len(numbers) <= puzzle["moves_to_win"]
    assert f"our move {numbers[-1]} " in " ".join(Svg("p-2.svg").texts())


@pytest.mark.parametrize(("paper", "count"), [("A4", 2), ("A4", 3), ("A6", 2)])
def test_answers_never_land_on_the_back_of_a_puzzle(puzzles, written, paper, count):
    texts = pdf_texts(written(puzzle_pages(puzzles[:count], Sheet(Paper.named(paper)), "easy")))
    kinds = "".join(text[:1] or "-" for text in texts)
    assert re.fullmatch("(MM)*(MM|M-)A+", kinds)


def test_answers_can_go_into_files_of_their_own(kitgen):
    facts = kitgen(f"{EASY} --count 2 --answers separate -o p.pdf -o p.svg --json").json
    assert facts["files"] == ["p.pdf", "p-answers.pdf", "p.svg", "p-answers.svg"]
    (questions,), (answers,) = pdf_texts("p.pdf"), pdf_texts("p-answers.pdf")
    assert "Answers" not in questions
    assert re.findall("([ABC]) wins", answers) == [each["answer"] for each in facts["puzzles"]]
    assert Svg("p-answers.svg").by_id("answer-2") is not None


def test_mixed_puzzles_rise_from_easy_to_hard(kitgen):
    made = kitgen("puzzles --level mixed --count 3 --seed 2 -o p.pdf --json").json["puzzles"]
    lengths = [each["moves_to_win"] for each in made]
    assert lengths == sorted(lengths)
    printed = re.findall(r"moves · (\w+)", " ".join(pdf_texts("p.pdf")))
    assert printed == [each["level"] for each in made] == ["easy", "medium", "hard"]
    assert level_series("mixed", 2) == ["easy", "hard"]


@pytest.mark.parametrize("paper", ["A5", "Half-Letter"])
def test_half_size_pages_hold_two_puzzles_and_the_rules_take_few(puzzles, written, paper):
    sheet = Sheet(Paper.named(paper))
    assert "Puzzles 2 to 3 of 3" in pdf_texts(written(question_pages(puzzles, sheet, "easy")))[1]
    assert len(rules_pages(sheet, 4)) <= 2
    assert len(rules_pages(sheet, 4, scores=False)) == len(rules_pages(Sheet(), 4)) == 1


@pytest.mark.parametrize(("paper", "rules_pt"), [("Letter", 9), ("A6", 8)])
def test_black_pages_can_be_read_and_copied(puzzles, written, paper, rules_pt):
    sheet = Sheet(Paper.named(paper), title="Class 4b", names=("Ada", "Ben"), ink="black")
    game = Game.begin(make_board(BoardSpec(2, 8), 1))
    path = written(
        [
            *puzzle_pages(puzzles[1:], sheet, "mixed"),
            *rules_pages(sheet, 4),
            solution_page(game, solve(game), sheet),
            playtest_page(game.board, [playtest(game.board, "random", 5)], sheet),
        ]
    )
    texts = pdf_texts(path)
    assert not re.search(r"\b(nodes?|stretch|blue|red|orange)\b", " ".join(texts), re.IGNORECASE)
    assert "Split" not in texts[-1]
    assert colours(path) <= {(0,), (1,)}
    assert min(blank_edges(path)) >= 6.7
    pages = runs(path)
    assert not any(map(collisions, pages))
    every = [run for page in pages for run in page]
    assert min(run.points for run in every) >= 6
    in_rules = [run for run in every if re.search("rival|segment|curl|winner", run.text)]
    assert min(run.points for run in in_rules) >= rules_pt


@pytest.mark.parametrize("games", [1, 41])
def test_scores_have_a_column_for_every_game(written, games):
    text = " ".join(pdf_texts(written(score_pages(Sheet(Paper.named("A6")), 3, games))))
    heads = " ".join(re.findall("Game ([0-9 ]+) Wins", text))
    assert heads.split() == [str(number) for number in range(1, games + 1)]


def test_the_rules_come_alone_or_in_a_kit(kitgen):
    kitgen("rules --ink black -o r.pdf")
    (text,) = pdf_texts("r.pdf")
    assert text.startswith("How to play") and "Scores" not in text
    Path("class.toml").write_text('ink = "black"\n[rules]\n')
    kitgen("kit class.toml -o class")
    assert pdf_texts("class/rules.pdf") == [text]


def test_a_kit_file_still_takes_entagons_rules_at_its_top(kitgen):
    Path("k.toml").write_text('rules = "original"\n[entagon]\ngons = 18\nonly = "tokens"\n')
    (part,) = kitgen("kit k.toml --json").json["parts"]
    assert "--rules original" in part["command"]
