"""Dealing a deck: which gons get belts, and which red edges."""

from __future__ import annotations

from itertools import cycle
from random import Random

from ..checks import any_whole, instance, require
from .deck import Deck, DeckSpec
from .gon import KINDS, STARTING, Gon

GONS_PER_MIXED = 18  # one station or warp gate in so many gons also carries a belt
# How many sides a belt reaches; dealt in turn, so that every deck has all three.
BELT_REACHES = (2, 3, 1)

STARTING_KINDS = [gon.kind for gon in STARTING]


def make_deck(spec: DeckSpec, seed: int) -> Deck:
    """The deck that `spec` asks for.

    `seed` is any whole number. It turns the belts and picks which gons are red; the counts follow
    from `spec` alone.
    """
    require(instance("spec", spec, DeckSpec), any_whole("seed", seed))
    rng = Random(int(seed))
    kinds = list(STARTING_KINDS)
    for kind, count in zip(KINDS, spec.counts, strict=True):
        kinds += [kind] * (count - STARTING_KINDS.count(kind))
    belts = _deal_belts(kinds, rng)
    reds = _deal_red_edges(kinds, spec.red, rng)
    gons = [Gon(kind, belts.get(index, ()), index in reds) for index, kind in enumerate(kinds)]
    return Deck(tuple(gons), spec.players, seed)


def _spare(kinds: list[str], kind: str) -> list[int]:
    """The indices of the gons of `kind`, without the starting gons."""
    return [index for index in range(len(STARTING), len(kinds)) if kinds[index] == kind]


def _deal_belts(kinds: list[str], rng: Random) -> dict[int, tuple[int, ...]]:
    """The sides of each belt, by its gon's index: on every field, and a few stations or gates."""
    fields = _spare(kinds, "asteroids")
    carriers = _spare(kinds, "station") + _spare(kinds, "warp")
    carriers += [kinds.index("station"), kinds.index("warp")]  # starting gons, as a last resort
    mixed = max(1, len(kinds) // GONS_PER_MIXED, len(BELT_REACHES) - len(fields))
    belts = {}
    for index, reach in zip(carriers[:mixed] + fields, cycle(BELT_REACHES)):
        first = rng.randrange(3)
        belts[index] = tuple(sorted((first + step) % 3 for step in range(reach)))
    return belts


def _deal_red_edges(kinds: list[str], share: float, rng: Random) -> set[int]:
    """The indices of the red gons, shared fairly between fields and empty gons."""
    fields = _spare(kinds, "asteroids")
    empties = _spare(kinds, "empty")
    starting = {index for index, gon in enumerate(STARTING) if gon.red}
    candidates = kinds.count("asteroids") + kinds.count("empty")
    wanted = max(1, int(share * candidates + 0.5)) - len(starting)
    wanted = min(wanted, len(fields) + len(empties))
    fair_share = min(wanted, round(share * len(fields)))
    on_fields = max(fair_share, wanted - len(empties))
    return {*starting, *rng.sample(fields, on_fields), *rng.sample(empties, wanted - on_fields)}
