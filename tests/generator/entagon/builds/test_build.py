import pytest
from kitgen.generator import GameError
from kitgen.generator.entagon import Build, DeckSpec, make_deck
from kitgen.generator.entagon.builds.build import METHODS
from kitgen.generator.entagon.builds.method import Method
from kitgen.generator.entagon.builds.parts import Disc
from kitgen.generator.entagon.triangle import OUTWARD
from kitgen.layouts import Sheet
from kitgen.layouts.entagon import Kit, kit_pages, shopping_list
from kitgen.print import Document, to_pdf
from kitgen.print.page import Text, leaves


class TapedDiscs(Method):
    """A mix of parts that no listed method has."""

    name = "taped"
    summary = "a disc sunk into each side, and a bare flap"
    card = 3.0

    @property
    def flap(self):
        return self.flap_of(width=25, reach=11)

    @property
    def sunk_discs(self):
        return tuple(Disc(12 * outward, True, side) for side, outward in enumerate(OUTWARD))


def words(page):
    return " ".join(shape.text for shape in leaves(page.shapes) if isinstance(shape, Text))


def test_a_new_method_prints_a_kit_once_it_is_listed(monkeypatch):
    monkeypatch.setitem(METHODS, TapedDiscs.name, TapedDiscs)
    deck = make_deck(DeckSpec(2, 10), 1)
    kit = Kit(Build("taped"), ink="low", pockets=True, parts=("tiles", "guide"))
    pages = kit_pages(deck, Sheet(), kit)
    assert to_pdf(Document("Taped", pages)).startswith(b"%PDF")

    *guide, _, backs, middle_layer = pages
    assert sum(path.contours[0].closed for path in leaves(backs.shapes, "magnet")) == 4 * 10
    assert sum(path.contours[0].closed for path in leaves(middle_layer.shapes, "hole")) == 4 * 10
    steps = " ".join(map(words, guide))
    assert "Sink the magnets" in steps and "31 × 25 mm, true size" in steps
    assert "Add the dots" not in steps and "Tape them on" not in steps
    purchases = " ".join(" ".join(item) for item in shopping_list(deck, Sheet(), kit))
    assert all(item in purchases for item in ("3 mm grey board", "42 neodymium", "30 flaps"))


def test_each_method_needs_its_own_number_of_magnets():
    needed = [(name, Build(name).magnets_needed(gons=10, ships=2)) for name in METHODS]
    assert needed == [("flap", 42), ("pair", 72), ("dots", 0), ("bands", 0), ("printed", 32)]


def test_a_magnet_too_wide_for_its_gon_names_the_side_and_the_nearest_size():
    with pytest.raises(GameError) as refusal:
        Build(side=50, diameter=9)
    (problem,) = refusal.value.problems
    worded = problem.worded(lambda option, value: f"<{option} {value}>")
    assert "<side >" in worded and "<magnet_size 7x2>" in worded
