import re
import shlex
from itertools import product

import numpy as np
import pikepdf
import pytest
from ink import Svg, paths, pdf_texts, points

BACKS = ("separate", "duplex", "fold", "none")
CARD_KITS = [
    *product(("flap", "pair"), BACKS, ("", "--pockets")),
    *product(("dots", "bands"), BACKS, ("",)),
]


@pytest.mark.parametrize("paper", ["A4", "Letter", "A5", "A3"])
def test_the_jig_is_true_to_size_on_any_paper(kitgen, paper):
    report = kitgen(f"entagon --only guide --magnet-size 8x3 --paper {paper} -o g.svg --json").json
    (svg,) = [svg for svg in map(Svg, report["files"]) if svg.by_id("jig") is not None]
    assert np.ptp(points(paths(svg.by_id("magnets"))[0]).real) == pytest.approx(8, abs=0.01)


@pytest.mark.parametrize(("build", "backs", "pockets"), CARD_KITS)
def test_a_guide_speaks_of_the_sheets_that_it_comes_with_and_no_others(
    kitgen, build, backs, pockets
):
    flags = f"--build {build} --backs {backs} {pockets} --flip short"
    kitgen(f"entagon --gons 10 --seed 1 --only tiles,guide --ink low {flags} -o k.pdf")
    with pikepdf.open("k.pdf", allow_overwriting_input=True) as pdf:
        is_two_sided = "Flip" in str(pdf.Root.ViewerPreferences.get("/Duplex"))
        for back in pdf.pages[1::2] if is_two_sided else ():
            back.Rotate = 180  # as the printer turns it
        pdf.save()
    pages = pdf_texts("k.pdf")
    guide = " ".join(page for page in pages if "Entagon build guide" in page)
    sheets = " ".join(page for page in pages if "Entagon build guide" not in page)
    has_backs = "backs, sheet" in sheets
    has_middle = "Middle layer" in sheets

    assert re.search(r"About .* of work, and 30 sides.*estimate", guide[:200])
    assert ("two-sided, flipped on the short edge" in guide) == is_two_sided
    assert ("Cut the middle layer" in guide) == has_middle
    assert ("Template" in sheets) == ("template" in guide) == (not has_backs and build != "bands")
    assert ("dashed line, print outwards" in guide) == ("faces and backs, sheet" in sheets)
    if has_middle:
        assert "each strip" not in guide and "Punch" not in guide and not is_two_sided
    if is_two_sided or not has_backs:
        assert not re.search("sheet of backs|Add the backs|glue the backs", guide)
    if "Punch" in guide:
        assert guide.index("each strip") < guide.index("Punch") < guide.index("Sink")
    assert ("Add the faces" in guide) == (has_middle or "Punch" in guide)
    assert guide.count("they go on last") <= guide.count("Add the faces") <= 1
    assert ("magnet holds a ship" in guide) == (build in ("flap", "pair"))
    assert not re.search("washer|paper clip|Better still|[.] Or ", guide)  # one way to do each step
    assert ("To place two gons" in guide) == ("To remove two gons" in guide) == (build == "bands")
    assert "crevice" in guide and "Nobody has built this design by hand" in guide


def suggested(files):
    groups = [group for file in files for group in Svg(file).by_class("suggestion")]
    return [
        " ".join(each.get("aria-label") for each in group.iter() if each.get("aria-label")).replace(
            "\\ ", ""
        )
        for group in groups
    ]


@pytest.mark.parametrize(
    "own",
    [
        "--build dots --side 60 --backs fold",
        "--build bands --side 50",
        "--build pair --side 80 --magnet-size 6x2 --pockets",
        "--build flap --backs duplex --flip short --offset 1 0",
        "--build printed --magnet-size 5x10",
    ],
)
def test_every_suggested_command_works_and_keeps_the_kits_own_options(kitgen, own):
    shared = "--players 3 --gons 36 --ink low --seed 5 --paper Letter --margin 9"
    line = f"entagon {shared} {own} --only guide -o g.svg --title"
    closing = kitgen(line.replace("g.svg", "g.pdf"), "*Ada's* party").out.splitlines()[-1]
    report = kitgen(line, "*Ada's* party", "--json").json
    commands = suggested(report["files"]) + re.findall("kitgen .*", closing)
    assert len(commands) >= 3
    before = set(re.split(" (?=--)", report["command"])) - {"--only guide"}
    for command in commands:
        assert "--paper Letter --margin 9" in command
        if command.startswith("kitgen calibrate"):
            assert ("--flip short" in command) == ("--flip short" in own)
            continue
        if command.endswith(".svg"):
            *_, last = kitgen("", *shlex.split(command)[1:], "--json").json["files"]
            assert "Middle layer" in Svg(last).root.findtext("{*}title")
            continue
        then = kitgen("", *shlex.split(command)[1:], "-o", "deck.json", "--json").json
        assert then["command"] == command
        assert then["warnings"] == []
        lost = {flag.split()[0] for flag in before - set(re.split(" (?=--)", command))}
        # Another build, without the options that only magnets need.
        assert lost <= {"--build", "--magnet-size", "--pockets", "--backs"}
        assert then["magnets"] == 0


def test_the_closing_line_names_a_size_of_bands_that_fits(kitgen):
    closing = kitgen("entagon --gons 10 --side 200 --only guide -o g.pdf").out.splitlines()[-1]
    command = shlex.split(closing.split(": ")[1])
    assert "bands" in command and 150 < int(command[command.index("--side") + 1]) < 200
    kitgen("", *command[1:], "-o", "deck.json")


def test_sizes_that_hold_badly_are_named_on_the_page_too(kitgen):
    kitgen("entagon --build pair --magnet-size 3x1 --only guide -o weak.pdf")
    kitgen("entagon --build pair --only guide -o sound.pdf")
    for words in ("too small for glue", "may fall apart"):
        assert words in pdf_texts("weak.pdf")[0] and words not in pdf_texts("sound.pdf")[0]


@pytest.mark.parametrize(("size", "least_metres"), [("5x2", 1.92), ("10x3", 4.7)])
def test_the_tape_on_the_list_is_enough_whichever_way_the_strips_lie(kitgen, size, least_metres):
    report = kitgen(f"entagon --gons 32 --magnet-size {size} -o d.json --json").json
    (amount,) = [item["amount"] for item in report["shopping_list"] if "duct" in item["item"]]
    assert least_metres < float(amount.removesuffix(" m")) < 1.4 * least_metres
