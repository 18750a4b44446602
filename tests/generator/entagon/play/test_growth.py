from kitgen.generator.entagon import DeckSpec, make_deck
from kitgen.generator.entagon.play.growth import universe_growth


def test_a_universe_grows_from_the_starting_gons():
    moments = universe_growth(make_deck(DeckSpec(), 1), seed=1).moments
    assert (moments[0].turn, sorted(moments[0].gons)) == (0, [0, 1, 2, 3])
    sizes = [len(moment.gons) for moment in moments]
    assert len(sizes) == 4 and sizes == sorted(set(sizes))
