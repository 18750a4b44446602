"""A machine's sheets, guide, shopping list and terminal all speak of the files that it gets."""

import re
from functools import cache

import pytest
from kitgen.app import make
from kitgen.layouts.entagon import shopping_list
from kitgen.layouts.entagon.sheets.numbering import file_numbers
from kitgen.print.layers import layers_of
from kitgen.print.page import Text, leaves

COLOURS = {"engrave": "black", "magnets": "blue", "fold": "blue", "holes": "green", "cut": "red"}


@cache
def kit(**options):
    return make("entagon", **{"seed": 1, "ink": "low", "pick": "1", "only": "tiles"} | options)


def words(*pages):
    found = (each for page in pages for each in leaves(page.shapes) if isinstance(each, Text))
    return " ".join(" ".join(each.text for each in found).split())


@pytest.mark.parametrize(
    ("options", "numbers"),
    [
        ({"build": "pair", "pockets": True}, [1, 2, 3]),
        ({"backs": "duplex", "only": "tiles,tokens"}, [1, 3, 5]),
        ({"only": "tokens"}, [1, 2]),
        ({"backs": "duplex"}, []),
    ],
)
def test_a_silhouette_sheet_names_its_file(options, numbers, kitgen):
    product = kit(cutter="silhouette", **options)
    files = product.save("t.dxf")
    assert [file.name for file in files] == ([f"t-{each}.dxf" for each in numbers] or ["t.dxf"])
    named = [re.findall(r"File number (\d+)", words(page)) for page in product.pages()]
    assert named == [[str(page)] * (page in numbers) for page in range(1, len(named) + 1)]
    assert ("file number" in " ".join(product.lines(files))) == bool(numbers)


@pytest.mark.parametrize(
    ("cutter", "options"),
    [
        ("laser", {"build": "pair", "pockets": True}),
        ("laser", {"build": "flap"}),
        ("laser", {"build": "printed"}),
        ("silhouette", {"build": "bands"}),
    ],
)
def test_a_guide_names_the_colours_of_its_files_and_cuts_nothing_twice(cutter, options):
    product = kit(cutter=cutter, only="tiles,guide", **options)
    guide = words(*product.pages()[: -len(product.cut_sheets)])
    used = {COLOURS[name] for page in product.cut_sheets for name in layers_of(page, (), cutter)}
    assert set(re.findall(r"(?:Fill|Score|Cut) the (black|blue|green|red)", guide)) == used
    assert not re.search("[Cc]ut them out|Push the paper|or craft cutter|plywood", guide)


@pytest.mark.parametrize(
    ("options", "card", "board"),
    [
        ({"build": "pair", "pockets": True}, 2, 1),
        ({"build": "pair", "backs": "none"}, 1, 1),
        ({"build": "flap"}, 1, 1),
    ],
)
def test_a_laser_gon_has_one_layer_of_board(options, card, board):
    given = kit(cutter="laser", gons=12, only="tiles,tokens", **options).options
    tokens = len(file_numbers(given.deck, given.sheet, given.kit).tokens)
    (of_card, thin), (of_board, thick), *_ = shopping_list(given.deck, given.sheet, given.kit)
    assert "white card" in thin and "1.5 mm grey board" in thick
    assert (int(of_card.split()[0]), int(of_board.split()[0])) == (card, board + tokens)


def test_a_cricut_guide_numbers_the_middle_layer():
    product = kit(cutter="cricut", build="pair", pockets=True, only="tiles,guide")
    guide = words(*product.pages())
    assert layers_of(product.cut_sheets[2], ["holes"])
    assert "middle layer 1.5 mm grey board 3" in guide and "tokens" not in guide
    assert "scores no folds" not in guide


def test_a_laser_that_cuts_a_print_suggests_kits_that_do_too():
    guide = words(*kit(cutter="laser", layers="cut", only="guide", pick=None).pages())
    assert "--starter" in guide
    assert guide.count("--cutter laser --layers cut") == guide.count("--cutter laser")
    assert "Cut the red" in guide and "Work in this order" not in guide
