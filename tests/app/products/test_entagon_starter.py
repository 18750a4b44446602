"""The starter kit, and how it grows."""

import re
import shlex
from pathlib import Path

import pytest
from ink import Svg, pdf_texts
from kitgen.app import make
from kitgen.generator.entagon import Build, DeckSpec, make_deck, playtest
from kitgen.generator.entagon.deck import MINUTES_PER_GON, STARTER_GONS
from kitgen.generator.entagon.starter import starter_deck


def gons_in(files):
    found = (each for file in files if file.endswith(".svg") for each in Svg(file).by_class("gon"))
    return sorted((int(each.get("id").removeprefix("gon-")), each.get("class")) for each in found)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_is_built_in_45_minutes_and_played_for_10_or_more(players):
    full = make_deck(DeckSpec(players), 5)
    deck = starter_deck(full)
    assert Build("bands").method.effort(len(deck.gons)).minutes <= 45
    for each in (deck, full):
        minutes = playtest(each, games=20).median_minutes
        assert minutes >= 10
        assert MINUTES_PER_GON * len(each.gons) == pytest.approx(minutes, rel=0.3)


@pytest.mark.parametrize("gons", [10, 24, 26, 42, 66, 180])
@pytest.mark.parametrize("ratio", [DeckSpec.ratio, (1, 1, 1, 7), (1, 1, 6, 2)])
def test_the_starter_of_any_deck_can_be_played_to_its_end(gons, ratio):
    deck = starter_deck(make_deck(DeckSpec(2, gons, ratio), gons))
    assert len(deck.gons) == min(gons, STARTER_GONS[2])
    assert any(gon.asteroid_sides for gon in deck.gons if gon.kind in ("station", "warp"))


@pytest.mark.parametrize(("flag", "build"), [("", "bands"), ("--build flap", "flap")])
def test_the_printed_command_makes_just_the_gons_that_are_missing(kitgen, flag, build):
    line = "entagon --seed 4 --ink low --only tiles --json"
    full = gons_in(kitgen(f"{line} --build {build} -o full.svg").json["files"])
    first = kitgen(f"{line} --starter {flag} -o first.svg").json
    kitgen(f"entagon --seed 4 --ink low --starter {flag} -o kit.pdf")
    contents = pdf_texts("kit.pdf")[1].replace("\\ ", "")
    command = re.search(r"rules are the same: kitgen (.*?--paper \S+)", contents)[1]
    rest = kitgen("", *shlex.split(command), "-o", "rest.svg", "--json").json
    assert len(gons_in(first["files"])) == len(first["deck"]) == STARTER_GONS[2]
    assert sorted(gons_in(first["files"]) + gons_in(rest["files"])) == full
    again = kitgen("print kit.pdf --grow -o d.json --json").json
    assert again["printed_gons"] == rest["printed_gons"]
    assert again["shopping_list"] == rest["shopping_list"]
    assert bool(rest["magnets"]) == (build == "flap") and not any(rest["tokens"].values())


def test_a_starter_stays_one_in_saved_files_and_kit_files(kitgen):
    made = kitgen("entagon --starter --seed 2 -o s.json --json").json
    stem = make("entagon", starter=True, seed=2).about.stem
    assert stem == f"entagon-2p-{STARTER_GONS[2]}-seed2-starter"
    printed = kitgen("print s.json -o again.json --json").json
    assert (printed["deck"], printed["command"]) == (made["deck"], made["command"])
    assert kitgen("playtest entagon s.json --games 2 --json").json["gons"] == STARTER_GONS[2]
    Path("k.toml").write_text("seed = 2\nformats = ['json']\n[entagon]\nstarter = true\n")
    kit = kitgen("kit k.toml --save-kit again.toml --json").json
    assert kitgen("kit again.toml --json").json["deck"] == kit["deck"] == made["deck"]


def test_only_a_known_deck_with_gons_to_spare_can_grow(refused):
    assert "--grow needs to know the deck" in refused("entagon --grow")
    assert "all of its gons" in refused("entagon --grow --gons 20 --seed 1")
    assert "--pick" in refused("entagon --grow --pick 3 --seed 1")
    Path("k.toml").write_text("[entagon]\ngrow = true\n")
    assert "needs to know the deck" in refused("kit k.toml")
