"""The rules of Entanglement and its variants, one move at a time.

This is the reference: the fast engines are tested against it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from ...checks import (
    expect,
    indexes,
    instance,
    is_count,
    is_flag,
    is_index,
    is_whole,
    refusal,
    require,
    store,
    tuple_of,
    whole,
)
from ...errors import GameError, Problem
from ...i18n import N_
from ..board import Board, are_starts

T = TypeVar("T")


class Move(NamedTuple):
    """One segment, traced from one of its ends. `Game.play` says whether that is legal."""

    segment: int
    origin: int  # the node that the pen leaves
    split: bool = False  # it spends a Split


def is_move(value: object) -> bool:
    """Whether `value` is a `Move` that could be legal on some board."""
    if not isinstance(value, Move):
        return False
    has_flag = type(value.split) is bool or is_flag(value.split)
    return is_count(value.segment) and is_count(value.origin) and has_flag


@dataclass(frozen=True)
class Game:
    """A position. `Game.begin(board)` gives the first, and `play` each next one.

    In the fork variant a seat with two heads is `to_move` twice in a row. A position that is
    made without `waiting` stands at the beginning of the turn of `to_move`.
    """

    board: Board
    starts: tuple[int, ...]
    heads: tuple[tuple[int, ...], ...]  # for each seat, the nodes where it stands
    nets: tuple[frozenset[int], ...]  # for each seat, its start and every node that it has reached
    splits: tuple[int, ...]  # left to each seat
    marked: frozenset[int] = frozenset()
    history: tuple[tuple[int, Move], ...] = ()  # (seat, move)
    out: frozenset[int] = frozenset()
    to_move: int = 0
    waiting: tuple[int, ...] = ()  # the heads that have yet to move this turn

    def __post_init__(self) -> None:
        require(instance("board", self.board, Board))
        store(self, **_checked_fields(self))
        require(*_contradictions(self))
        if not self.waiting:
            store(self, **vars(self._turn_of(self.to_move)))
        if self.winner is None and not self.moves():
            cause = "The seat that is to move has no move."
            way_out = "Leave out {@waiting}, and the turn passes on."
            raise GameError.of(Problem("to_move", cause, way_out, code="bad-position"))

    @classmethod
    def begin(cls, board: Board, starts: Iterable[int] | None = None) -> Game:
        """The opening position, from the board's own starts or the nodes given."""
        require(instance("board", board, Board))
        nodes = board.starts if starts is None else indexes(starts, board.crossings)
        if starts is None and not nodes:
            cause = N_("This board leaves the starts to the players.")
            raise GameError.of(
                Problem("starts", cause, N_("Make one with {@starts:fair}."), code="conflict")
            )
        if nodes is None or not are_starts(nodes, board):
            raise GameError.of(_bad_starts(starts, board))
        heads = tuple((node,) for node in nodes)
        nets = tuple(map(frozenset, heads))
        return cls(board, nodes, heads, nets, (board.rules.splits,) * board.players)

    @property
    def winner(self) -> int | None:
        """The last seat left, or None while the game goes on."""
        return self.to_move if len(self.out) == self.board.players - 1 else None

    def ways_from(self, node: int) -> list[int]:
        """The unmarked segments from `node` to another node."""
        exits = self.board.exits
        if not is_index(node, len(exits)):
            require(whole("node", node, 0, len(exits) - 1))
        return [segment for segment, _ in exits[node] if segment not in self.marked]

    def moves(self) -> list[Move]:
        """Every legal move of the seat `to_move`; none once the game is over."""
        if self.winner is not None:
            return []
        rules = self.board.rules
        net = self.nets[self.to_move]
        origins = net if rules.grows_anywhere else set(self.waiting)
        moves = self._moves_from(origins, split=False)
        if self._may_split():
            # From the head itself, a Split is of use only if it grows a second head.
            roots = net if rules.forks else net - origins
            moves += self._moves_from(roots, split=True)
        return moves

    def end_of(self, move: Move) -> int:
        """The node that `move` leads to, whether or not it is legal now."""
        if not (is_move(move) and move.segment < len(self.board.segments)):
            raise GameError.of(refusal("move", move, "Use a Move on this board."))
        return self.board.segments[move.segment].other_end(move.origin)

    def play(self, move: Move) -> Game:
        """The position after `move`. If that is illegal, `GameError` lists the legal ones."""
        if not is_move(move):
            raise GameError.of(refusal("move", move, "Use one of the Moves that moves() lists."))
        legal = self.moves()
        if move not in legal:
            raise GameError.of(self._illegal(move.segment))
        return self._after_legal(legal[legal.index(move)])  # `move` may hold numpy integers

    def trace(self, segment: int) -> Game:
        """Play along `segment`, without a Split if that is possible."""
        if not is_whole(segment):
            raise GameError.of(refusal("segment", segment, "Use a segment's index, from 0."))
        for move in self.moves():
            if move.segment == segment:
                return self._after_legal(move)
        raise GameError.of(self._illegal(segment))

    def after(self, moves: Iterable[Move]) -> Game:
        """The position after all of `moves`, played in turn."""
        line = tuple_of(moves, is_move)
        require(expect(line is not None, "moves", moves, "Use a tuple of Moves."))
        game = self
        for move in line or ():
            game = game.play(move)
        return game

    def rewound(self, moves: int) -> Game:
        """The position that this game had after its first so many `moves`."""
        require(whole("moves", moves, 0, len(self.history)))
        opening = Game.begin(self.board, self.starts)
        return opening.after(move for _, move in self.history[:moves])

    def _moves_from(self, nodes: Iterable[int], split: bool) -> list[Move]:
        exits = self.board.exits
        return [
            Move(segment, node, split)
            for node in sorted(nodes)
            for segment, _ in exits[node]
            if segment not in self.marked
        ]

    def _may_split(self) -> bool:
        """A Split must be the first move of a turn, by a seat that has no second head."""
        heads = self.heads[self.to_move]
        return self.splits[self.to_move] > 0 and len(heads) < 2 and self.waiting == heads

    def _after_legal(self, move: Move) -> Game:
        seat = self.to_move
        end = self.board.segments[move.segment].other_end(move.origin)
        marked = self.marked | {move.segment}
        if self.board.rules.forks:
            heads, waiting = self._forked_heads(move, end, marked)
        else:
            heads, waiting = (end,), ()
        game = self._changed(
            heads=_with(self.heads, seat, heads),
            nets=_with(self.nets, seat, self.nets[seat] | {end}),
            splits=_with(self.splits, seat, self.splits[seat] - move.split),
            marked=marked,
            history=(*self.history, (seat, move)),
            waiting=waiting,
        )
        return game if waiting else game._turn_of(seat + 1)

    def _forked_heads(
        self, move: Move, end: int, marked: frozenset[int]
    ) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The mover's heads after `move`, and those of them that are still to move."""
        heads = list(self.heads[self.to_move])
        waiting = list(self.waiting)
        if move.split:
            heads.append(end)
        else:
            heads[heads.index(move.origin)] = end
            waiting.remove(move.origin)
        for head in tuple(waiting):
            # One head may have taken the other's last way out.
            if all(segment in marked for segment, _ in self.board.exits[head]):
                waiting.remove(head)
                heads.remove(head)
        return tuple(heads), tuple(waiting)

    def _turn_of(self, seat: int) -> Game:
        """Give the turn to `seat` or the first after it that can move. Those that can't are out."""
        game = self
        while True:
            seat %= self.board.players
            if seat not in game.out:
                heads = game.heads[seat]
                if self.board.rules.forks:
                    heads = tuple(head for head in heads if game.ways_from(head))
                all_heads = _with(game.heads, seat, heads)
                game = game._changed(to_move=seat, waiting=heads, heads=all_heads)
                if game.winner is not None or game.moves():
                    return game
                game = game._changed(out=game.out | {seat})
            seat += 1

    def _changed(self, **fields: object) -> Game:
        """Like `dataclasses.replace`, but skips the slow checks: a legal move can't fail them."""
        game = object.__new__(type(self))
        vars(game).update(vars(self), **fields)
        return game

    def _illegal(self, segment: int) -> Problem:
        number = int(segment) + 1
        seat = self.to_move + 1
        if self.winner is not None:
            cause = N_(
                "Segment {number} is no legal move here. The game is over: seat {seat} has won."
            )
            return Problem("moves", cause, code="illegal-move", number=number, seat=seat)
        legal = sorted({move.segment + 1 for move in self.moves()})
        return Problem(
            "moves",
            N_("Segment {number} is no legal move here."),
            N_("Seat {seat} can play {legal}, counting from 1 as the sheet does."),
            code="illegal-move",
            number=number,
            seat=seat,
            legal=", ".join(map(str, legal)),
        )


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def _bad_starts(starts: object, board: Board) -> Problem:
    way_out = "Give {players} different crossings, from 0 to {last}."
    return refusal("starts", starts, way_out, players=board.players, last=board.crossings - 1)


def _checked_fields(game: Game) -> dict[str, Any]:
    """The fields of `game` as tuples, sets and plain integers. Raises for all that can't be."""
    board = game.board

    def nodes(value: Any) -> tuple[int, ...] | None:
        return indexes(value, board.crossings)

    def index_set(value: Any, count: int) -> frozenset[int] | None:
        members = indexes(value, count)
        return None if members is None else frozenset(members)

    def for_each_seat(value: Any, read: Callable[[Any], Any]) -> tuple[Any, ...] | None:
        given = tuple_of(value, lambda _: True) or ()
        seats = tuple(map(read, given))
        return seats if len(seats) == board.players and None not in seats else None

    def is_played(entry: Any) -> bool:
        if not (isinstance(entry, tuple | list) and len(entry) == 2):
            return False
        seat, move = entry
        is_on_board = is_move(move) and move.segment < len(board.segments)
        return is_index(seat, board.players) and is_on_board

    starts = nodes(game.starts)
    history = tuple_of(game.history, is_played)
    fields = {
        "starts": starts if are_starts(starts, board) else None,
        "heads": for_each_seat(game.heads, nodes),
        "nets": for_each_seat(game.nets, lambda net: index_set(net, board.crossings)),
        "splits": for_each_seat(game.splits, lambda left: int(left) if is_count(left) else None),
        "marked": index_set(game.marked, len(board.segments)),
        "history": None if history is None else tuple(map(tuple, history)),
        "out": index_set(game.out, board.players),
        "to_move": int(game.to_move) if is_index(game.to_move, board.players) else None,
        "waiting": nodes(game.waiting),
    }
    ways_out = {
        "starts": "Use a different crossing of the board for each seat.",
        "heads": "Use a tuple of the board's crossings for each seat.",
        "nets": "Use a set of the board's crossings for each seat.",
        "splits": "Use a whole number from 0 up for each seat.",
        "marked": "Use a set of indexes of the board's segments.",
        "history": "Use a tuple of pairs, each a seat and a Move on this board.",
        "out": "Use a set of the board's seats, which count from 0.",
        "to_move": "Use one of the board's seats, which count from 0.",
        "waiting": "Use a tuple of the board's crossings.",
    }
    refused = [name for name, value in fields.items() if value is None]
    require(*(refusal(name, getattr(game, name), ways_out[name]) for name in refused))
    return fields


def _contradictions(game: Game) -> list[Problem]:
    """Where fields of `game` that are each sound disagree with one another."""
    problems = []
    if game.to_move in game.out:
        way_out = "Give {@to_move} a seat that isn't in {@out}."
        problems.append(
            Problem("to_move", "The seat that is to move is out.", way_out, code="bad-position")
        )
    allowed = (0, 1, 2) if game.board.rules.forks else (1,)
    if any(len(heads) not in allowed for heads in game.heads):
        way_out = "Give each seat one head, or up to two in a variant that forks."
        problems.append(
            Problem("heads", "A seat has too many heads, or too few.", way_out, code="bad-position")
        )
    if any(not net.issuperset(heads) for heads, net in zip(game.heads, game.nets, strict=True)):
        cause = "A seat stands outside its net."
        problems.append(
            Problem("nets", cause, "Add each seat's heads to its net.", code="bad-position")
        )
    if Counter(game.waiting) - Counter(game.heads[game.to_move]):
        cause = "A crossing that waits to move is no head of the seat that is to move."
        problems.append(
            Problem(
                "waiting", cause, "Leave out {@waiting}, and the turn begins.", code="bad-position"
            )
        )
    if any(move.segment not in game.marked for _, move in game.history):
        cause = "A segment that was played isn't marked."
        problems.append(
            Problem(
                "marked",
                cause,
                "Add every segment of {@history} to {@marked}.",
                code="bad-position",
            )
        )
    return problems
