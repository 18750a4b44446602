import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from kitgen.generator import GameError
from kitgen.generator.entagon import DeckSpec, make_deck

KINDS = ("warp", "station", "asteroids", "empty")


def assert_playable(deck, gons, ratio):
    assert len(deck.gons) == gons
    for kind, part in zip(KINDS, ratio, strict=True):
        assert abs(deck.count(kind) - gons * part / sum(ratio)) < 1
    starting = [(gon.kind, gon.red) for gon in deck.gons[:4]]
    assert starting == [("warp", False), ("station", False), ("empty", False), ("empty", True)]
    assert any(gon.asteroid_sides and gon.kind in ("warp", "station") for gon in deck.gons)
    assert {len(gon.asteroid_sides) for gon in deck.gons} == {0, 1, 2, 3}
    assert all(
        bool(gon.asteroid_sides) == (gon.kind == "asteroids")
        for gon in deck.gons
        if gon.kind in KINDS[2:]
    )
    reds = Counter(gon.kind for gon in deck.gons if gon.red)
    assert reds.keys() <= set(KINDS[2:])
    assert abs(reds.total() - (deck.count("empty") + deck.count("asteroids")) / 4) <= 0.5


def test_every_size_gives_a_playable_deck_in_the_designers_ratio():
    for gons in range(10, 181, 2):
        assert_playable(make_deck(DeckSpec(2, gons), gons), gons, (1, 1.5, 2.5, 4))
    assert DeckSpec(2, 36).counts == (4, 6, 10, 16)


@given(st.integers(5, 90), st.tuples(*[st.integers(0, 20)] * 4).filter(any))
def test_any_ratio_gives_a_playable_deck_or_names_one_that_does(half, ratio):
    try:
        spec = DeckSpec(2, 2 * half, ratio)
    except GameError as error:
        nearest = re.search(r"works is ratio='([0-9:]+)'", error.problems[0].way_out)[1]
        ratio = tuple(map(int, nearest.split(":")))
        spec = DeckSpec(2, 2 * half, ratio)
    assert_playable(make_deck(spec, half), 2 * half, ratio)


@pytest.mark.parametrize(
    ("players", "gons", "nearest"), [(2, 35, 36), (2, 8, 10), (4, 10, 12), (2, 181, 180)]
)
def test_a_wrong_size_names_the_nearest(players, gons, nearest):
    with pytest.raises(GameError, match=f"works is gons={nearest}"):
        DeckSpec(players, gons)
