"""What the rulebook adds to the designers' rules: a warning, house rules, and answers."""

from __future__ import annotations

from ....generator.entagon import Deck
from ....generator.entagon.rules import Rules
from ...flow import (
    STEP_INDENT,
    WIDTH,
    beside,
    column_width,
    columns,
    columns_that_fit,
    heading,
    numbered,
    panel,
    prose,
    stack,
)
from ...i18n import tr, translatable
from ...style import ACCENT, ALERT, GOLD, WHITE
from ...typeset import Block
from ..art.brush import Brush
from ..art.magnet_sign import DANGER, GET_HELP, KEEP_AWAY, magnet_sign

IN_PANEL_MM = WIDTH - 8
SIGN_MM = 10
BESIDE_SIGN_MM = 13
QUESTION_EMS = 20  # the narrowest column for questions

QUESTIONS = (
    translatable("*May I pass?* No. Your ship can always move."),
    translatable("*May I place two gates together?* Yes. They start one flat galaxy."),
    translatable("*May new gons pass through the galaxy?* No. Place them elsewhere."),
    translatable("*A station or gate with a belt?* It is a field too. Mine first, then convert."),
    translatable("*Is a jump between gates a step in a clash?* Yes, one step."),
    translatable(
        "*No two free gons in reach?* Then there is no clash. The ships share the gon, and you "
        "mine and convert as usual. Of several ships, you clash with the next in turn."
    ),
    translatable(
        "*When does a ship leave a removed gon?* At once, before the next pair goes; the "
        "remover's ship first. With no neighbour left, it goes to any warp gate."
    ),
    translatable("*May the last galaxy go?* Only once the stack is empty. That ends the game."),
    translatable("*A last single gon in my hand?* It stays there. Gons in hand score nothing."),
    translatable(
        "*A ship on the gon that rests on the table?* Every gon counts. Turn the galaxy over, or "
        "stand it on a mug."
    ),
    translatable(
        "*A tie?* The most tokens left wins, raw material and energy together. If that is equal "
        "too, share the win."
    ),
)


def magnet_warning(brush: Brush) -> Block:
    """For those who play with a game that somebody else has built."""
    checking = tr("Check the gons and ships for loose magnets after every game.")
    text = " ".join((f"*{tr(DANGER)}*", tr(KEEP_AWAY), checking, tr(GET_HELP)))
    sign = Block([magnet_sign(SIGN_MM * (0.5 + 0.57j), SIGN_MM, brush)], 0.87 * SIGN_MM)
    words = prose(text, width=IN_PANEL_MM - BESIDE_SIGN_MM)
    return panel(beside(sign, words, BESIDE_SIGN_MM), ground=WHITE, edge=ALERT)


def questions() -> list[Block]:
    """In two columns, or one under the other where the type is large."""
    title = heading(tr("Questions, and our answers†"))
    if columns_that_fit(2, QUESTION_EMS) == 1:
        first, *others = (prose(tr(question)) for question in QUESTIONS)
        return [stack(title, first), *others]
    half = (len(QUESTIONS) + 1) // 2
    width = column_width(2)
    answers = (prose(*map(tr, part), width=width) for part in (QUESTIONS[:half], QUESTIONS[half:]))
    return [stack(title, columns(*answers))]


def house_rules(deck: Deck, rules: Rules) -> Block:
    """Each with its reason."""
    assert rules.last_rounds
    texts = [
        tr(
            "*If you moved or removed, end your turn by drawing one gon,* while the stack lasts. "
            "Why: otherwise whoever never draws wins, and nothing gets built."
        ),
        tr(
            "*Once the stack is empty, finish the round, and play {rounds} more.* To count them, "
            "lay {rounds} tokens from the bank in a row; Player 1 puts one back as each round "
            "begins. Only that ends the game, unless the last galaxy goes first. Why: otherwise "
            "one player can keep it going for ever.",
            rounds=rules.last_rounds,
        ),
        tr(
            "*Stations may go at any time, but each galaxy must keep one* until it is flat. Why: "
            "otherwise most galaxies get stuck."
        ),
        _head_start(rules, len(deck.gons)),
    ]
    width = IN_PANEL_MM - STEP_INDENT
    steps = (numbered(place, prose(text, width=width)) for place, text in enumerate(texts, 1))
    lead = tr(
        "*Four house rules.* They are ours, and take the place of the designers' where they differ."
    )
    return panel(stack(prose(lead, width=IN_PANEL_MM), *steps, gap=1.6), edge=ACCENT)


def _head_start(rules: Rules, gons: int) -> str:
    (_, a), (_, b, c), (_, d, e, f) = (rules.head_start(count, gons) for count in (2, 3, 4))
    return tr(
        "*Later players add points to their score.* With two, Player 2 adds *{a}.* With three, "
        "Players 2 and 3 add *{b} and {c}.* With four, Players 2, 3 and 4 add *{d}, {e} and {f}.* "
        "Why: otherwise Player 1 wins most.",
        a=a,
        b=b,
        c=c,
        d=d,
        e=e,
        f=f,
    )


def weakness() -> Block:
    """A note on what goes wrong in the designers' rules, for a kit without the house rules."""
    text = tr(
        "*A weakness of these rules.* Drawing and placing cost a turn and supply everybody, so in "
        "simulated games a player who never draws nearly always wins. If nobody draws, or somebody "
        "keeps two energy for ever, the game never ends. Play it in a generous spirit, or make "
        "the kit again with the option for house rules."
    )
    return panel(prose(text, width=IN_PANEL_MM), ground=WHITE, edge=GOLD)
