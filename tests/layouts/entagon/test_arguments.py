"""Entagon's public types and functions, given what they don't expect."""

import math
from collections import Counter
from dataclasses import fields

import numpy as np
import pytest
from kitgen.generator import GameError
from kitgen.generator.entagon import Build, Deck, DeckSpec, Gon, Playtest, make_deck, playtest
from kitgen.generator.entagon.play.advice import objections
from kitgen.generator.entagon.play.game import Game
from kitgen.generator.entagon.play.growth import universe_growth
from kitgen.generator.entagon.record import deck_from_record, gon_records
from kitgen.layouts import Sheet
from kitgen.layouts.entagon import Kit, kit_pages, playtest_page, shopping_list
from kitgen.layouts.entagon.assembly import check_fit
from kitgen.layouts.entagon.booklets.report import findings
from kitgen.print import Printer, PrintError

OUR_ERRORS = (GameError, PrintError)
SINGLE_JUNK = (None, "x", "{x}", -1, 1.5, math.nan, math.inf, 10**5000, True, [], {}, object())
ARRAYS = (np.array(1), np.zeros((4, 2)))
JUNK = (*SINGLE_JUNK, *ARRAYS, *([junk] for junk in SINGLE_JUNK), *([junk] * 4 for junk in ARRAYS))

SPEC = DeckSpec(2, 10)
DECK = make_deck(SPEC, 1)
RESULT = playtest(DECK, games=2)
SHEET = Sheet()
KIT = Kit(ink="low", parts=("tiles",), pick=(1,))
TO_PRINT = {"deck": DECK, "sheet": SHEET, "kit": KIT}


def values(thing):
    return {field.name: getattr(thing, field.name) for field in fields(thing)}


def printed(deck=DECK, kit=KIT):
    return kit_pages(deck, SHEET, kit), shopping_list(deck, SHEET, kit)


# Each call, and good arguments for it. What a type accepts must also be fit for use.
CALLS = {
    "Gon": (lambda **given: hash(Gon(**given)), values(Gon("warp", (0,)))),
    "Deck": (lambda **given: printed(deck=Deck(**given)), values(DECK)),
    "Deck.count": (DECK.count, {"kind": "warp"}),
    "DeckSpec": (lambda **given: make_deck(DeckSpec(**given), 1), values(SPEC)),
    "Build": (lambda **given: printed(kit=Kit(Build(**given))), values(Build())),
    "Build.magnets_needed": (Build().magnets_needed, {"gons": 10, "ships": 2}),
    "Playtest": (lambda **given: findings(Playtest(**given)), values(RESULT)),
    "Playtest.add": (Playtest(2).add, {"other": RESULT}),
    "Playtest.record": (Playtest(2).record, {"game": Game.begin(DECK)}),
    "Kit": (lambda **given: printed(kit=Kit(**given)), values(KIT)),
    "make_deck": (make_deck, {"spec": SPEC, "seed": 1}),
    "playtest": (playtest, {"deck": DECK, "games": 1, "seed": 1, "first": 0}),
    "objections": (objections, {"deck": make_deck(DeckSpec(), 1), "rules": "house"}),
    "universe_growth": (universe_growth, {"deck": DECK, "seed": 1}),
    "gon_records": (gon_records, {"deck": DECK}),
    "deck_from_record": (
        deck_from_record,
        {"record": {"players": 2, "seed": 1, "deck": gon_records(DECK)}},
    ),
    "kit_pages": (kit_pages, TO_PRINT),
    "shopping_list": (shopping_list, TO_PRINT),
    "check_fit": (check_fit, TO_PRINT),
    "findings": (findings, {"result": RESULT}),
    "playtest_page": (
        playtest_page,
        {"deck": DECK, "result": RESULT, "sheet": SHEET, "seed": 1, "growth": None},
    ),
}


@pytest.mark.parametrize("name", CALLS)
def test_junk_in_any_argument_works_or_raises_one_of_our_errors(name):
    call, good = CALLS[name]
    call(**good)
    for argument in good:
        for junk in JUNK:
            try:
                call(**good | {argument: junk})
            except OUR_ERRORS as error:
                for problem in error.problems:
                    assert problem.cause and "--" not in problem.worded()


REFUSALS = [
    (lambda: Gon("moon"), "kind"),
    (lambda: Gon("asteroids"), "asteroid_sides"),
    (lambda: Gon("empty", (0,)), "asteroid_sides"),
    (lambda: Gon("warp", (0, 0)), "asteroid_sides"),
    (lambda: Gon("warp", red="no"), "red"),
    (lambda: Deck(make_deck(DeckSpec(), 1).gons[:41], 2, 1), "gons"),
    (lambda: Deck(DECK.gons[::-1], 2, 1), "gons"),
    (lambda: Deck(DECK.gons[:4] + (Gon("empty"),) * 6, 2, 1), "gons"),
    (lambda: Deck(DECK.gons, 4, 1), "gons"),
    (lambda: Deck(DECK.gons, 5, 1), "players"),
    (lambda: DECK.count("moon"), "kind"),
    (lambda: DeckSpec(2, 42.0), "gons"),
    (lambda: DeckSpec(ratio="1234"), "ratio"),
    (lambda: DeckSpec(5, 35, (1, 2)), "players gons ratio"),
    (lambda: make_deck(SPEC, None), "seed"),
    (lambda: Build(side=math.nan), "side"),
    (lambda: Build("glue", 30, 30), "magnets side magnet_size"),
    (lambda: Build().magnets_needed(-1, 1.5), "gons ships"),
    (lambda: playtest(DECK, games=-5), "games"),
    (lambda: playtest(DECK, games=0, first=-1), "games first"),
    (lambda: Playtest(1), "players"),
    (lambda: Playtest(2, games=1, finished=2), "finished"),
    (lambda: Playtest(2, games=1, finished=1, wins=Counter({0: 24})), "wins"),
    (lambda: Playtest(3).add(RESULT), "other"),
    (lambda: Playtest(3).record(Game.begin(DECK)), "game"),
    (lambda: Kit(flip="sideways"), "flip"),
    (lambda: Kit(parts="tiles"), "parts"),
    (lambda: Kit(pick=(0,)), "pick"),
    (lambda: Kit(ink="gold", backs="glued", kerf=3), "ink backs kerf"),
    (lambda: Kit(Build("none"), printer=Printer((1, 0)), kerf=3), "kerf offset"),
    (lambda: kit_pages(DECK, SHEET, Kit(pick=(11,))), "pick"),
    (lambda: shopping_list(DECK, SHEET, Kit(Build(side=250))), "side"),
    (lambda: playtest_page(DECK, Playtest(2), SHEET), "result"),
    (lambda: playtest_page(Deck(DECK.gons, 3, 1), RESULT, SHEET), "result"),
]


@pytest.mark.parametrize(("call", "options"), REFUSALS, ids=[options for _, options in REFUSALS])
def test_nonsense_is_refused_with_every_option_at_fault_and_a_way_out(call, options):
    with pytest.raises(OUR_ERRORS) as refusal:
        call()
    problems = refusal.value.problems
    assert [problem.option for problem in problems] == options.split()
    assert all(
        problem.cause.endswith(".") and problem.way_out.endswith(".") for problem in problems
    )


def test_numpy_numbers_and_lists_stand_for_plain_numbers_and_tuples():
    one, two, ten = np.array([1, 2, 10])
    assert make_deck(DeckSpec(two, ten, np.array([1, 1.5, 2.5, 4])), one) == DECK
    assert Deck(list(DECK.gons), two, one) == DECK
    assert Gon("warp", [one], np.False_) == Gon("warp", (1,))
    assert playtest(DECK, games=two, seed=one - one) == RESULT
    assert Kit(Build(side=7 * ten), "low", parts=["tiles"], pick=range(1, 2)) == KIT


@pytest.mark.parametrize("seed", [-7, 2**80])
def test_any_whole_number_is_a_seed(seed):
    deck = make_deck(SPEC, seed)
    assert printed(deck) and playtest(deck, games=1, seed=seed).games == 1
