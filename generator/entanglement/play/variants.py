"""The variants of Entanglement. A record here is all that one needs to be played and printed."""

from __future__ import annotations

from dataclasses import dataclass

from ...checks import instance, require, whole
from ...errors import Problem
from ...i18n import translatable

MOST_SPLITS = 6  # more boxes would leave no room for a name on a seat's strip


@dataclass(frozen=True, kw_only=True)
class Variant:
    """How one variant differs from the others: in its rules, on its sheet and in its words.

    Words for paper may have `*stars*` for bold; words for the screen are plain. An empty text
    is left out.
    """

    splits: int = 0  # for each player: moves that may begin at any node of the player's net
    forks: bool = False  # a Split grows a second head, where it would otherwise move the first
    grows_anywhere: bool = False  # every move may begin at any node of the net
    # The crossings from which fair starts can be counted on, or None if they never can. Where
    # nearly every segment gets marked, their number and the order of play decide the game.
    fair_from: int | None = None
    small_may_be_fair: bool = False  # below `fair_from`, a few curves are still worth trying
    ample_from: int = 0  # with fewer crossings, only a few curves have fair starts
    fewest_usual: tuple[int, int, int] = (0, 0, 0)  # crossings of a short, normal and long game

    title: str  # among the facts in a sheet's header
    hint: str = ""  # beside the variant's name in a form
    turn_rule: str = translatable(
        "*On your turn,* trace one unmarked segment from the crossing where you stand to the "
        "next one."
    )
    extra_rule: str = ""  # on the sheet, after the rules that all variants share
    screen_turn_rule: str = translatable(
        "On your turn, trace one unmarked segment from the crossing where you stand to the "
        "next one."
    )
    screen_extra_rule: str = ""
    paragraph: str = ""  # under "Variants" on the rules page

    def __post_init__(self) -> None:
        require(
            whole("splits", self.splits, 0, MOST_SPLITS),
            instance("forks", self.forks, bool),
            instance("grows_anywhere", self.grows_anywhere, bool),
            None if self.fair_from is None else whole("fair_from", self.fair_from, 0),
            instance("small_may_be_fair", self.small_may_be_fair, bool),
            instance("fewest_usual", self.fewest_usual, tuple),
            whole("ample_from", self.ample_from, 0),
            instance("title", self.title, str),
            instance("hint", self.hint, str),
            instance("turn_rule", self.turn_rule, str),
            instance("extra_rule", self.extra_rule, str),
            instance("screen_turn_rule", self.screen_turn_rule, str),
            instance("screen_extra_rule", self.screen_extra_rule, str),
            instance("paragraph", self.paragraph, str),
        )
        require(*self._clashes())

    @property
    def is_plain(self) -> bool:
        """Whether every move begins where the player stands, as in the classic game."""
        return not (self.splits or self.grows_anywhere)

    def can_be_fair(self, crossings: int) -> bool:
        """Whether fair starts can be counted on."""
        return self.fair_from is not None and crossings >= self.fair_from

    def has_few_fair_starts(self, crossings: int) -> bool:
        """Whether fair starts can be counted on, but only few curves have them."""
        return self.can_be_fair(crossings) and crossings < self.ample_from

    def _clashes(self) -> list[Problem]:
        """The mixes of traits that no engine plays, or that no sheet can show."""
        problems = []
        if self.forks and not self.splits:
            cause = "A second head grows from a Split, and this variant has none."
            problems.append(
                Problem("forks", cause, "Set {@splits}, or leave out {@forks}.", code="conflict")
            )
        if self.grows_anywhere and self.splits:
            cause = "A net that grows from anywhere has no use for Splits."
            way_out = "Leave out {@splits} or {@grows_anywhere}."
            problems.append(Problem("grows_anywhere", cause, way_out, code="conflict"))
        return problems


VARIANTS: dict[str, Variant] = {
    "classic": Variant(fair_from=20, small_may_be_fair=True, title=translatable("classic")),
    "splits": Variant(
        splits=2,
        fair_from=26,
        ample_from=40,
        fewest_usual=(36, 40, 48),
        title=translatable("with Splits"),
        hint=translatable("jump back twice"),
        extra_rule=translatable(
            "*Splits:* twice a game, cross off a number and move from any crossing that you have "
            "reached."
        ),
        screen_extra_rule=translatable(
            "Splits: twice a game, spend a Split and move from any crossing that you have reached."
        ),
        paragraph=translatable(
            "*Splits,* the designer's advanced game. Your *net* is your start and every crossing "
            "that you have reached. Twice a game, cross off a number and move from any crossing "
            "of your net. You are still in while a Split can save you.†"
        ),
    ),
    "open": Variant(
        grows_anywhere=True,
        title=translatable("open net"),
        hint=translatable("grow from anywhere"),
        turn_rule=translatable(
            "*On your turn,* trace one unmarked segment from *any* crossing that you have reached "
            "to the next one."
        ),
        screen_turn_rule=translatable(
            "On your turn, trace one unmarked segment from any crossing that you have reached "
            "to the next one."
        ),
        paragraph=translatable(
            "*Open net,* a reader's idea. Every move may begin at any crossing of your net. The "
            "order of play counts for much here, so play a round from each seat."
        ),
    ),
    "fork": Variant(
        splits=2,
        forks=True,
        fair_from=20,
        small_may_be_fair=True,
        title=translatable("fork"),
        hint=translatable("two heads"),
        extra_rule=translatable(
            "*Fork:* cross off a number to grow a second head (two at most) from a crossing you "
            "have reached. Move both from this turn on. A blocked head is lost."
        ),
        screen_extra_rule=translatable(
            "Fork: spend a Split to grow a second head (two at most) from a crossing that "
            "you have reached. Move both heads every turn, this one too. A blocked head is lost."
        ),
        paragraph=translatable(
            "*Fork,* a reader's idea. A Split grows a second head from your net, and from that "
            "turn on you move both. A blocked head is lost, and you are out with your last. Two "
            "heads at most.†"
        ),
    ),
}
