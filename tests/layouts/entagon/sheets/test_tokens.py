import numpy as np
import pytest
from ink import (
    Svg,
    paths,
    points,
)
from kitgen.generator.entagon import DeckSpec, make_deck
from kitgen.generator.entagon.rules import HOUSE
from kitgen.generator.entagon.tokens import TOKENS
from kitgen.layouts import Sheet
from kitgen.layouts.entagon import Kit, kit_pages, shopping_list
from kitgen.print import Paper


def test_the_tokens_on_the_sheet_are_those_promised(kitgen):
    promised = kitgen("entagon --players 4 --only tokens --paper A4 -o t.svg --json").json["tokens"]
    svg = Svg("t.svg")
    for kind in ("energy", "raw"):
        values = [int(token.get("class")[-1]) for token in svg.by_class(kind)]
        assert values.count(1) >= 4 * 4 and 5 * values.count(5) + 4 >= promised[kind]
    plates = [paths(ship)[0] for ship in svg.by_class("ship")]
    assert (
        len({plate.get("fill") for plate in plates})
        == len({(len(points(p)), np.ptp(points(p).real).round()) for p in plates})
        == 4
    )
    assert len(svg.by_class("card")) == 4


@pytest.mark.parametrize("flags", ["--paper Letter", "--bleed 3mm", "--paper A6 --side 40"])
@pytest.mark.parametrize(("rules", "count"), [("house", 1), ("original", 0)])
def test_rules_that_count_rounds_have_a_track_and_a_marker(kitgen, flags, rules, count):
    line = f"entagon --only tokens --ink low --rules {rules} {flags} -o t.svg --json"
    sheets = [Svg(file) for file in kitgen(line).json["files"]]
    tracks = [track for sheet in sheets for track in sheet.by_class("track")]
    assert len(tracks) == sum(len(sheet.by_class("marker")) for sheet in sheets) == count
    assert sum(len(sheet.by_class("token")) for sheet in sheets) == 2 * sum(TOKENS.values())
    for track in tracks:
        numbers = [int(text) for each in track.iter() if (text := each.get("aria-label"))]
        assert numbers == list(range(HOUSE.last_rounds, 0, -1))


@pytest.mark.parametrize("paper", ["A3", "A4", "A5", "140x140"])
def test_the_shopping_list_counts_the_token_sheets_that_are_printed(paper):
    deck = make_deck(DeckSpec(players=4), 1)
    sheet = Sheet(Paper.named(paper))
    printed = kit_pages(deck, sheet, Kit(parts=("tokens",)))
    _, card = shopping_list(deck, sheet, Kit())[0]
    assert card.endswith(f", {len(printed)} for tokens")
