"""The game that a request holds: its deck, its seats and its moves, checked and replayed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ....generator.entagon.play import tutorial
from ....generator.entagon.play.codes import Shuffle, code_of
from ....generator.entagon.play.computer import EASIEST, STRENGTHS
from ....generator.entagon.play.effects import chosen_gons
from ....generator.entagon.play.forbidding import rule_against_choice
from ....generator.entagon.play.game import Game
from ....generator.entagon.play.history import History
from ....generator.entagon.play.moves import Move
from ....generator.entagon.record import deck_from_record
from ....generator.entagon.rules import RULES
from ....generator.i18n import N_, Phrase
from ...errors import InputError, refused
from ...products.saved import deck_to_record
from ..security import limits
from .words import Words

PERSON = "person"
LONGEST_NAME = 200
TUTORIAL = {
    "deck": deck_to_record(tutorial.DECK),
    "rules": tutorial.RULES,
    "seed": tutorial.SEED,
    "seats": [PERSON, EASIEST],
    "moves": [code_of(move) for move in tutorial.OPENING],
    "tutorial": True,
}


@dataclass
class Table:
    """A game as `viewer` sees it. With None for that, no hand is seen."""

    history: History
    seats: list[str]  # `PERSON`, or one of `STRENGTHS`
    viewer: int | None
    words: Words
    progress: tutorial.Progress | None  # in the tutorial

    @property
    def game(self) -> Game:
        """The position now."""
        return self.history.game

    @property
    def people(self) -> list[int]:
        """The seats that aren't the computer's."""
        return [seat for seat, holder in enumerate(self.seats) if holder == PERSON]

    @property
    def is_viewers_move(self) -> bool:
        """Whether the viewer is the one to decide."""
        return self.viewer == self.game.to_move and not self.game.is_over

    @property
    def lesson(self) -> tutorial.Lesson | None:
        """The tutorial's next, if there is one."""
        return self.progress.lesson if self.progress else None

    @cached_property
    def lesson_moves(self) -> list[Move]:
        """All that the lesson accepts. Ask only once the request's move is played."""
        return [move for move in self.game.moves() if self.accepts(move)]

    def accepts(self, move: Move) -> bool:
        """Whether no lesson stands against the legal `move`."""
        return not self.lesson or self.lesson.accepts(self.game, move)

    def objection(self, action: str, gons: Sequence[int] = ()) -> Phrase | None:
        """The rule against a choice, or else the lesson's nudge, or None if it is allowed."""
        rule = rule_against_choice(self.game, action, gons)
        if rule or not self.lesson:
            return rule
        begun = (_begins(chosen_gons(move), gons) for move in self.lesson_moves)
        return None if action == self.lesson.action and any(begun) else self.lesson.nudge

    def play(self, move: Move | Shuffle) -> None:
        """Make a move, or raise `GameError` with the rule or the nudge."""
        _check_length(len(self.history.steps) + 1)
        self.history.play(move)
        self.progress = self.progress and tutorial.progress(self.history)

    def undone(self) -> list[str] | None:
        """The moves that an undo leaves. The tutorial's lessons stay."""
        return self.history.undone(self.people, self.progress.steps if self.progress else 0)


def read_table(body: dict[str, Any], lang: str) -> Table:
    """Anything wrong in `body` raises one `GameError`."""
    is_tutorial = body.get("tutorial") is True
    moves = checked(body, "moves", list_of(is_text), default=[])
    _check_length(len(moves))
    if is_tutorial:
        body = body | TUTORIAL
        if moves[: len(tutorial.OPENING)] != TUTORIAL["moves"]:
            raise bad_field("moves")
    deck = deck_from_record(checked(body, "deck", lambda deck: isinstance(deck, dict)))
    rules = checked(body, "rules", one_of(*RULES))
    seed = checked(body, "seed", is_whole)
    seats = checked(body, "seats", list_of(one_of(PERSON, *STRENGTHS), deck.players))
    names = checked(body, "names", list_of(is_text), default=[])
    people = [seat for seat, holder in enumerate(seats) if holder == PERSON]
    viewer = checked(body, "viewer", one_of(None, *people))
    history = History(deck, seed, rules, moves)
    words = Words(lang, names, [holder == PERSON for holder in seats])
    return Table(history, seats, viewer, words, tutorial.progress(history) if is_tutorial else None)


Check = Callable[[Any], bool]


def checked(body: dict[str, Any], name: str, is_good: Check, default: Any = None) -> Any:
    """The field `name`. One that is null or left out has its `default`."""
    value = default if body.get(name) is None else body[name]
    if not is_good(value):
        raise bad_field(name)
    return value


def is_whole(value: Any) -> bool:
    """True and False are not."""
    return type(value) is int


def is_text(value: Any) -> bool:
    """A short one."""
    return isinstance(value, str) and len(value) <= LONGEST_NAME


def one_of(*choices: Any) -> Check:
    """Of the same type too, since 1.0 and True equal 1."""
    return lambda value: any(type(value) is type(each) and value == each for each in choices)


def list_of(is_good: Check, *lengths: int) -> Check:
    """Without `lengths`, of any length."""

    def is_such_a_list(value: Any) -> bool:
        fits = isinstance(value, list) and (not lengths or len(value) in lengths)
        return fits and all(map(is_good, value))

    return is_such_a_list


def bad_field(name: str) -> InputError:
    """The error for a field of a request."""
    cause = N_('The field "{name}" of this game is missing or wrong.')
    return refused(None, cause, N_("Start a new game."), code="bad-game", name=name)


def _check_length(moves: int) -> None:
    if moves > limits.MOST_ENTAGON_MOVES:
        cause = N_("A game on the screen can't be longer than {most} moves.")
        most = limits.MOST_ENTAGON_MOVES
        raise refused(None, cause, N_("Start a new game."), code="too-large", most=most)


def _begins(whole: Sequence[int], part: Sequence[int]) -> bool:
    """The gons of a pair may be chosen in either order."""
    return set(part[:2]) <= set(whole[:2]) and all(lid in whole[2:] for lid in part[2:])
