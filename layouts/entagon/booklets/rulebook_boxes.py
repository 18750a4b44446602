"""What the rulebook adds to the designers' rules: a warning, house rules, and answers."""

from __future__ import annotations

from ....generator.entagon.rules import Rules
from ....print.shapes import filled, polygon
from ...flow import (
    WIDTH,
    beside,
    column_width,
    columns,
    columns_that_fit,
    heading,
    panel,
    prose,
    stack,
)
from ...i18n import tr, translatable
from ...style import ACCENT, ALERT, BOLD, GOLD, SOFT_INK, SUBHEADING, WHITE
from ...typeset import Block, centred
from ..art.brush import Brush
from ..art.magnet_sign import DANGER, GET_HELP, KEEP_AWAY, magnet_sign

IN_PANEL_MM = WIDTH - 8
SIGN_MM = 10
BESIDE_SIGN_MM = 13
QUESTION_EMS = 20  # the narrowest column for questions

HOUSE_SIGN = (5, 10 + 4.2j, 8.7 + 4.2j, 8.7 + 9.4j, 1.3 + 9.4j, 1.3 + 4.2j, 4.2j)
IN_HOUSE = 5 + 6j

QUESTIONS = (
    translatable("*May I pass?* No. Your ship can always move."),
    translatable("*May we trade or give away gons or tokens?* No."),
    translatable(
        "*What if the bank runs out?* Use coins or beans. You may hold any number of tokens."
    ),
    translatable("*May I place two gates together?* Yes. They start one flat galaxy."),
    translatable(
        "*No room for my two gons, because others are in the way?* Then place them elsewhere."
    ),
    translatable("*May I turn a gon in play, or join two galaxies?* No, never."),
    translatable(
        "*Does a belt placed beside my ship mine at once?* No. A ship mines and converts only as "
        "it arrives. It may leave and come straight back."
    ),
    translatable("*A station or gate with a belt?* It is a field too. Mine first, then convert."),
    translatable(
        "*A galaxy with no station?* It is played like any other. To convert, leave by its gate."
    ),
    translatable("*May a clash put me back where I came from?* Yes, if that gon is free."),
    translatable("*Is a jump between gates a step in a clash?* Yes, one step."),
    translatable(
        "*No two free gons in reach?* Then there is no clash. The ships share the gon, and you "
        "mine and convert as usual. Of several ships, you clash with the next in turn."
    ),
    translatable(
        "*When does a ship leave a removed gon?* At once, before the next pair goes; the "
        "remover's ship first. With no neighbour left, it goes to any warp gate."
    ),
    translatable(
        "*Do I draw when a clash or a removal shifts my ship?* No. You draw, place and remove "
        "only on your own turn."
    ),
    translatable(
        "*May the starting gons go?* Yes, like any others. What you take is yours for good."
    ),
    translatable("*May the last galaxy go?* Only once the stack is empty. That ends the game."),
    translatable(
        "*A ship on the gon that rests on the table?* Every gon counts. Turn the galaxy over, or "
        "stand it on a mug."
    ),
    translatable("*A galaxy falls apart?* Rebuild it together, as it was. Nobody pays for that."),
)
ON_STEPS = (
    translatable(
        "*May I use what I have just placed or gained?* Yes. You may move onto new gons, or "
        "remove them, and pay with what your move has just brought."
    ),
    translatable(
        "*May I remove first, and then move?* No. If a removal shifts your ship, that doesn't "
        "count as your move."
    ),
)


def magnet_warning(brush: Brush) -> Block:
    """For those who play with a game that somebody else has built."""
    checking = tr("Check the gons and ships for loose magnets after every game.")
    text = " ".join((f"*{tr(DANGER)}*", tr(KEEP_AWAY), checking, tr(GET_HELP)))
    sign = Block([magnet_sign(SIGN_MM * (0.5 + 0.57j), SIGN_MM, brush)], 0.87 * SIGN_MM)
    words = prose(text, width=IN_PANEL_MM - BESIDE_SIGN_MM)
    return panel(beside(sign, words, BESIDE_SIGN_MM), ground=WHITE, edge=ALERT)


def questions(rules: Rules) -> list[Block]:
    """In two columns, or one under the other where the type is large."""
    title = heading(tr("Questions, and our answers†"))
    texts = [tr(question) for question in (ON_STEPS if rules.has_steps else ()) + QUESTIONS]
    if columns_that_fit(2, QUESTION_EMS) == 1:
        first, *others = map(prose, texts)
        return [stack(title, first), *others]
    half = (len(texts) + 1) // 2
    width = column_width(2)
    answers = (prose(*part, width=width) for part in (texts[:half], texts[half:]))
    return [stack(title, columns(*answers))]


def house_rule(number: int, rule: str, why: str) -> Block:
    """One of ours with its reason, behind the sign of a house."""
    figure = centred(str(number), IN_HOUSE, 1.2 * SUBHEADING, BOLD, WHITE)
    sign = Block([filled(ACCENT, polygon(HOUSE_SIGN)), figure], SIGN_MM)
    width = IN_PANEL_MM - BESIDE_SIGN_MM
    name = tr("*House rule {number}.*", number=number)
    words = stack(
        prose(f"{name} {rule}", width=width), prose(why, width=width, colour=SOFT_INK), gap=0.8
    )
    return panel(beside(sign, words, BESIDE_SIGN_MM), edge=ACCENT)


def weakness() -> Block:
    """A note on what goes wrong in the designers' rules, for a kit without the house rules."""
    text = tr(
        "*A weakness of these rules.* Drawing and placing cost a turn and supply everybody, so in "
        "simulated games a player who never draws nearly always wins. If nobody draws, or somebody "
        "keeps two energy for ever, the game never ends. Play it in a generous spirit, or make "
        "the kit again with the option for house rules."
    )
    return panel(prose(text, width=IN_PANEL_MM), ground=WHITE, edge=GOLD)
