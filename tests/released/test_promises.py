"""What the manual of an earlier release promised still holds."""

import ast
import importlib
import inspect
import json
import re
import shlex
import shutil
import tomllib
import zlib
from functools import reduce
from pathlib import Path
from xml.etree import ElementTree

import click
import pytest
from kitgen.app import cli, load

HERE = Path(__file__).parent
SAMPLES = HERE.parent / "samples"
PROMISES = tomllib.loads((HERE / "promises.toml").read_text("utf-8"))
SEEDS = tomllib.loads((HERE / "seeds.toml").read_text("utf-8"))
API = dict(re.findall(r"^\[(.+)\]\n([^[]+)", (HERE / "api.txt").read_text("utf-8"), re.MULTILINE))
SAME_POINT_MM = 0.02  # the record keeps hundredths


@pytest.fixture
def samples(kitgen):
    """The sample files and a class list, in the folder that commands run in."""
    shutil.copytree(SAMPLES, ".", dirs_exist_ok=True)
    Path("class.txt").write_text("Ada\nBen\nCy\nDi\n", "utf-8")


def flags_of(name):
    command = cli.kitgen
    for word in name.split():
        command = command.get_command(click.Context(command), word)
    return {flag: option for option in command.params for flag in option.opts}


@pytest.mark.parametrize("command", PROMISES["flags"])
def test_a_command_keeps_its_flags(command):
    assert set(PROMISES["flags"][command].split()) - set(flags_of(command)) == set()


@pytest.mark.parametrize("flag", PROMISES["choices"])
def test_a_flag_keeps_its_choices(flag):
    offered = flags_of("kit")[flag].metavar.split("|")
    assert set(PROMISES["choices"][flag].split()) - set(offered) == set()


def has_field(value, path):
    if not path:
        return True
    if isinstance(value, list):
        return bool(value) and all(has_field(item, path) for item in value)
    return path[0] in value and has_field(value[path[0]], path[1:])


@pytest.mark.parametrize("line", PROMISES["json"])
def test_json_keeps_its_fields(kitgen, samples, line):
    report = kitgen(f"{line} --json").json
    fields = ["files", "warnings", *PROMISES["json"][line].split()]
    assert [field for field in fields if not has_field(report, field.split("."))] == []


@pytest.mark.parametrize("line", PROMISES["svg"])
def test_an_svg_keeps_its_ids_and_classes(kitgen, samples, line):
    found = set()
    for file in kitgen(f"{line} --json -o page.svg").json["files"]:
        for element in ElementTree.parse(file).iter():
            found.add(f"#{element.get('id')}")
            found.update(f".{name}" for name in element.get("class", "").split())
    assert set(PROMISES["svg"][line].split()) - found == set()


def settings(command):
    """Each flag of a command line, together with its values."""
    return {tuple(shlex.split(flag)) for flag in re.split(r"\s+(?=--)", command)}


@pytest.mark.parametrize("name", PROMISES["kits"])
def test_a_kit_file_makes_the_same_parts(kitgen, name):
    promised = PROMISES["kits"][name]
    report = kitgen("kit --json -o kit", SAMPLES / name).json
    assert set(promised["files"].split()) <= {Path(file).name for file in report["files"]}
    commands = {part["file"]: part["command"] for part in report["parts"]}
    for part, flags in promised["parts"].items():
        assert settings(flags) - settings(commands[part]) == set(), part


@pytest.mark.parametrize("file", sorted(SAMPLES.glob("*.json")), ids=lambda file: file.name)
def test_a_saved_file_keeps_its_pieces_and_their_fields(tmp_path, file):
    then = json.loads(file.read_bytes())
    now = json.loads(load(file).save(tmp_path / "copy.json").read_bytes())
    assert len(now["options"]) >= len(then["options"])  # an option may have a new name
    for field in then.keys() - {"options", "version"}:
        assert now[field] == then[field], field


@pytest.mark.parametrize(
    ("name", "build"),
    [("deck-v1", "pair"), ("deck-v1-no-magnets", "dots"), ("deck-v1-by-1.1", "bands")],
)
def test_a_saved_deck_keeps_its_build(kitgen, name, build):
    report = kitgen("print --only tokens --json -o deck.json", SAMPLES / f"{name}.json").json
    assert ("--build", build) in settings(report["command"])


def promised_parameters(entry):
    """The parameters of an entry such as `Move(segment, origin, split=False)`."""
    scope = {}
    exec(f"def entry{entry[entry.index('(') :]}: pass", scope)
    return list(inspect.signature(scope["entry"]).parameters.values())


@pytest.mark.parametrize("package", API)
def test_python_keeps_its_names_and_signatures(package):
    module = importlib.import_module(package)
    for entry in API[package].strip().splitlines():
        name = entry.removeprefix("class ").split("(")[0]
        thing = reduce(getattr, name.split("."), module)
        if entry.startswith("class "):
            bases = {base.id for base in ast.parse(f"{entry}: pass").body[0].bases}
            assert bases <= {base.__name__ for base in thing.__mro__}, entry
            continue
        now = [each for each in inspect.signature(thing).parameters.values() if each.name != "self"]
        then = promised_parameters(entry)
        assert len(now) >= len(then), entry
        for old, new in zip(then, now, strict=False):
            assert (new.name, new.kind) == (old.name, old.kind), entry
            if old.default is ...:
                assert new.default is not new.empty, entry
            elif old.default is not old.empty:
                assert new.default == old.default, entry
        assert all(added.default is not added.empty for added in now[len(then) :]), entry


@pytest.mark.parametrize("flags", SEEDS["boards"])
def test_a_seed_keeps_its_plain_classic_board(kitgen, flags):
    files = kitgen(f"board {flags} --json -o board.json").json["files"]
    for file, (walk, starts, points) in zip(files, SEEDS["boards"][flags], strict=True):
        board = json.loads(Path(file).read_bytes())
        segments = board["segments"]
        nodes = " ".join(str(segment["start"]) for segment in segments)
        assert (zlib.crc32(nodes.encode()), board["starts"]) == (walk, starts)
        thirds = [segments[len(segments) * third // 3]["cubics"] for third in range(3)]
        found = [number for cubics in thirds for number in cubics[len(cubics) // 2][:2]]
        assert found == pytest.approx(points, abs=SAME_POINT_MM)


@pytest.mark.parametrize("flags", SEEDS["decks"])
def test_a_seed_keeps_its_deck(kitgen, flags):
    gons = [
        gon["kind"][0] + "".join(map(str, gon["asteroid_sides"])) + "r" * gon["red"]
        for gon in kitgen(f"entagon {flags} --json -o deck.json").json["deck"]
    ]
    assert gons == SEEDS["decks"][flags].split()
