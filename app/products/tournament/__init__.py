"""`kitgen tournament`: all rounds at once, or a Swiss tournament one round at a time.

A frontend that keeps a Swiss tournament itself needs no file:

    cup = SavedTournament.begin(TournamentOptions.read({"list": names, "swiss": True}))
    cup = recorded(SavedTournament.from_json(cup.to_json()), Entries(won=("Ada", "Cy")))
    cup.facts(), RoundSheets.of(cup)
"""

from .entries import Entries, recorded
from .options import TournamentOptions
from .product import Tournament
from .round_sheets import RoundSheets
from .saved import SavedTournament

__all__ = ["Entries", "RoundSheets", "SavedTournament", "TournamentOptions", "recorded"]

PRODUCT = Tournament
