"""Who goes first at each table, and who follows."""

from __future__ import annotations

from collections import Counter, defaultdict
from itertools import chain

Tables = list[list[int]]


def in_order_of_play(rounds: list[Tables]) -> tuple[tuple[tuple[int, ...], ...], ...]:
    """The same tables, with the first move shared as evenly as they allow.

    Behind the first player, those who have had the latest seats so far come earliest.
    """
    openers = iter(_openers(list(chain(*rounds))))
    lateness = Counter[int]()

    def ordered(table: list[int]) -> tuple[int, ...]:
        opener = next(openers)
        others = sorted(set(table) - {opener}, key=lambda entrant: (-lateness[entrant], entrant))
        lateness.update({entrant: place for place, entrant in enumerate(others, 1)})
        return opener, *others

    return tuple(tuple(map(ordered, tables)) for tables in rounds)


def _openers(games: Tables) -> list[int]:
    """The first player of each game, shared as evenly as possible.

    Each new game goes to the entrant who has opened fewest, if need be by passing earlier games
    along a chain of entrants. That is an optimal semi-matching, built by augmenting paths.
    """
    openers: list[int] = []
    opened: defaultdict[int, list[int]] = defaultdict(list)  # each entrant's games
    entrants = set(chain(*games))
    fewest = 0
    for game in range(len(games)):
        if all(len(opened[entrant]) > fewest for entrant in entrants):
            fewest += 1
        offers = _offers(game, games, opened, fewest)
        taker = min(offers, key=lambda entrant: len(opened[entrant]))
        openers.append(taker)
        while (handed := offers[taker]) != game:
            giver = openers[handed]
            opened[giver].remove(handed)
            opened[taker].append(handed)
            openers[handed] = taker
            taker = giver
        opened[taker].append(game)
        openers[game] = taker
    return openers


def _offers(game: int, games: Tables, opened: dict[int, list[int]], fewest: int) -> dict[int, int]:
    """Those whom a chain of handovers from `game` reaches, each with the game that they would open.

    It ends early at somebody who opens only `fewest` games, since nobody is a better choice.
    """
    offers: dict[int, int] = {}
    queue = [game]
    for offered in queue:
        for entrant in games[offered]:
            if entrant in offers:
                continue
            offers[entrant] = offered
            if len(opened[entrant]) == fewest:
                return offers
            queue += opened[entrant]
    return offers
