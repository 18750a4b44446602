"""A game as the page tells it: a list of codes, which may begin with the choice of the starts.

"12-3" traces segment 12 from node 3, "12-3s" spends a Split on that, and "@3" starts on node 3.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ....generator.entanglement import Board, Game, Move
from ....generator.i18n import N_
from ...errors import InputError, refused


def code_of(move: Move) -> str:
    """The name of `move` in a request."""
    return f"{move.segment}-{move.origin}{'s' * move.split}"


def move_of(code: str) -> Move:
    """The move that `code` names, whether or not it is legal."""
    match = re.fullmatch("([0-9]{1,3})-([0-9]{1,3})(s?)", code)
    if not match:
        raise _no_move(code)
    segment, origin, split = match.groups()
    return Move(int(segment), int(origin), bool(split))


class Head(NamedTuple):
    """Where a seat stands, or stood."""

    seat: int
    node: int


class Step(NamedTuple):
    """A move, or the choice of a start, and what came of it."""

    code: str
    seat: int
    opens_turn: bool
    end: int  # the node that it reached
    segment: int | None = None  # none for a start
    origin: int | None = None
    split: bool = False
    lost_heads: tuple[int, ...] = ()  # the seat of each, unless that is out as well
    put_out: tuple[int, ...] = ()


@dataclass(frozen=True)
class Position:
    """A board and the steps so far. There is a `game` once every seat has its start."""

    board: Board
    game: Game | None
    free_starts: tuple[int, ...] = ()  # the nodes that can still be chosen
    steps: tuple[Step, ...] = ()
    stuck: tuple[Head, ...] = ()  # the heads that were lost, each where it stood
    spared: tuple[Head, ...] = ()  # blocked at the very end, when their seat had won already

    @classmethod
    def opening(cls, board: Board) -> Position:
        """Before anybody has done anything."""
        return cls(board, Game.begin(board)) if board.starts else cls(board, None, _rim(board))

    @property
    def codes(self) -> list[str]:
        """What leads here from the opening."""
        return [step.code for step in self.steps]

    @property
    def to_move(self) -> int:
        """The seat whose turn it is, or the winner."""
        return self.game.to_move if self.game else len(self.steps)

    def after(self, code: str) -> Position:
        """The next position. An illegal step is refused."""
        if not self.game:
            return self._after_start(code)
        move = move_of(code)
        game = self.game.play(move)
        lost = _lost_heads(self.game, move, game)
        goes_on = game.winner is None
        step = Step(
            code_of(move),
            self.to_move,
            opens_turn=not self.steps or self.steps[-1].seat != self.to_move,
            end=game.end_of(move),
            segment=move.segment,
            origin=move.origin,
            split=move.split,
            lost_heads=tuple(seat for seat, _ in lost if goes_on and seat not in game.out),
            put_out=tuple(sorted(game.out - self.game.out)),
        )
        stuck = (*self.stuck, *(head for head in lost if head.seat != game.winner))
        spared = tuple(head for head in lost if head.seat == game.winner)
        return replace(self, game=game, steps=(*self.steps, step), stuck=stuck, spared=spared)

    def as_json(self) -> dict[str, Any]:
        """All that the page shows of it."""
        game = self.game
        seats = range(self.board.players)
        chosen = [[step.end for step in self.steps if step.seat == seat] for seat in seats]
        return {
            "steps": [step._asdict() for step in self.steps],
            "to_move": self.to_move,
            "winner": game.winner if game else None,
            "out": sorted(game.out) if game else [],
            "heads": self._by_seat([*_heads(game).elements(), *self.spared]) if game else chosen,
            "stuck": self._by_seat(self.stuck),
            "nets": [sorted(net) for net in (game.nets if game else chosen)],
            "splits": game.splits if game else [self.board.rules.splits for _ in seats],
            "offers": _offers(game) if game else self._start_offers(),
        }

    def _by_seat(self, heads: Sequence[Head]) -> list[list[int]]:
        seats = range(self.board.players)
        return [[head.node for head in heads if head.seat == seat] for seat in seats]

    def _start_offers(self) -> list[dict[str, Any]]:
        fields = {"segment": None, "origin": None, "split": False, "either_way": False}
        return [
            {"code": f"@{node}", "end": node, "onward": len(self.board.exits[node])} | fields
            for node in self.free_starts
        ]

    def _after_start(self, code: str) -> Position:
        node = {f"@{node}": node for node in self.free_starts}.get(code)
        if node is None:
            raise _no_move(code)
        steps = (*self.steps, Step(code, self.to_move, opens_turn=True, end=node))
        if len(steps) < self.board.players:
            free = tuple(other for other in self.free_starts if other != node)
            return Position(self.board, None, free, steps)
        return Position(self.board, Game.begin(self.board, [step.end for step in steps]), (), steps)


def offered_moves(game: Game) -> list[Move]:
    """The legal moves. Between two nodes of an open net both ways are alike, so one will do."""
    if game.board.rules.grows_anywhere:
        return list({move.segment: move for move in game.moves()}.values())
    return game.moves()


def _offers(game: Game) -> list[dict[str, Any]]:
    offers = []
    for move in offered_moves(game):
        end = game.end_of(move)
        onward = len(game.ways_from(end)) - 1
        either_way = game.board.rules.grows_anywhere and end in game.nets[game.to_move]
        facts = {"code": code_of(move), "end": end, "onward": onward, "either_way": either_way}
        offers.append(facts | move._asdict())
    return offers


def _lost_heads(before: Game, move: Move, after: Game) -> list[Head]:
    """The heads that `move` left blocked, and that the rules took off the board."""
    if not before.board.rules.forks:
        return []
    heads = _heads(before)
    heads[Head(before.to_move, before.end_of(move))] += 1
    if not move.split:
        heads[Head(before.to_move, move.origin)] -= 1
    return sorted((heads - _heads(after)).elements())


def _heads(game: Game) -> Counter[Head]:
    return Counter(Head(seat, node) for seat, nodes in enumerate(game.heads) for node in nodes)


def _rim(board: Board) -> tuple[int, ...]:
    """The nodes on the curve's outline, as the sheet's rules ask, or all if those are too few."""
    import shapely

    from ....generator.entanglement.curve.legibility import enclosed, ink_of

    rim = shapely.boundary(shapely.union_all(enclosed(ink_of(board.segments))))
    gaps = shapely.distance(rim, shapely.points([(at.real, at.imag) for at in board.nodes]))
    touching = 0.001 * max(board.width, board.height)
    nodes = tuple(node for node, gap in enumerate(gaps) if gap < touching)
    return nodes if len(nodes) >= board.players else tuple(range(board.crossings))


def _no_move(code: str) -> InputError:
    return refused(None, N_("{move!r} is no move."), N_("Start a new game."), move=code[:20])
