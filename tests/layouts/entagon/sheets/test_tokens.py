import numpy as np
import pytest
from ink import (
    Svg,
    paths,
    points,
)
from kitgen.generator.entagon import DeckSpec, make_deck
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


@pytest.mark.parametrize("paper", ["A3", "A4", "A5", "140x140"])
def test_the_shopping_list_counts_the_token_sheets_that_are_printed(paper):
    deck = make_deck(DeckSpec(players=4), 1)
    sheet = Sheet(Paper.named(paper))
    printed = kit_pages(deck, sheet, Kit(parts=("tokens",)))
    _, card = shopping_list(deck, sheet, Kit())[0]
    assert card.endswith(f", {len(printed)} for tokens")
