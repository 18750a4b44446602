import json
import shlex
import shutil
import unicodedata
from pathlib import Path
from random import Random

import pytest
from damage import damaged
from kitgen.app import InputError, load, make
from kitgen.app.files.delivery import Delivery
from kitgen.app.products.tournament import Entries, RoundSheets, SavedTournament, recorded
from legibility import runs

ROOT = Path(__file__).parents[3]
SAMPLE = ROOT / "tests/samples/tournaments/cup-v1.json"
NAMES = ["Ada Ek", "Ben Ito", "Zoë O’Neil", "Ben Ito", "Işık Ay", "Di {x} Oak", "Eve Łuk", "Al Wu"]
START = "tournament class.txt --swiss --seed 1"


def texts(path):
    return [" ".join(run.text for run in page) for page in runs(path)]


def firsts(facts):
    return [table["names"][0] for table in facts["tables"] if not table["friendly"]]


def won(names):
    return [f"--won={name}" for name in names]


@pytest.fixture
def class_list(kitgen):
    Path("class.txt").write_text("\n".join(["Name", *NAMES]), "utf-8")


@pytest.fixture
def first(kitgen, class_list):
    return kitgen(f"{START} --blank -o cup.json --json").json


def test_a_tournament_goes_from_the_list_to_a_certificate_for_everybody(kitgen, class_list):
    line = f"{START} --rounds 2 --crossings 10 --starts free --per-page 4"
    facts = kitgen(f"{line} -o cup.json -o r1.pdf --json").json
    seating, boards, rules = texts("r1.pdf")
    assert all(name in seating and name in boards for name in facts["entrants"])
    assert "How to play" in rules
    assert len(load("r1.pdf").all) == 4
    facts = kitgen("next-round cup.json --json", *won(firsts(facts))).json
    assert (facts["files"], facts["round"], facts["champion"]) == (["cup-round-2.pdf"], 2, None)
    facts = kitgen("next-round cup.json --json -o final.pdf", *won(firsts(facts))).json
    final, *friendly = facts["tables"]
    assert facts["final"] and not final["friendly"] and all(each["friendly"] for each in friendly)
    assert (final["crossings"], final["fair"], friendly[0]["crossings"]) == (30, True, 10)
    standings, _, board, _ = texts("final.pdf")
    assert {name for name in facts["entrants"] if name in standings} == set(final["names"])
    assert {name for name in facts["entrants"] if name in board} == set(final["names"])
    assert not any("next-round" in page or "--swiss" in page for page in texts("final.pdf"))
    facts = kitgen("next-round cup.json --json -o end.pdf", *won(final["names"][1:])).json
    assert (facts["tables"], facts["champion"]) == ([], final["names"][1])
    standings, *certificates = texts("end.pdf")
    named = [[name for name in set(NAMES) if name in page] for page in certificates]
    assert sorted(named) == sorted([name] for name in NAMES) and "(" not in "".join(certificates)
    assert named[0][0] in facts["champion"] and facts["champion"] in standings
    assert "is over" in kitgen("next-round cup.json", *won(final["names"][:1]), code=2).err


def test_all_that_is_wrong_is_told_at_once_and_no_file_changes(kitgen, first):
    before = Path("cup.json").read_bytes()
    one, two, *_ = (table["names"] for table in first["tables"])
    typed = [*won([*one, two[0], "Nobody Atall", "ben ito"]), "--absent=Ada Eck", "--join=al wu"]
    typed += won(["Isik", "Luk", "Ada Ek, Al Wu"])
    message = kitgen("next-round cup.json --correct 1:Ada", *typed, code=2).err
    for words in (
        "Table 1 of round 1 has more than one winner",
        "lacks the winners of \n    table 3 (",
        "),\n    table 4 (",
        "“Isik”. Did you mean “Işık Ay”?",
        "“Luk”. Did you mean “Eve Łuk”?",
        "“Ada Ek, Al Wu”. Give one name at a time",
        "Nobody in this tournament is called “Nobody Atall”",
        "More than one player is called “ben ito”. Did you mean “Ben Ito (1)” / “Ben Ito (2)”?",
        "“Ada Eck”. Did you mean “Ada Ek”?",
        "“Ada”. Did you mean “Ada Ek”?",
        "Al Wu is playing already",
        "Round 1 has no results to correct",
    ):
        assert words in message
    assert Path("cup.json").read_bytes() == before and not list(Path().glob("*.pdf"))
    assert "--again" in kitgen("next-round cup.json", code=2).err


def test_names_match_as_people_type_them(first):
    cup = SavedTournament.load(Path("cup.json"))
    typed = [unicodedata.normalize("NFD", " zoë  o'neil"), "BEN ITO(2)", "IŞIK AY", "Ａl\u00a0Wu"]
    facts = recorded(cup, Entries(absent=typed, again=True)).facts()
    assert facts["absent"] == ["Zoë O’Neil", "Ben Ito (2)", "Işık Ay", "Al Wu"]


def test_a_round_is_reseated_and_the_other_tables_keep_their_boards(kitgen, refused, first):
    away = first["tables"][1]["names"][0]
    facts = kitgen("next-round cup.json --again --json --absent", away, "--join", "Jo New").json
    assert facts["changed_tables"] == [2] and "Jo New" in facts["tables"][1]["names"]
    assert [facts["tables"][n] for n in (0, 2, 3)] == [first["tables"][n] for n in (0, 2, 3)]
    assert "has no game in round 1" in refused("next-round cup.json", *won([*firsts(facts), away]))
    result = kitgen("next-round cup.json --join", away + "x", *won(firsts(facts)))
    assert f"{away}x is a new name" in result.out and "If that was a slip" in result.err
    assert "kitgen next-round cup.json --won" in result.out


def test_it_names_the_page_to_print_again(kitgen, class_list):
    line = f"{START} --crossings 7 --starts free --per-page 2 -o cup.json --json"
    second = kitgen("next-round cup.json -o cup.json --json", *won(firsts(kitgen(line).json))).json
    away = [second["tables"][2]["names"][0], *second["tables"][0]["names"]]
    flags = [f"--absent={name}" for name in away]
    out = kitgen("next-round cup.json --again -o r.pdf --join Jo", *flags).out
    assert "Print table 3 again: page 4.\nTable 1 is no longer used." in out
    assert "Round 2, table 3" in texts("r.pdf")[3] and "Jo" in texts("r.pdf")[3]


def test_a_name_is_mended_and_a_slip_drops_out(kitgen, refused):
    shutil.copy(SAMPLE, "cup.json")
    line = "next-round cup.json -o cup.json"
    kitgen(f"{line} --again --join Olivier")
    assert "  Absent: Hal Wu\n" in kitgen(f"{line} --again --absent Olivier").out
    before = Path("cup.json").read_text("utf-8")
    assert "now called Ben I." in kitgen(line, "--rename", "ben ito (1) = Ben I.").out
    assert Path("cup.json").read_text("utf-8") == before.replace("Ben Ito (1)", "Ben I.")
    for typed, words in (
        ("Ada Ek=cy roe", "already"),
        ("Ada Ek=", "empty"),
        ("Ada", "the new one"),
    ):
        assert words in refused(line, "--rename", typed)
    kitgen(line, "--rename", "Ada Ek=Olivier")
    roll = SavedTournament.load(Path("cup.json")).roll
    assert roll[0] == "Olivier" and "Ada Ek" not in roll


def test_a_correction_moves_the_point_and_no_table(kitgen, first):
    second = kitgen("next-round cup.json --json", *won(firsts(first))).json
    wrong, right = first["tables"][0]["names"]
    facts = kitgen("next-round cup.json --json --correct", f"1:{right}").json
    leaders = [leader["name"] for leader in facts["leaders"]]
    assert right in leaders and wrong not in leaders and facts["tables"] == second["tables"]


def test_results_are_never_lost_or_recorded_twice(refused, first):
    one, stale = (make("next-round", saved="cup.json", won=firsts(first)) for _ in range(2))
    one.save("a.pdf")
    one.save("b.pdf")
    facts = SavedTournament.load(Path("cup.json")).facts()
    assert facts["round"] == 2 and Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
    make("next-round", saved="cup.json", won=firsts(facts)).save()
    with pytest.raises(InputError, match="has changed since"):
        stale.save("c.pdf")
    assert "would be lost" in refused(f"{START} --blank -o cup.json")


def test_if_the_sheets_cannot_be_written_nothing_is_recorded(kitgen, first, monkeypatch):
    before, add = Path("cup.json").read_bytes(), Delivery.add

    def until_the_disk_is_full(delivery, files):
        add(delivery, files)
        if Path("r2.pdf") in delivery.paths:
            raise OSError("No space left")

    monkeypatch.setattr(Delivery, "add", until_the_disk_is_full)
    kitgen("next-round cup.json -o r2.pdf", *won(firsts(first)), code=1)
    assert Path("cup.json").read_bytes() == before and not Path("r2.pdf").exists()


def test_it_is_always_saved_and_its_first_footer_makes_that_sheet(kitgen, refused, class_list):
    Path("out").mkdir()
    Path("out/tournament-8-seed1.json").write_text("mine")
    made = kitgen(f"{START} --blank -o out/a.pdf --json").json
    assert Path(made["files"][0]) == Path("out/tournament-8-seed1-2.json")
    kitgen("", *shlex.split(made["command"])[1:], "-o", "b.pdf")
    assert Path("out/a.pdf").read_bytes() == Path("b.pdf").read_bytes()
    Path("kit.toml").write_text('[tournament]\nlist = "class.txt"\nswiss = true\nblank = true\n')
    kitgen("kit kit.toml -o kit")
    assert kitgen("next-round kit/tournament.json --again --json").json["round"] == 1
    assert "Add --swiss" in refused("tournament class.txt -o t.json")


@pytest.mark.parametrize("option", ["from", "shape"])
def test_the_file_alone_carries_a_drawing_or_a_shape(kitgen, option):
    shutil.copy(ROOT / "examples/doodle.svg", "from.svg")
    egg = '<svg xmlns="http://www.w3.org/2000/svg"><ellipse cx="50" cy="60" rx="40" ry="50"/></svg>'
    Path("shape.svg").write_text(egg)
    given = {option: f"{option}.svg", "list": ["Ada", "Ben"], "starts": "free", "seed": 1}
    make("tournament", swiss=True, **given).save("cup.json", "a.pdf")
    Path(f"{option}.svg").unlink()
    RoundSheets.of(SavedTournament.from_json(Path("cup.json").read_bytes())).save("b.pdf")
    assert load("a.pdf").pieces == load("b.pdf").pieces


def test_a_file_that_it_names_is_sought_beside_it_and_never_from_bytes(kitgen, first):
    kitgen("translation --lang de -o mine.po")
    record = json.loads(Path("cup.json").read_bytes())
    for place in ("D:\\School\\mine.po", str(Path("mine.po").resolve())):
        record["options"]["lang"] = place
        Path("cup.json").write_text(json.dumps(record))
        assert SavedTournament.load(Path("cup.json")).options.lang.endswith("mine.po")
        sent = SavedTournament.from_json(Path("cup.json").read_bytes())
        assert sent.options.lang == "en" and "mine.po, which isn't here" in sent.lost[0].cause


def test_each_command_says_where_the_other_kind_of_file_goes(refused):
    assert "kitgen next-round" in refused("print", SAMPLE)
    assert "kitgen next-round" in refused("solve", SAMPLE)
    assert "kitgen print" in refused("next-round --again", SAMPLE.parents[1] / "board-v1.json")


def test_the_sample_opens_and_is_saved_as_it_was():
    then, now = json.loads(SAMPLE.read_bytes()), json.loads(SavedTournament.load(SAMPLE).to_json())
    assert now | {"made_by": ""} == then | {"made_by": ""}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('    "Ada Ek",\n', "", "“Ada Ek” stands in a round, but not among the entrants"),
        ('"winner": "', '"winner": null, "was": "', "Table 1 of round 1 has no winner"),
        ('    "Hal Wu"\n  ]', "  ]", "Round 2 doesn't seat those who should"),
        ('"version": 1', '"version": 2', "Update kitgen"),
        ('"options": {', '"options": {"from": "a.svg", ', "There is no option 'from'"),
    ],
)
def test_an_edited_file_is_refused_with_the_cause(refused, old, new, words):
    Path("cup.json").write_text(SAMPLE.read_text("utf-8").replace(old, new, 1), "utf-8")
    assert words in refused("next-round cup.json --again")


def test_a_damaged_file_is_refused_or_can_be_played_on():
    rng, refusals = Random(1), 0
    for _ in range(150):
        try:
            cup = SavedTournament.from_json(damaged(SAMPLE.read_bytes(), rng))
        except InputError:
            refusals += 1
            continue
        assert recorded(cup, Entries(won=firsts(cup.facts()))).swiss.played[1:]
    assert refusals > 100
