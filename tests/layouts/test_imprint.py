import legibility
import numpy as np
import pytest
import zxingcpp
from ink import pictures

DPI = 254  # ten pixels to the millimetre
TITLE = "--title", "The great championship of this year, in our whole school"
NAMES = "--names", "Maximiliana Wilhelmina,Bartholomew Cubbins"
BOARD = "board --crossings 8 --starts free --seed 1"


def without_own_words(command):
    for flag, value in (TITLE, NAMES):
        command = command.replace(f' {flag} "{value}"', "")
    return command


@pytest.mark.parametrize(
    ("line", "is_shortened"),
    [
        (BOARD, True),
        ("entagon --seed 1 --gons 12 --ink low --only tokens", True),
        ("entagon --seed 1 --gons 12 --ink low --only rules --paper A5", True),
        ("calibrate --paper A6", False),
    ],
)
def test_a_code_has_coarse_modules_and_a_quiet_zone(kitgen, line, is_shortened):
    own = (*TITLE, *NAMES) if is_shortened else ()
    command = kitgen(f"{line} -o a.pdf --json", *own).json["command"]
    (picture,) = pictures("a.pdf", DPI, [0])
    (code,) = zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode)
    assert (
        code.text == without_own_words(command) + "\n# (left out: --title, --names)" * is_shortened
    )
    first, last = code.position.top_left, code.position.bottom_right
    module = (last.x - first.x) / (17 + 4 * int(code.extra["Version"]))
    assert module >= 3.95
    quiet = round(4 * module) - 1
    inked = np.asarray(picture.convert("L")) < 200
    inked[first.y - 1 : last.y + 2, first.x - 1 : last.x + 2] = False
    assert not inked[first.y - quiet : last.y + quiet, first.x - quiet : last.x + quiet].any()


@pytest.mark.parametrize(("paper", "rows"), [("A4", 1), ("A6", 2)])
def test_a_long_footer_pastes_as_one_command(kitgen, paper, rows):
    line = f"entagon --seed 1 --gons 12 --ink low --kerf 0.1 --only rules --paper {paper}"
    command = kitgen(f"{line} -o a.pdf --json", *TITLE, *NAMES).json["command"]
    texts = "\n".join(run.text for run in legibility.runs("a.pdf")[0])
    typed, _, remark = texts[texts.index("kitgen entagon") :].partition("#")
    assert len(typed.strip().splitlines()) == rows
    assert typed.replace("\\\n", "").strip() == without_own_words(command)
    assert remark.startswith(" (left out: --title, --names)")
