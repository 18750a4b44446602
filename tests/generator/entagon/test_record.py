import pytest
from kitgen.generator import GameError
from kitgen.generator.entagon import DeckSpec, make_deck
from kitgen.generator.entagon.record import deck_from_record, gon_records

DECK = make_deck(DeckSpec(3, 18), 5)


def saved():
    return {"players": 3, "seed": 5, "deck": gon_records(DECK)}


def test_a_saved_deck_is_the_same_deck():
    assert deck_from_record(saved()) == DECK


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"kind": "moon"}, "Gon 18 is of the unknown kind 'moon'."),
        ({"kind": "{@gons}"}, "Gon 18 is of the unknown kind '{@gons}'."),
        (
            {"asteroid_sides": [3]},
            "The belt of gon 18 should reach some of the sides 0, 1 and 2.",
        ),
        ({"asteroid_sides": [1]}, "The belt of gon 18 contradicts its kind."),
        (
            {"red": "yes"},
            'The entry of gon 18 can\'t be read. The field "red" should be true or false.',
        ),
    ],
)
def test_a_bad_gon_is_named_by_its_number_on_paper(change, cause):
    record = saved()
    record["deck"][-1] |= change
    with pytest.raises(GameError) as refusal:
        deck_from_record(record)
    assert refusal.value.problems[0].cause == cause


def test_several_bad_gons_are_reported_together():
    record = saved()
    record["deck"][4]["kind"] = record["deck"][8]["kind"] = "moon"
    with pytest.raises(GameError, match=r"(?s)Gon 5 .*Gon 9 "):
        deck_from_record(record)
