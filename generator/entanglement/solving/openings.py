"""Random legal games, played quickly, in which to look for puzzles."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from copy import copy
from functools import reduce
from operator import or_
from random import Random

from ..play.rules import Game, Move
from .network import Network, Way


class Opening:
    """A game for two from random starts, which changes as it is played."""

    def __init__(self, network: Network, rng: Random) -> None:
        self.network = network
        self.rng = rng
        self.starts = rng.sample(range(network.board.crossings), 2)
        self.heads = list(self.starts)
        self.nets = [{start} for start in self.starts]
        self.free = network.all
        self.moves: list[Move] = []

    @property
    def seat(self) -> int:
        """The seat to move."""
        return len(self.moves) % 2

    @property
    def position(self) -> tuple[int, int, int]:
        """The free segments, the mover's node and the other player's."""
        return self.free, self.heads[self.seat], self.heads[1 - self.seat]

    def splits(self) -> list[tuple[int, Way]]:
        """Each way on which the mover could spend a Split, after the node that it leaves."""
        roots = sorted(self.nets[self.seat] - {self.heads[self.seat]})
        return [(root, way) for root in roots for way in self.network.ways(self.free, root)]

    def play(self, origin: int, way: Way) -> None:
        """Make a move, which is a Split if the mover doesn't stand on `origin`."""
        seat = self.seat
        self.moves.append(Move(way.segment, origin, origin != self.heads[seat]))
        self.free ^= way.bit
        self.heads[seat] = way.end
        self.nets[seat].add(way.end)

    def play_on(self, plies: int, split_at: Collection[int] = ()) -> bool:
        """Make so many careful moves, with Splits at the plies `split_at`. False if stuck."""
        for _ in range(plies):
            if len(self.moves) in split_at:
                splits = [
                    each for each in self.splits() if self.network.ways_on(self.free, each[1])
                ]
                if not splits:
                    return False
                self.play(*self.rng.choice(splits))
            else:
                head = self.heads[self.seat]
                if not (ways := self.network.careful_ways(self.free, head)):
                    return False
                self.play(head, self.rng.choice(ways))
        return True

    def ways_to_get_stuck(self, turns: int, fewest_splits: int) -> Iterator[Opening]:
        """Each position, within so many `turns` of both, in which the mover is stuck.

        The mover's net touches at least `fewest_splits` free segments, and the two stand apart.
        """
        exits, at_node = self.network.exits, self.network.at_node

        def search(
            free: int, own: int, rival: int, near: int, line: tuple[Way, ...]
        ) -> Iterator[Opening]:
            if not at_node[own] & free:
                if own != rival and (near & free).bit_count() >= fewest_splits:
                    yield self._after(line)
                return
            for way in exits[own]:
                is_last = len(line) == 2 * turns - 2
                if not way.bit & free or (is_last and at_node[way.end] & free != way.bit):
                    continue
                for reply in exits[rival]:
                    if reply.bit & (free ^ way.bit):
                        rest, nearer = free ^ way.bit ^ reply.bit, near | at_node[way.end]
                        yield from search(rest, way.end, reply.end, nearer, (*line, way, reply))

        near = reduce(or_, (at_node[node] for node in self.nets[self.seat]))
        return search(*self.position, near, ())

    def _after(self, line: tuple[Way, ...]) -> Opening:
        later = copy(self)
        later.heads, later.moves = list(self.heads), list(self.moves)
        later.nets = [set(net) for net in self.nets]
        for way in line:
            later.play(later.heads[later.seat], way)
        return later

    def game(self) -> Game:
        """The same position by the reference rules, which check every move."""
        return Game.begin(self.network.board, self.starts).after(self.moves)
