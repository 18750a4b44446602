"""Puzzles that can't be guessed: one of a kind and level, and a run of them that rises."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import starmap, zip_longest
from random import Random
from typing import Any

from ...checks import one_of, require
from ...errors import GameError
from ..make import make_board
from .base import position_of
from .effort import MOST_EFFORT
from .kinds import KINDS, OpenPuzzle
from .network import Network
from .puzzles import BOARDS, FRAME_MM, MIXED, board_spec, level_series, none_found

TRIES_PER_BOARD = 1500  # they take a few times as long as the next board would
MOST_CROSSINGS = 19  # that are legible in the usual frame
ROUNDS = 30  # in which a run replaces puzzles that it already has
EXAMPLE_FRAME_MM = (100.0, 70.0)
RARE_ENDINGS = 1 / 3  # of the seeds shun the usual ending; each such search takes thrice as long
LIKENESS_STEPS = 4  # how far from each node `likeness` looks

# Does each job with `work`, perhaps on several cores, and gives the results in order.
Run = Callable[[Callable[..., Any], Sequence[tuple[Any, ...]]], Iterable[Any]]


def make_open_puzzle(
    kind: str, level: str, seed: int | str, larger: int = 0, frame: tuple[float, float] = FRAME_MM
) -> OpenPuzzle:
    """A puzzle whose effort is in the band of `level`. The same arguments give the same one.

    Its board has `larger` more crossings than usual, as far as the frame allows.
    """
    require(one_of("kind", kind, KINDS), one_of("level", level, MOST_EFFORT))
    maker = KINDS[kind]
    size = maker.sizes[level]
    spec = board_spec(min(size.crossings + larger, MOST_CROSSINGS), *frame, maker.variant)
    rng = Random(seed)
    wants_rare = Random(f"ending {seed}").random() < RARE_ENDINGS
    for _ in range(BOARDS):
        network = Network(make_board(spec, rng.getrandbits(32)))
        for _ in range(TRIES_PER_BOARD):
            for puzzle in maker.found_on(network, size, rng):
                if (wants_rare and puzzle.has_usual_ending) or puzzle.guess_chance > 1 / size.odds:
                    continue
                if puzzle.level == level and puzzle.effort <= MOST_EFFORT[level]:
                    return puzzle
    raise GameError.of(none_found(level))


def puzzle_series(
    count: int, seed: int, kind: str = MIXED, level: str = MIXED, run: Run = starmap
) -> list[OpenPuzzle]:
    """`count` puzzles, no two alike, each kind by rising effort. `MIXED` stands for all in turn."""
    kinds = list(KINDS) if kind == MIXED else [kind]
    wanted = [
        (kinds[index % len(kinds)], each) for index, each in enumerate(level_series(level, count))
    ]
    rng = Random(seed)
    found: dict[int, OpenPuzzle] = {}
    for repeats in range(ROUNDS):
        # A long run may use up the positions of small boards.
        jobs = [(*each, rng.getrandbits(64), repeats // 2) for each in wanted]
        wanted = []
        for puzzle in run(make_open_puzzle, jobs):
            if (key := likeness(puzzle)) in found:
                wanted.append((puzzle.kind, puzzle.level))
            else:
                found[key] = puzzle
        if not wanted:
            return _dealt(found.values())
    raise GameError.of(none_found(wanted[0][1]))


def _dealt(puzzles: Iterable[OpenPuzzle]) -> list[OpenPuzzle]:
    """Level by level, with the kinds in turn. By effort alone, one kind would come in long runs."""
    rising = sorted(puzzles, key=lambda puzzle: puzzle.effort)
    dealt = []
    for level in MOST_EFFORT:
        piles = [
            [each for each in rising if (each.level, each.kind) == (level, kind)] for kind in KINDS
        ]
        dealt += [puzzle for turn in zip_longest(*piles) for puzzle in turn if puzzle]
    return dealt


@cache
def example_of(kind: str) -> OpenPuzzle:
    """An easy puzzle in a low frame, to teach `kind` with. No run has its seed."""
    return make_open_puzzle(kind, "easy", "example", frame=EXAMPLE_FRAME_MM)


def likeness(puzzle: OpenPuzzle) -> int:
    """A number that is the same for puzzles that differ only in how they are drawn."""
    network = Network(puzzle.game.board)
    free, _, _ = position_of(puzzle.game, puzzle.game.to_move, network)
    origins = {move.origin for move in puzzle.game.moves()}
    nodes = [node for node, ends in enumerate(network.at_node) if ends & free]
    colours = {node: int(node in origins) for node in nodes}
    for _ in range(LIKENESS_STEPS):
        colours = {
            node: hash((colour, *sorted(colours[end] for _, end in network.ways(free, node))))
            for node, colour in colours.items()
        }
    return hash(tuple(sorted(colours.values())))
