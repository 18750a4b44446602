from pathlib import Path
from random import Random

import pytest
from damage import damaged
from ink import (
    pdf_texts,
)
from kitgen.app import InputError, make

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
    parts = make("kit", file="party.toml", **flags).parts
    return {name: part.command for name, part in parts.items()}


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
        ("gons = 10", "gons = 11", "[entagon]: gons can't be 11"),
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
            make("kit", file="f.toml")
        except InputError:
            refusals += 1
    assert 100 < refusals < 300


def test_all_of_a_files_mistakes_are_reported_together_under_its_own_names(kitgen):
    text = KIT.replace("count = 2", "cont = 2").replace('"easy"', '"simple"')
    Path("party.toml").write_text(text, "utf-8")
    message = kitgen("kit party.toml", code=2).err
    assert "[board] number 2: 'cont' is no key" in message
    assert "[puzzles]: level can't be 'simple'" in message


def test_the_way_out_is_a_key_for_a_value_in_the_file_and_a_flag_for_a_flag(refused):
    Path("party.toml").write_text(KIT.replace("gons = 10", "gons = 11"), "utf-8")
    assert "works is gons = 12." in refused("kit party.toml")
    assert "works is --gons 14." in refused("kit party.toml --gons 13")


def test_a_part_that_has_none_of_the_formats_is_refused(refused):
    Path("party.toml").write_text('formats = ["json"]\n[puzzles]\n')
    assert "[puzzles]: formats names no format that this part has" in refused("kit party.toml")


def test_a_saved_kit_file_keeps_any_title(kitgen):
    title = 'Ann\'s "big" \\ cup #1'
    kitgen("kit --count 1 --crossings 8 --only rules --save-kit -o k --title", title)
    assert make("kit", file="k/kit.toml").parts["boards"].options.title == title


@pytest.mark.parametrize(
    ("text", "way_out"),
    [
        ("[board]\nseed = 1\n[board]\nseed = 2\n", "[[board]]"),
        ("landscape = True\n", "small letters"),
        ("seed = 1\nseed = 2\n", "twice"),
        ("paper = A4\n", "double quotes"),
        ('formats = ["pdf", "docx"]\n', "For 'docx'"),
    ],
)
def test_each_kind_of_slip_gets_its_own_way_out(refused, text, way_out):
    Path("k.toml").write_text(text)
    assert way_out in refused("kit k.toml")


def test_a_flag_that_no_part_takes_is_named(kitgen):
    report = kitgen("kit --count 1 --crossings 8 --only tokens --level easy --json").json
    assert any("takes --level" in warning for warning in report["warnings"])


def test_a_key_of_thousands_of_parts_is_refused(refused):
    Path("k.toml").write_text("a." * 40_000 + "a = 1")
    assert "dots in line 1" in refused("kit k.toml")
