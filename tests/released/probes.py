"""What a user or a script can see of kitgen, as plain data.

A release is pinned by recording these with that release installed:

    PYTHONPATH=tests python -m released.probes tests/released/version-X.Y.json
"""

import contextlib
import importlib
import inspect
import io
import json
import os
import re
import shlex
import shutil
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import click
from kitgen.app import cli

SAMPLES = Path(__file__).resolve().parent.parent / "samples"
PACKAGES = (
    "app",
    "generator",
    "generator.entagon",
    "generator.entanglement",
    "layouts",
    "layouts.entagon",
    "layouts.entanglement",
    "print",
)
BOARDS = (
    "--players 3 --crossings 30 --seed 7 --paper A4",
    "--players 2 --crossings 6 --seed 1 --paper A4",
    "--players 2 --crossings 30 --seed 999999999999 --paper Letter",
    "--players 4 --crossings 53 --seed 3 --paper Letter --landscape",
    "--players 3 --crossings 20 --seed 4 --paper A4 --landscape --margin 12",
    "--players 4 --crossings 120 --seed 5 --paper A4",
    "--players 2 --crossings 90 --seed 6 --paper A2 --tile A4",
    "--players 3 --crossings 42 --seed 8 --paper 300x400mm --labels --title Cup --names A,B,C",
    "--players 2 --crossings 20 --count 3 --seed 9 --paper Legal",
    "--length short --names A,B,C,D --seed 10 --paper 420x297",
    "--seed 11 --paper A4",
)
DECKS = (
    "--players 2 --gons 42 --seed 1",
    "--players 3 --gons 10 --seed 2",
    "--players 4 --gons 66 --seed 999999999999 --magnets pair",
    "--players 2 --gons 180 --seed 4 --paper Letter",
    "--players 3 --gons 48 --ratio 1:2:3:3 --seed 5",
)
REPORTS = (
    "board --crossings 12 --seed 1",
    "board --crossings 12 --seed 1 --starts free",
    "entagon --seed 1 --only tokens",
    "kit --count 1 --crossings 12 --only tokens --seed 1",
    "puzzles --count 1 --level easy --seed 1",
    "print board-v1.json",
    "print deck-v1.json --only tokens",
    "solve two.json",
    "solve two.json --budget 1",
    "playtest entanglement two.json --games 20",
    "playtest entanglement --crossings 8 --games 20",
    "playtest entagon --gons 18 --games 20",
    "calibrate",
)
DRAWINGS = (
    "board --players 4 --crossings 12 --seed 1",
    "entagon --gons 18 --seed 1 --backs fold --registration",
    "puzzles --count 1 --level easy --seed 1",
    "calibrate",
)
SAME_FLAGS = {"--build pair": "--magnets pair", "--build dots": "--magnets none"}


def kitgen(line):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        cli.run([*shlex.split(line), "--json"])
    return json.loads(out.getvalue())


def fields(value, path=""):
    """Every field in some JSON, as a path and the kind of its value."""
    if isinstance(value, dict):
        return sorted({each for key in value for each in fields(value[key], f"{path}.{key}")})
    if isinstance(value, list):
        return sorted(
            {f"{path}[]", *(each for item in value for each in fields(item, f"{path}[]"))}
        )
    kind = "number" if type(value) in (int, float) else type(value).__name__
    return [f"{path}: {kind}"]


def commands(command=cli.kitgen, path="kitgen"):
    """Every command, each of its flags with the values that it takes, and each choice."""
    context = click.Context(command)
    found = [path]
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    found += [f"{path} argument {place}" for place in range(len(arguments))]
    for flag in (each for each in command.params if isinstance(each, click.Option)):
        for name in flag.opts:
            found.append(f"{path} {name} takes {0 if flag.is_flag else flag.nargs}")
            found += [f"{path} {name} repeats"] * flag.multiple
            if "|" in (flag.metavar or ""):
                found += [f"{path} {name} {choice}" for choice in flag.metavar.split("|")]
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            found += commands(command.get_command(context, name), f"{path} {name}")
    return found


def _arguments(name, function):
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:
        return []
    found = []
    for place, parameter in enumerate(parameters):
        found.append(f"{name} argument {place} is {parameter.name}")
        if parameter.default is not parameter.empty:
            found.append(f"{name} needs no {parameter.name}")
    needed = [each.name for each in parameters if each.default is each.empty]
    return [*found, f"{name} needs only {', '.join(needed)}"]


def python_names():
    """Every public name, with its arguments and, for a class, its members."""
    found = []
    for package in PACKAGES:
        module = importlib.import_module(f"kitgen.{package}")
        for short in module.__all__:
            name, thing = f"{package}.{short}", getattr(module, short)
            found += [name, *_arguments(name, thing)]
            if not inspect.isclass(thing):
                continue
            found += [f"{name} is a {base.__name__}" for base in thing.__mro__[1:]]
            for member in (each for each in dir(thing) if not each.startswith("_")):
                found.append(f"{name}.{member}")
                value = getattr(thing, member)
                if inspect.isfunction(value) or inspect.ismethod(value):
                    found += _arguments(f"{name}.{member}", value)
    return found


def json_fields():
    for sample in SAMPLES.glob("*.json"):
        shutil.copy(sample, ".")
    kitgen("board --crossings 12 --seed 1 --paper A4 -o two.json")
    kitgen("entagon --gons 18 --seed 1 --paper A4 -o deck.json")
    saved = {name: json.loads(Path(name).read_text("utf-8")) for name in ("two.json", "deck.json")}
    reports = {line: kitgen(line) for line in REPORTS}
    return [f"{name} {field}" for name, data in (saved | reports).items() for field in fields(data)]


def svg_names():
    found = set()
    for line in DRAWINGS:
        for file in kitgen(f"{line} --paper A4 -o page.svg")["files"]:
            for element in ElementTree.parse(file).iter():
                names = ((key, element.get(key)) for key in ("id", "class"))
                found |= {f"{line}: {key} {name}" for key, name in names if name}
    return sorted(found)


def _flags(command):
    """With both spellings of a build that has two."""
    flags = re.findall(r"--\S+(?: (?!--)(?:\"[^\"]*\"|\S+))*", command)
    return flags + [SAME_FLAGS[flag] for flag in flags if flag in SAME_FLAGS]


def kit_file():
    """The files that the sample kit file makes, and the flags that each part is made with."""
    report = kitgen(f"kit {shlex.quote(str(SAMPLES / 'kit-1.0.toml'))} -o kit")
    found = [Path(name).name for name in report["files"]]
    for part in report["parts"]:
        found += [f"{part['file']} {flag}" for flag in _flags(part["command"])]
    return found


def boards(flags):
    """For each board: its nodes in the curve's order, its starts, and a point of each segment."""
    found = []
    for file in kitgen(f"board {flags} -o board.json")["files"]:
        saved = json.loads(Path(file).read_text("utf-8"))
        segments = saved["segments"]
        middles = (segment["cubics"][len(segment["cubics"]) // 2] for segment in segments)
        found.append(
            {
                "walk": " ".join(str(segment["start"]) for segment in segments),
                "starts": " ".join(map(str, saved["starts"])),
                "points": " ".join(f"{cubic[0]:.2f} {cubic[1]:.2f}" for cubic in middles),
            }
        )
    return found


def gons(flags):
    deck = kitgen(f"entagon {flags} -o deck.json")["deck"]
    return " ".join(
        gon["kind"][0] + "".join(map(str, gon["asteroid_sides"])) + "r" * gon["red"] for gon in deck
    )


# Each gives a list of statements. A later version may add to it, and must keep every one.
LISTS = (commands, python_names, json_fields, svg_names, kit_file)

if __name__ == "__main__":
    target = Path(sys.argv[1]).resolve()
    os.environ["LC_ALL"] = "C.UTF-8"
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        record = {probe.__name__: probe() for probe in LISTS}
        record["boards"] = {flags: boards(flags) for flags in BOARDS}
        record["gons"] = {flags: gons(flags) for flags in DECKS}
    target.write_text(json.dumps(record, indent=0) + "\n", "utf-8")
