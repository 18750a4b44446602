import re
from pathlib import Path

import pytest

QUICK = "entagon --seed 1 --paper A4 -o d.json --json"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("--build pair", "--build pair --magnet-size 5x2"),
        ("--build flap", ""),
        ("--build printed --magnet-size 4x10", "--build printed"),
    ],
)
def test_two_spellings_of_one_build_give_one_command(kitgen, old, new):
    assert kitgen(f"{QUICK} {old}").json == kitgen(f"{QUICK} {new}").json


@pytest.mark.parametrize(("magnets", "build"), [("none", "dots"), ("Pair", "pair")])
def test_files_that_name_a_build_by_its_magnets_still_open(kitgen, magnets, build):
    kitgen(QUICK)
    Path("d.json").write_text(
        Path("d.json").read_text().replace('"seed": "1"', f'"seed": "1", "magnets": "{magnets}"')
    )
    Path("k.toml").write_text(f'Magnets = "{magnets}"\n[entagon]\n')
    assert f"--build {build}" in kitgen("print d.json -o e.json --json").json["command"]
    assert (
        f"--build {build}" in kitgen("kit k.toml --formats json --json").json["parts"][0]["command"]
    )


@pytest.mark.parametrize(
    ("saved", "later", "kept"),
    [
        ("--build pair --magnet-size 6x2", "--build flap", "--magnet-size 6x2"),
        ("--build bands", "--build pair", "--build pair"),
        ("--magnet-size 8x2", "--build printed", "--build printed"),
        ("--build printed --magnet-size 5x10", "--build flap", ""),
    ],
)
def test_a_saved_deck_can_be_printed_in_another_build(kitgen, saved, later, kept):
    kitgen(f"{QUICK} {saved}")
    again = kitgen(f"print d.json {later} -o e.json --json").json["command"]
    assert again == kitgen(f"{QUICK} {kept}").json["command"]


@pytest.mark.parametrize(
    ("flags", "warned"),
    [
        ("--build bands --magnet-size 50x50", None),
        ("--build dots --side 40 --magnet-size 20x4", None),
        ("--build dots --pockets", "--pockets adds nothing"),
        ("--build bands --backs fold", "no backs are printed"),
        ("--build printed --offset 1 1 --kerf 0.2", None),
        ("--build printed --backs duplex", "no backs are printed"),
        ("--build pair --backs duplex --offset 1 0", "Print one-sided"),
        ("--build pair", None),
        ("--build pair --side 100", "times a gon's weight"),
        ("--build pair --side 40 --magnet-size 4x1", "Glue holds"),
        ("--build flap --side 200 --magnet-size 3x1", "times a gon's weight"),
    ],
)
def test_an_option_that_a_build_does_not_use_never_blocks_it_and_weak_sizes_warn(
    kitgen, flags, warned
):
    warnings = " ".join(kitgen(f"{QUICK} {flags}").json["warnings"])
    assert warned in warnings if warned else warnings == ""


@pytest.mark.parametrize(
    "flags",
    [
        "--side 250",
        "--side 250 --magnet-size 20x4 --paper A5",
        "--side 200 --build bands",
        "--side 50 --magnet-size 12x6 --build pair",
        "--build printed --magnet-size 9x30",
        "--build printed --side 240",
    ],
)
def test_the_nearest_value_that_a_refusal_names_works(kitgen, refused, flags):
    message = refused(f"{QUICK} {flags}")
    way_out = message.split("works is ")[1].split(";")[0].rstrip(".\n")
    assert re.match("--(side|magnet-size) ", way_out)
    kitgen(f"{QUICK} {flags} {way_out.replace(' with ', ' ')}")
