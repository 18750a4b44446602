"""The short rules, the facts and the credit that are printed with a board.

The sentences that belong to one variant stand in its `Variant` record.
"""

from __future__ import annotations

from ...generator.checks import one_of, require
from ...generator.entanglement import Board
from ...generator.entanglement.play.variants import VARIANTS
from ..i18n import dotted, tr, tr_plural, translatable
from .blank import Blank

CREDIT = translatable("Entanglement is a game by Alain Bellon.")
OWN_START = translatable("Take a pen of your own colour, and stand on your start; 1 begins.")
FREE_START = translatable(
    "Take a pen of your own colour, and ring a crossing of your own on the outline."
)
LIMITS = translatable("Crossings may be shared. A curl back to the same crossing is no move.")
END = translatable("*If you can't move on your turn, you are out. The last player left wins.*")
SCREEN_END = translatable("If you can't move on your turn, you are out. The last player left wins.")
ROTATE = translatable("*Seats matter here: play a round from each seat.*")


def board_facts(board: Board | Blank) -> str:
    """The players, the crossings and the variant, in one line."""
    return dotted(
        tr_plural("{count} player", "{count} players", board.players),
        tr_plural("{count} crossing", "{count} crossings", board.crossings),
        _sentences(board.rules.title),
    )


def seats_matter(board: Board | Blank) -> bool:
    """Whether the players should take turns in each seat."""
    return not board.fair or board.rules.fair_from is None


def sheet_rules(board: Board | Blank) -> str:
    """All that the players of `board` need to know, as one paragraph with `*stars*` for bold."""
    variant = board.rules
    return _sentences(
        OWN_START if board.starts else FREE_START,
        variant.turn_rule,
        LIMITS,
        END,
        variant.extra_rule,
        ROTATE if seats_matter(board) else "",
    )


def screen_rules(variant_name: str) -> str:
    """The rules of that variant for a game on the screen, as plain text."""
    require(one_of("variant", variant_name, VARIANTS))
    variant = VARIANTS[variant_name]
    return _sentences(variant.screen_turn_rule, LIMITS, SCREEN_END, variant.screen_extra_rule)


def _sentences(*messages: str) -> str:
    """`messages`, translated and joined. gettext would turn an empty one into its header."""
    return " ".join(tr(message) for message in messages if message)
