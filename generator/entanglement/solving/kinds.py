"""The kinds of puzzle that can't be guessed. Each finds its own positions and proves its answer."""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, cached_property
from itertools import islice
from random import Random
from typing import ClassVar, NamedTuple, Self

from ..play.rules import Game, Move
from .base import BasePuzzle
from .effort import Reader
from .network import Network, Way, segments_in
from .openings import Opening

FIRST_PLIES = 6  # at least this many moves are on the board, so that it looks like a game
LAST_TURNS = 4  # of a game before a `MovePuzzle`: these are played in every possible way


class Size(NamedTuple):
    """Where a kind looks for the puzzles of one level."""

    crossings: int
    depths: range  # each kind says what it counts
    odds: int  # a guess is right at most once in so many times


class OpenPuzzle(BasePuzzle):
    """A puzzle that offers no answers to choose from: the reader draws one."""

    variant: ClassVar[str]  # of the game that its position comes from
    sizes: ClassVar[dict[str, Size]]

    @classmethod
    @abstractmethod
    def found_on(cls, network: Network, size: Size, rng: Random) -> Iterator[Self]:
        """Try a few random positions, and give those that have one answer."""

    @property
    def has_usual_ending(self) -> bool:
        """Whether it ends as most of its kind do, which a reader would learn as a hint."""
        return False


class MovePuzzle(OpenPuzzle):
    """The reader is stuck and has the last Split of the game. Of all moves, one wins.

    `line` runs from that move to the cut, and the rival's moves in it are forced. A size's depths
    count the reader's moves in it.
    """

    kind = "move"
    variant = "splits"
    sizes: ClassVar = {
        "easy": Size(14, range(1, 2), 8),
        "medium": Size(16, range(1, 4), 9),
        "hard": Size(18, range(2, 5), 10),
    }

    @classmethod
    def found_on(cls, network: Network, size: Size, rng: Random) -> Iterator[Self]:
        opening = Opening(network, rng)
        plies = 2 * rng.randint(size.crossings // 3, 2 * size.crossings // 5)
        if not opening.play_on(plies, [*_turns(rng, 0, plies, 1), *_turns(rng, 1, plies, 2)]):
            return
        for stuck in opening.ways_to_get_stuck(LAST_TURNS, size.odds):
            if line := _only_split(stuck, size):
                yield cls(stuck.game(), line)

    @property
    def guess_chance(self) -> float:
        network = Network(self.game.board)
        free, _, _ = self._position(network)
        return 1 / _open_segments(network, free, self._first_ways())

    @property
    def moves_to_win(self) -> int:
        network = Network(self.game.board)
        free, _, rival = self._position(network)
        first = self.line[0]
        after = free ^ 1 << first.segment, rival, self.game.end_of(first)
        return 1 + next(n for n in range(free.bit_count()) if network.is_lost_within(*after, n))

    def _attempt(self, reader: Reader) -> None:
        free, _, rival = self._position(reader.network)
        reader.find_win(free, self._first_ways(), rival)

    def _first_ways(self) -> list[Way]:
        return [Way(1 << move.segment, self.game.end_of(move)) for move in self.game.moves()]


class TrailPuzzle(OpenPuzzle):
    """The reader alone moves. One set of segments gives the longest trail, and `line` traces it.

    The marked segments are chosen freely, so the game has no history, and the rival no part in it.

    A trail leaves a segment out at every odd node but its two ends, and one segment serves two such
    nodes at most. This trail leaves out no more than that. A size's depths count those segments.
    """

    kind = "trail"
    variant = "classic"
    sizes: ClassVar = {
        "easy": Size(10, range(2, 4), 8),
        "medium": Size(12, range(3, 5), 16),
        "hard": Size(15, range(4, 7), 50),
    }

    @classmethod
    def found_on(cls, network: Network, size: Size, rng: Random) -> Iterator[Self]:
        marked = rng.sample(segments_in(network.all), rng.choice(size.depths) + rng.randint(1, 3))
        free = network.without(marked)
        odd = network.odd_nodes(free)
        if len(odd) // 2 - 1 not in size.depths or network.reach(free, odd[0]) != free:
            return
        for start in rng.sample(odd, len(odd)):
            others = [node for node in odd if node != start]
            rests = (free ^ spared for spared in _pairings(network, free, others))
            trails = list(islice((rest for rest in rests if network.reach(rest, start) == rest), 2))
            if len(trails) == 1:
                game = Game.begin(network.board, (start, others[0]))
                yield cls(replace(game, marked=marked), _traced(network, trails[0], start))

    @cached_property
    def left_out(self) -> tuple[int, ...]:
        """The free segments that the trail doesn't take."""
        taken = self.game.marked | {move.segment for move in self.line}
        return segments_in(Network(self.game.board).without(taken))

    @cached_property
    def odd_nodes(self) -> tuple[int, ...]:
        """The nodes with one or three free segments, but for the reader's own."""
        network = Network(self.game.board)
        free, own, _ = self._position(network)
        return tuple(node for node in network.odd_nodes(free) if node != own)

    @property
    def guess_chance(self) -> float:
        network = Network(self.game.board)
        free, own, _ = self._position(network)
        spared = sum(1 << segment for segment in self.left_out)

        @cache
        def chance(choose: Callable[[int, int], list[Way]], rest: int, node: int) -> float:
            if not rest or network.reach(rest, node) != rest:
                return float(not rest)
            ways = choose(rest | spared, node)
            right = (chance(choose, rest ^ bit, end) for bit, end in ways if bit & rest)
            return sum(right) / len(ways)

        return max(chance(way, free ^ spared, own) for way in (network.ways, network.careful_ways))

    @property
    def moves_to_win(self) -> None:
        return None

    def _attempt(self, reader: Reader) -> None:
        free, own, _ = self._position(reader.network)
        reader.find_trail(free, own, len(self.line))


class ChasePuzzle(OpenPuzzle):
    """The reader wins in so many moves, and the last takes the rival's last way out.

    In `line`, each of the reader's moves is the only one that wins in time, and each reply is the
    only one that holds out so long. A size's depths count the reader's moves.
    """

    kind = "chase"
    variant = "classic"
    sizes: ClassVar = {
        "easy": Size(11, range(3, 4), 8),
        "medium": Size(14, range(4, 6), 20),
        "hard": Size(16, range(5, 7), 50),
    }

    @classmethod
    def found_on(cls, network: Network, size: Size, rng: Random) -> Iterator[Self]:
        opening = Opening(network, rng)
        is_going = opening.play_on(max(FIRST_PLIES, size.crossings // 2))
        while is_going:
            free, own, rival = opening.position
            if network.are_apart(free, own, rival):
                return
            has_choice = own != rival and len(network.ways(free, own)) > 1
            if has_choice and (line := _only_chase(network, free, own, rival, size.depths)):
                yield cls(opening.game(), line)
            is_going = opening.play_on(1)

    @property
    def guess_chance(self) -> float:
        """The last move is plain to see, so it counts as no guess."""
        network = Network(self.game.board)
        free, _, _ = self._position(network)
        blind = careful = 1.0
        for move in self.line[:-1]:
            blind /= len(network.ways(free, move.origin))
            liked = [way.segment for way in network.careful_ways(free, move.origin)]
            careful *= (move.segment in liked) / len(liked)
            free ^= 1 << move.segment
        return max(blind, careful)

    @property
    def moves_to_win(self) -> int:
        return (len(self.line) + 1) // 2

    @property
    def has_usual_ending(self) -> bool:
        """Most end with both players on one node."""
        return self.game.end_of(self.line[-1]) == self.game.end_of(self.line[-2])

    @property
    def is_forced(self) -> bool:
        """Whether each reply in `line` is the rival's only move."""
        replies = range(1, len(self.line), 2)
        return all(len(self.game.after(self.line[:ply]).moves()) == 1 for ply in replies)

    @cached_property
    def second_best(self) -> int | None:
        """The moves to a win after the best other first move; None if all others lose."""
        network = Network(self.game.board)
        free, own, rival = self._position(network)
        others = (way for way in network.ways(free, own) if way.segment != self.line[0].segment)
        positions = [(free ^ bit, rival, end) for bit, end in others]
        won = [each for each in positions if not network.wins(*each)]
        for moves in range(self.moves_to_win, free.bit_count()):
            if any(network.is_lost_within(*each, moves) for each in won):
                return 1 + moves
        return None

    def _attempt(self, reader: Reader) -> None:
        free, own, rival = self._position(reader.network)
        reader.find_win(free, reader.network.ways(free, own), rival, self.moves_to_win)


KINDS: dict[str, type[OpenPuzzle]] = {
    each.kind: each for each in (MovePuzzle, TrailPuzzle, ChasePuzzle)
}


def _turns(rng: Random, seat: int, plies: int, count: int) -> list[int]:
    """So many of the first `plies` at which `seat` moves. Its first move can't be a Split."""
    return rng.sample(range(2 + seat, plies, 2), count)


def _only_split(stuck: Opening, size: Size) -> tuple[Move, ...]:
    """The line of a `MovePuzzle` of that size, or nothing."""
    network = stuck.network
    free, _, rival = stuck.position
    replies = len(network.ways(free, rival))
    if not replies or (replies > 2 and 1 not in size.depths):
        return ()
    splits = stuck.splits()
    ways = [way for _, way in splits]
    if _open_segments(network, free, ways) < size.odds:
        return ()
    shared = network.reach(free, rival)
    # A segment that can be entered from both ends would be half right and half wrong.
    one_way = [bit for bit, times in Counter(way.bit for way in ways).items() if times == 1]
    for root, way in splits:
        if not way.bit & shared or way.bit not in one_way:
            continue
        move = Move(way.segment, root, split=True)
        if line := _forced_cut(network, free, move, rival, size.depths[-1]):
            is_plain = len(line) == 1 and network.at_node[rival] & free == way.bit
            if is_plain or (len(line) + 1) // 2 not in size.depths:
                return ()
            others = (other for other in ways if other != way)
            return line if all(network.wins(free ^ bit, rival, end) for bit, end in others) else ()
    return ()


def _open_segments(network: Network, free: int, ways: list[Way]) -> int:
    """How many different segments among `ways` are no dead end."""
    return len({way.bit for way in ways if network.ways_on(free, way)})


def _forced_cut(
    network: Network, free: int, move: Move, rival: int, depth: int
) -> tuple[Move, ...]:
    """The shortest line from `move`, with forced replies, to a cut that counting shows to win.

    It has at most `depth` of the reader's moves, and is empty if there is none.
    """
    free ^= 1 << move.segment
    own = network.board.segments[move.segment].other_end(move.origin)
    part = network.reach(free, own)
    if not part & network.at_node[rival]:
        is_larger = network.reach(free, rival).bit_count() <= part.bit_count()
        return (move,) if is_larger and network.longest(part, own) == part.bit_count() else ()
    replies = network.ways(free, rival)
    if depth == 1 or len(replies) > 1:
        return ()
    (reply,) = replies
    free ^= reply.bit
    if network.are_apart(free, own, reply.end):
        return ()
    lines = (
        _forced_cut(network, free, Move(way.segment, own), reply.end, depth - 1)
        for way in network.ways(free, own)
    )
    rest = min(filter(None, lines), key=len, default=())
    return (move, Move(reply.segment, rival), *rest) if rest else ()


def _pairings(network: Network, free: int, nodes: list[int]) -> Iterator[int]:
    """Each set of segments that joins `nodes` in pairs. Of an odd number, one stays single."""
    if len(nodes) < 2:
        yield 0
        return
    first, *rest = nodes
    if len(nodes) % 2:
        yield from _pairings(network, free, rest)
    for bit, end in network.ways(free, first):
        if end in rest:
            unpaired = [node for node in rest if node != end]
            yield from (bit | more for more in _pairings(network, free, unpaired))


def _traced(network: Network, trail: int, node: int) -> tuple[Move, ...]:
    """Moves that take all of `trail`, by never cutting any of it off."""
    moves = []
    while trail:
        way = next(
            way
            for way in network.ways(trail, node)
            if network.reach(trail ^ way.bit, way.end) == trail ^ way.bit
        )
        moves.append(Move(way.segment, node))
        trail ^= way.bit
        node = way.end
    return tuple(moves)


def _only_chase(
    network: Network, free: int, own: int, rival: int, lengths: range
) -> tuple[Move, ...]:
    """The line of a `ChasePuzzle` with one of these `lengths`, or nothing."""
    if not network.wins_within(free, own, rival, lengths[-1]):
        return ()
    length = next(n for n in range(1, lengths.stop) if network.wins_within(free, own, rival, n))
    if length not in lengths:
        return ()
    line: list[Move] = []
    for left in reversed(range(length)):
        winning = [
            way
            for way in network.ways(free, own)
            if network.is_lost_within(free ^ way.bit, rival, way.end, left)
        ]
        if len(winning) > 1 or network.are_apart(free, own, rival):
            return ()
        line.append(Move(winning[0].segment, own))
        free, own = free ^ winning[0].bit, winning[0].end
        if left:
            longest = [
                way
                for way in network.ways(free, rival)
                if left == 1 or not network.wins_within(free ^ way.bit, own, way.end, left - 1)
            ]
            if len(longest) > 1:
                return ()
            line.append(Move(longest[0].segment, rival))
            free, rival = free ^ longest[0].bit, longest[0].end
    return tuple(line)
