"""A game with all its moves so far: what a screen needs beyond the position."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import count
from random import Random
from typing import NamedTuple

from ...errors import GameError, Problem
from ...i18n import Phrase
from ..deck import Deck
from .codes import Shuffle, code_of, move_of
from .forbidding import rule_against
from .game import Game
from .moves import Move, Placing


class Step(NamedTuple):
    """One move, between its two positions."""

    before: Game
    move: Move | Shuffle
    after: Game


class Home(NamedTuple):
    """What a galaxy keeps for as long as it lasts."""

    id: int  # galaxies count from 0 as they are founded
    place: int  # on the table: the lowest that was free then


class History:
    """It grows with `play`. An illegal move raises `GameError`, with the rule that forbids it."""

    def __init__(self, deck: Deck, seed: int, rules: str, codes: Iterable[str] = ()) -> None:
        self.game = Game.begin(deck, seed, rules)
        self.steps: list[Step] = []
        # By gon, since none ever changes its galaxy. Removed gons stay listed.
        self.homes = dict.fromkeys(self.game.universe.neighbours, Home(0, 0))
        self._seed = seed
        for code in codes:
            self.play(move_of(code))

    @property
    def codes(self) -> list[str]:
        """Those that give this history again."""
        return [code_of(step.move) for step in self.steps]

    @property
    def idle_turns(self) -> int:
        """The turns since a gon was last drawn, placed or removed."""
        now = self.game
        for before, _, _ in reversed(self.steps):
            if before.universe is not now.universe or len(before.stack) != len(now.stack):
                return now.turns - before.turns
        return now.turns

    def play(self, move: Move | Shuffle) -> None:
        """Add one step."""
        before = self.game
        if isinstance(move, Shuffle):
            after = self._shuffled(move.seats)
        else:
            try:
                after = before.play(move)
            except GameError:
                rule = rule_against(before, move)
                assert rule
                raise forbidden(rule) from None
        if isinstance(move, Placing):
            self.homes |= dict.fromkeys(move.gons, self.home_for(move))
        self.steps.append(Step(before, move, after))
        self.game = after

    def home_for(self, placing: Placing) -> Home:
        """That of the galaxy which `placing` would grow or found now."""
        if placing.lifted is not None:
            return self.homes[placing.lifted]
        taken = {self.homes[gon].place for gon in self.game.universe.gates}
        place = next(place for place in count() if place not in taken)
        return Home(max(self.homes.values()).id + 1, place)

    def undone(self, people: Collection[int], keep: int = 0) -> list[str] | None:
        """The codes up to the last decision of one of `people`, or None if none follows `keep`.

        Whoever has seen a gon drawn, or placed by the computer, would know where it lies hidden.
        So the stack and the computers' hands are then shuffled together, unless one hand is all
        that is left of them.
        """
        for index in reversed(range(keep, len(self.steps))):
            before, move, _ = self.steps[index]
            if before.to_move in people and not isinstance(move, Shuffle):
                codes = self.codes[:index]
                computers = [seat for seat in range(len(before.hands)) if seat not in people]
                can_mix = before.stack or sum(bool(before.hands[seat]) for seat in computers) > 1
                if can_mix and any(_shows_a_gon(step, people) for step in self.steps[index:]):
                    codes.append(code_of(Shuffle(tuple(computers))))
                return codes
        return None

    def _shuffled(self, seats: Collection[int]) -> Game:
        game = self.game
        mixed = (hand for seat, hand in enumerate(game.hands) if seat in seats)
        gons = [gon for place in (game.stack, *mixed) for gon in place]
        Random(f"{self._seed} {len(self.steps)}").shuffle(gons)
        hands = tuple(
            tuple(gons.pop() for _ in hand) if seat in seats else hand
            for seat, hand in enumerate(game.hands)
        )
        return replace(game, hands=hands, stack=tuple(gons))


def forbidden(rule: Phrase, code: str = "illegal-move") -> GameError:
    """The error for a move that `rule` forbids."""
    return GameError.of(Problem(None, rule.template, code=code, **rule.values))


def _shows_a_gon(step: Step, people: Collection[int]) -> bool:
    before, move, after = step
    if isinstance(move, Shuffle):  # it stands for what an earlier undo took back
        return True
    if before.seat in people:
        return len(after.stack) < len(before.stack)
    return isinstance(move, Placing)
