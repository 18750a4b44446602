"""The names of the simulated players, apart from their code so that `--help` loads quickly."""

from __future__ import annotations

from typing import Any

from ..checks import is_collection, refusal
from ..errors import Problem
from ..i18n import N_, translatable

BOT_NAMES = (
    translatable("random"),
    translatable("keen"),
    translatable("miser"),
    translatable("hoarder"),
    translatable("builder"),
    translatable("look-ahead"),
    translatable("staller"),
    translatable("starver"),
    translatable("banker"),
)
USUAL_BOTS = ("keen",)


def bots_problem(bots: Any, players: int) -> Problem | None:
    """`bots` must name one for all seats, or one for each."""
    way_out = N_("Use some of: {known}.")
    if not is_collection(bots) or not all(
        isinstance(bot, str) and bot in BOT_NAMES for bot in bots
    ):
        return refusal("bots", bots, way_out, known=", ".join(BOT_NAMES))
    if len(bots) in (1, players):
        return None
    cause = N_("{@bots} names {given}, and the deck is for {players} players.")
    way_out = N_("Name one for all seats, or one for each.")
    return Problem("bots", cause, way_out, code="conflict", given=len(bots), players=players)
