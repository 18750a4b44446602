"""Every public type and function of Entanglement answers a bad value with an error of ours."""

import json
import math
import pickle
from dataclasses import fields, replace
from functools import cache, partial
from types import SimpleNamespace

import numpy as np
import pytest
from kitgen.generator import GameError
from kitgen.generator.entanglement import (
    Board,
    BoardSpec,
    Game,
    Move,
    Playtest,
    Puzzle,
    Segment,
    Solution,
    Undecided,
    make_board,
    make_puzzle,
    playtest,
    solve,
)
from kitgen.generator.entanglement.record import board_from_record, board_to_record
from kitgen.layouts import Sheet
from kitgen.layouts.entanglement import (
    answer_pages,
    board_page,
    board_spec,
    playtest_page,
    puzzle_pages,
    question_pages,
    rules_pages,
    score_pages,
    solution_page,
)
from kitgen.print import Page, Paper, PrintError, to_svg

JUNK = (
    None,
    "x",
    -1,
    1.5,
    math.nan,
    True,
    [],
    object(),
    math.inf,
    10**400,
    [None],
    np.ones((2, 2)),
)
OUR_ERRORS = (GameError, PrintError)


@cache
def good():
    """A sound value of each kind."""
    spec = BoardSpec(2, 8, starts="free")
    board = replace(make_board(spec, 1), starts=(0, 3), win_rates=(0.5, 0.5))
    opening = Game.begin(board)
    game = opening.play(opening.moves()[0])
    solution = solve(game)
    return SimpleNamespace(
        spec=spec,
        board=board,
        bare=replace(board, segments=[replace(each, cubics=()) for each in board.segments]),
        segment=board.segments[0],
        game=game,
        move=game.moves()[0],
        solution=solution,
        end=game.after(solution.line),
        puzzle=make_puzzle("easy", 1),
        result=playtest(board, games=10),
        sheet=Sheet(),
    )


def remade(value):
    return partial(type(value), **{each.name: getattr(value, each.name) for each in fields(value)})


# Each gives a call that works, with all its arguments by name.
CALLS = {
    "Segment": lambda ok: remade(ok.segment),
    "Board": lambda ok: remade(ok.board),
    "BoardSpec": lambda ok: remade(ok.spec),
    "Game": lambda ok: remade(ok.game),
    "Puzzle": lambda ok: remade(ok.puzzle),
    "Solution": lambda ok: remade(ok.solution),
    "Playtest": lambda ok: remade(ok.result),
    "other_end": lambda ok: partial(ok.segment.other_end, node=ok.segment.start),
    "scaled": lambda ok: partial(ok.board.scaled, factor=2),
    "begin": lambda ok: partial(Game.begin, board=ok.board, starts=(1, 2)),
    "play": lambda ok: partial(ok.game.play, move=ok.move),
    "Move": lambda ok: partial(lambda **parts: ok.game.play(Move(**parts)), **ok.move._asdict()),
    "trace": lambda ok: partial(ok.game.trace, segment=ok.move.segment),
    "ways_from": lambda ok: partial(ok.game.ways_from, node=0),
    "end_of": lambda ok: partial(ok.game.end_of, move=ok.move),
    "after": lambda ok: partial(ok.game.after, moves=[ok.move]),
    "rewound": lambda ok: partial(ok.game.rewound, moves=1),
    "make_board": lambda ok: partial(make_board, spec=ok.spec, seed=1),
    "make_puzzle": lambda ok: partial(make_puzzle, level="easy", seed=1, width=86, height=100),
    "solve": lambda ok: partial(solve, game=ok.game, budget=10**6),
    "playtest": lambda ok: partial(playtest, board=ok.board, player="random", games=5, seed=1),
    "board_spec": lambda ok: partial(
        board_spec, paper=Paper(), players=2, crossings=8, variant="fork", starts="fair"
    ),
    "board_page": lambda ok: partial(
        board_page, board=ok.board, sheet=ok.sheet, labels=False, bookmark="One"
    ),
    "rules_pages": lambda ok: partial(
        rules_pages, sheet=ok.sheet, players=2, example=ok.end, scores=True
    ),
    "score_pages": lambda ok: partial(score_pages, sheet=ok.sheet, players=2, games=3),
    "question_pages": lambda ok: partial(
        question_pages, puzzles=[ok.puzzle], sheet=ok.sheet, level="easy"
    ),
    "answer_pages": lambda ok: partial(
        answer_pages, puzzles=[ok.puzzle], sheet=ok.sheet, level="easy"
    ),
    "puzzle_pages": lambda ok: partial(
        puzzle_pages, puzzles=[ok.puzzle], sheet=ok.sheet, level="easy"
    ),
    "solution_page": lambda ok: partial(
        solution_page, game=ok.game, solution=ok.solution, sheet=ok.sheet
    ),
    "playtest_page": lambda ok: partial(
        playtest_page, board=ok.board, results=[ok.result], sheet=ok.sheet
    ),
}


def use(made):
    """What was accepted must work, also where the work is put off until later."""
    if isinstance(made, Page):
        to_svg(made)
    elif isinstance(made, Board):
        json.dumps(board_to_record(made), allow_nan=False)
    elif isinstance(made, Game):
        assert made.moves() or made.winner is not None
    elif hasattr(made, "__next__"):
        list(made)


def assert_well_worded(error):
    for problem in error.problems:
        assert problem.cause.endswith(".") and problem.way_out.endswith(".")
    assert "--" not in str(error) and "kitgen " not in str(error)


@pytest.mark.parametrize("name", CALLS)
def test_junk_in_any_argument_works_or_is_refused_at_the_call(name):
    call = CALLS[name](good())
    use(call())
    for argument in call.keywords:
        refusals = 0
        for junk in JUNK:
            try:
                made = call(**{argument: junk})
            except OUR_ERRORS as error:
                assert_well_worded(error)
                refusals += 1
            else:
                use(made)
        assert refusals >= len(JUNK) // 2, argument


def with_first_segment(board, **changes):
    return replace(board, segments=(replace(board.segments[0], **changes), *board.segments[1:]))


# The option at fault, and a call that must be refused.
REFUSED = [
    ("seed", lambda ok: make_board(ok.spec, -1)),
    ("seed", lambda ok: make_board(ok.spec, 1.5)),
    ("seed", lambda ok: make_puzzle("easy", math.nan)),
    ("width", lambda ok: make_puzzle("hard", 1, 20, 30)),
    ("paper", lambda ok: board_spec("A4")),
    ("crossings", lambda ok: BoardSpec(2, 30.0)),
    ("width", lambda ok: BoardSpec(width=math.nan)),
    ("sheets", lambda ok: BoardSpec(sheets=0)),
    ("cubics", lambda ok: Segment(0, 1, [(0, 1, 2)])),
    ("cubics", lambda ok: Segment(0, 1, [(0, 1, 2, math.nan)])),
    ("cubics", lambda ok: Segment(0, 1, ["1234"])),
    ("node", lambda ok: Segment(0, 1, ()).other_end(2)),
    ("variant", lambda ok: replace(ok.board, variant="{moon}")),
    ("players", lambda ok: replace(ok.board, players=5)),
    ("starts", lambda ok: replace(ok.board, starts=(1, 1))),
    ("starts", lambda ok: replace(ok.board, starts=(0, 8))),
    ("win_rates", lambda ok: replace(ok.board, win_rates=(2, 0))),
    ("segments", lambda ok: replace(ok.board, width=20)),
    ("segments", lambda ok: replace(ok.board, segments=ok.board.segments[1:])),
    ("segments", lambda ok: replace(ok.board, segments=ok.board.segments[::-1])),
    ("segments", lambda ok: with_first_segment(ok.board, cubics=())),
    ("segments", lambda ok: with_first_segment(ok.board, cubics=ok.segment.cubics[1:])),
    ("segments", lambda ok: ok.bare.nodes),
    ("factor", lambda ok: ok.board.scaled(0)),
    ("factor", lambda ok: ok.board.scaled(-1)),
    ("to_move", lambda ok: replace(ok.game, to_move=2)),
    ("to_move", lambda ok: replace(ok.game, out={ok.game.to_move})),
    ("to_move", lambda ok: replace(ok.game, marked=range(16))),
    ("heads", lambda ok: replace(ok.game, heads=((), ok.game.heads[1]))),
    ("nets", lambda ok: replace(ok.game, nets=((), ()))),
    ("marked", lambda ok: replace(ok.game, marked=())),
    ("waiting", lambda ok: replace(ok.game, waiting=ok.game.waiting * 2)),
    ("node", lambda ok: ok.game.ways_from(-1)),
    ("move", lambda ok: ok.game.play(3)),
    ("moves", lambda ok: ok.game.trace(99)),
    ("budget", lambda ok: solve(ok.game, -1)),
    ("game", lambda ok: solve(replace(ok.game, splits=(2, 2)))),
    ("game", lambda ok: solve(replace(ok.game, marked=ok.game.marked | {ok.move.segment}))),
    ("games", lambda ok: playtest(ok.board, games=-5)),
    ("wins", lambda ok: Playtest("careful", 10, (5, 6), {4: 10})),
    ("lengths", lambda ok: Playtest("careful", 10, (5, 5), {})),
    ("winner", lambda ok: Solution(2, (), ())),
    ("line", lambda ok: replace(ok.puzzle, line=ok.puzzle.line[:1])),
    ("game", lambda ok: Puzzle(ok.end, ())),
    ("board", lambda ok: board_page(ok.bare, ok.sheet)),
    ("board", lambda ok: playtest_page(ok.bare, [ok.result], ok.sheet)),
    ("game", lambda ok: solution_page(replace(ok.game, board=ok.bare), ok.solution, ok.sheet)),
    ("solution", lambda ok: solution_page(ok.game, replace(ok.solution, line=()), ok.sheet)),
    ("results", lambda ok: playtest_page(ok.board, [], ok.sheet)),
    ("results", lambda ok: playtest_page(ok.board, [replace(ok.result, wins=(3, 3, 4))], ok.sheet)),
    ("puzzles", lambda ok: puzzle_pages([ok.board], ok.sheet, "easy")),
    ("players", lambda ok: rules_pages(ok.sheet, 0)),
    ("example", lambda ok: rules_pages(ok.sheet, 2, ok.game)),
]


@pytest.mark.parametrize(("option", "call"), REFUSED, ids=[option for option, _ in REFUSED])
def test_nonsense_is_refused_with_the_option_at_fault(option, call):
    ok = good()
    with pytest.raises(OUR_ERRORS) as refusal:
        call(ok)
    assert refusal.value.option == option
    assert_well_worded(refusal.value)


def test_several_bad_values_are_reported_together():
    with pytest.raises(GameError) as refusal:
        board_spec("A4", players=9, variant="moon")
    assert [problem.option for problem in refusal.value.problems] == ["paper", "players", "variant"]


def test_undecided_names_the_budget_as_each_way_in_does():
    with pytest.raises(Undecided) as undecided:
        solve(Game.begin(make_board(BoardSpec(2, 20), 0)), budget=3)
    problem = pickle.loads(pickle.dumps(undecided.value)).problem
    worded = problem.worded(lambda option, value: f"--{option}")
    assert worded == "No proof within 3 positions. Ask later in the game, or raise --budget."
    assert Undecided("{text}").problem.worded() == str(Undecided("{text}")) == "{text}"


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_numpy_numbers_and_lists_stand_for_plain_ones():
    ok = good()
    spec = BoardSpec(np.int8(2), np.int64(8), starts="free", width=np.float32(180))
    board = replace(make_board(spec, np.uint32(1)), starts=np.array([0, 3]), win_rates=[0.5, 0.5])
    assert board_from_record(json.loads(json.dumps(board_to_record(board)))) == ok.board
    assert Segment(ok.segment.start, ok.segment.end, np.array(ok.segment.cubics)) == ok.segment
    assert ok.game.trace(np.int64(ok.move.segment)) == ok.game.play(ok.move)
    assert playtest(board, games=np.int8(10), seed=np.int64(0)) == ok.result
    assert make_puzzle("easy", np.int64(1)) == ok.puzzle
    assert solve(ok.game, 1e6) == ok.solution


def test_the_seed_none_draws_afresh():
    spec = good().spec
    assert make_board(spec, None) != make_board(spec, None)
    assert playtest(good().board, games=5, seed=None).games == 5


@pytest.mark.parametrize("first", [0, 9000])
def test_a_bare_graph_of_any_size_can_be_played(first):
    """The game keeps to the two highest nodes, whose ways outgrow 16 bits on the large graph."""
    aside = [Segment(node, (node + 1) % first, ()) for node in range(first)]
    pair = [Segment(first, first + 1, ()), Segment(first + 1, first, ())]
    board = Board(0, 0, (aside + pair) * 2, 2, "open", (first + 1, first))
    assert playtest(board, games=1).mean_moves[0] == 4
