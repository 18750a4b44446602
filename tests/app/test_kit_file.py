from pathlib import Path
from random import Random

import pytest
from damage import damaged
from ink import (
    pdf_texts,
)
from kitgen.app.errors import BAD_INPUT
from kitgen.app.kit import plan
from kitgen.app.options import OPTIONS

KIT = """title = "Zoë's party"
paper = "Letter"
seed = 5

[[board]]
names = ["Ada", "Łucja", "Cy"]
crossings = 30

[[board]]
length = "short"
count = 2

[puzzles]
count = 1
level = "easy"

[entagon]
gons = 10
side = 70
only = "tokens"
"""


def commands(text, encoding="utf-8", **flags):
    Path("party.toml").write_bytes(text.encode(encoding))
    return {name: order.command() for name, order in plan(Path("party.toml"), flags).orders.items()}


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_flags_alone_make_both_games(kitgen):
    facts = kitgen("kit --players 3 --crossings 12 --only tiles -o k --json").json
    assert [Path(name).name for name in facts["files"]] == ["boards.pdf", "entagon.pdf"]
    assert [board["crossings"] for board in facts["boards"]] == [12] * 6 and len(
        facts["deck"]
    ) == 42


def test_a_saved_kit_file_makes_the_same_kit(kitgen, refused):
    Path("party.toml").write_text(KIT.replace("seed = 5", ""), "utf-8")
    kitgen("kit party.toml --ink low -o first --save-kit again.toml")
    kitgen("kit again.toml -o second")
    assert contents("first").keys() == {
        "boards-a.pdf",
        "boards-b.pdf",
        "puzzles.pdf",
        "entagon.pdf",
    }
    assert contents("first") == contents("second")
    assert "Łucja" in pdf_texts("first/boards-a.pdf")[0]
    assert "doesn't replace" in refused("kit --save-kit party.toml")


def test_flags_override_the_file(kitgen):
    made = commands(KIT, players=4, length="long")
    assert "--players 4 --crossings 69" in made["boards-a"] and "--names" not in made["boards-a"]
    assert "--gons 66" in made["entagon"]
    assert "--crossings 9 " in commands(KIT, crossings=9)["boards-b"]


@pytest.mark.parametrize(
    ("old", "new", "encoding"),
    [
        ("\n", "\r\n", "utf-8-sig"),
        ("\n", "\r\n", "utf-16"),
        ('paper = "Letter"', 'Paper = " letter"', "utf-8"),
        (" = ", "\u00a0=\u00a0", "utf-8"),
        ("side = 70", 'side = "7 cm"', "utf-8"),
        ("crossings = 30", 'crossings = "30"', "utf-8"),
        ("crossings = 30", "crossings = 30.0", "utf-8"),
        ('["Ada", "Łucja", "Cy"]', '"Ada, Łucja, Cy"', "utf-8"),
        ("Zoë", "Zoe\u0308", "utf-8"),
    ],
)
def test_files_as_people_save_them_give_the_same_kit(kitgen, old, new, encoding):
    assert commands(KIT.replace(old, new), encoding) == commands(KIT)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("crossings", "crosings", "'crosings' is no key here. Did you mean 'crossings'?"),
        ("[puzzles]", "[puzzle]", "Did you mean 'puzzles'?"),
        ("gons = 10", "gons = 11", "[entagon]: --gons can't be 11"),
        ("gons = 10", "crossings = 10", "doesn't apply"),
        ('"easy"', "easy", "straight double quotes"),
        ("count = 2", 'file = "../escape"', "no folder"),
        ("count = 2", 'file = "/escape"', "no folder"),
        ("count = 2", 'file = "Entagon"', "collide"),
        ("count = 2", "count = 99999", "2,000"),
        ("[puzzles]", "[[board]]\ncount = 1500\n" * 2 + "[puzzles]", "at most 2,000"),
        ("[puzzles]", "[[board]]\n" * 60 + "[puzzles]", "more than 50 parts"),
        ("[puzzles]", "#" * 100_000, "larger than"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_refused_before_anything_is_made(refused, old, new, words):
    Path("party.toml").write_text(KIT.replace(old, new), "utf-8")
    assert words in refused("kit party.toml -o k")


def test_random_damage_gives_a_plan_or_a_clear_message(kitgen):
    rng, refusals = Random(2), 0
    for _ in range(300):
        Path("f.toml").write_bytes(damaged(KIT.encode(), rng))
        try:
            plan(Path("f.toml"), {})
        except BAD_INPUT:
            refusals += 1
    assert 100 < refusals < 300


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("side", "7,5 cm"),
        ("ratio", "1:1.5:2.5:4"),
        ("paper", "300x400mm"),
        ("magnet_size", "5x2"),
        ("offset", "-1.5 2"),
        ("scale", "99.5% 1.002"),
        ("count", "1,000"),
    ],
)
def test_a_damaged_value_is_refused_or_reads_back_from_its_normal_form(name, text):
    rng, option = Random(3), OPTIONS[name]
    for attempt in range(400):
        try:
            value = option.read(
                damaged(text.encode(), rng).decode(errors="replace") if attempt else text
            )
        except BAD_INPUT:
            assert attempt
        else:
            again = option.read(option.spell(value))
            assert option.spell(again) == option.spell(value)
