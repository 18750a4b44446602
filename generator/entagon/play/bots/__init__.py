"""Simulated players. `BOTS` has each under its name."""

from .banker import Banker
from .bot import Bot, RandomBot
from .keen import Keen
from .look_ahead import LookAhead
from .tricks import Builder, Hoarder, Miser, Staller, Starver

BOTS: dict[str, type[Bot]] = {
    bot.name: bot
    for bot in (RandomBot, Keen, Miser, Hoarder, Builder, LookAhead, Staller, Starver, Banker)
}
