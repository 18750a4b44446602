"""Boards from photos, on the command line, in kit files and in Python."""

import re
from pathlib import Path

import numpy as np
import pikepdf
import pytest
from drawn import is_same_walk, walk_of
from ink import svg_doodle
from kitgen.app import InputError, make
from kitgen.app.files.photo_reading import number_places
from paper_knots import CROSSINGS, KNOT, OVAL, SECRET, drawn, file_of, with_gaps
from PIL import Image

PHOTO = file_of(drawn())
SHAPE = file_of(drawn(OVAL))


@pytest.mark.parametrize(("flag", "photo"), [("--from", PHOTO), ("--shape", SHAPE)], ids="fs")
def test_only_the_line_of_a_photo_reaches_the_files(kitgen, flag, photo):
    assert SECRET.encode() in photo
    Path("a.PNG").write_bytes(photo)
    kitgen(f"board {flag} a.PNG --starts free --seed 1 -o b.pdf -o b.svg -o b.json")
    if flag == "--from":
        assert is_same_walk(walk_of(KNOT[:-1]), svg_doodle("b.svg").walk)
    with pikepdf.open("b.pdf") as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        assert not [each for each in streams if each.get("/Subtype") == "/Image"]
        contents = [each.read_bytes() for each in streams]
    for content in (*contents, *(path.read_bytes() for path in Path().glob("b.*"))):
        assert not re.search(rb"Secret|Exif\0|JFIF|data:image", content)


def test_a_photo_serves_wherever_a_drawing_does(kitgen):
    Path("IMG").write_bytes(PHOTO)
    Path("class.txt").write_text("Ada\nBen\nCy\nDi\n")
    Path("kit.toml").write_text('[board]\nfrom = "IMG"\nstarts = "free"\n')
    assert kitgen("kit kit.toml --json").json["boards"][0]["crossings"] == CROSSINGS
    rounds = kitgen("tournament class.txt --from IMG --rounds 1 --json").json["rounds"]
    assert {table["crossings"] for table in rounds[0]} == {CROSSINGS}
    make("board", from_=Path("IMG"), starts="free").save("b.svg")
    assert len(svg_doodle("b.svg").walk) == 2 * CROSSINGS


@pytest.mark.parametrize("middle", [550 + 290j, 550 + 10j, 1190 + 450j])
def test_the_numbers_of_overlapping_rings_stand_apart_and_off_the_spots(middle):
    rings = [(middle, 32), (middle - 18 - 4j, 40)]
    one, other = number_places(rings, (1200, 900))
    assert abs(one - other) > 60
    for place in (one, other):
        assert 15 < place.real < 1185 and 15 < place.imag < 885
        assert all(abs(place - at) > radius + 15 for at, radius in rings)


def test_spots_in_doubt_are_refused_and_ringed_on_the_upright_photo(kitgen):
    Path("a.jpg").write_bytes(file_of(with_gaps()))
    Path("kitgen-spot.png").write_text("mine")
    said = kitgen("board --from a.jpg -o b.pdf", code=2).err
    assert said.count("Join the ends") == 2 and "on the right" in said and "on the left" in said
    assert said.count("kitgen-spot-2.png") == 1
    assert Path("kitgen-spot.png").read_text() == "mine" and not Path("b.pdf").exists()
    with Image.open("kitgen-spot-2.png") as picture:
        red, green, _ = np.asarray(picture).T.astype(int)
        assert picture.size == (900, 1200) and not picture.info
    across, down = np.nonzero(red - green > 100)
    apart = abs((across + 1j * down)[:, None] - KNOT[[0, 385]])
    assert apart.min(axis=1).max() < 150 and apart.min(axis=0).max() < 100
    with pytest.raises(InputError) as refusal:
        make("board", from_="a.jpg")
    assert refusal.value.problems[0].values["picture"] == Path("kitgen-spot-2.png").read_bytes()


def test_a_scan_of_several_pages_says_which_was_read(kitgen):
    blank = Image.new("RGB", (90, 120), "white")
    Path("a.pdf").write_bytes(file_of(drawn(), "PDF", save_all=True, append_images=[blank]))
    assert "only the first" in kitgen("board --from a.pdf --starts free -o b.json").err
    Path("a.pdf").write_bytes(file_of(blank, "PDF", save_all=True, append_images=[drawn()]))
    assert "only the first" in kitgen("board --from a.pdf", code=2).err


@pytest.mark.parametrize("flag", ["--from", "--shape"])
@pytest.mark.parametrize(
    ("said", "data"),
    [
        ("is empty", b""),
        ("is damaged", PHOTO[:9000]),
        ("is neither a picture", b"hello"),
        ("", file_of(Image.new("RGB", (1, 1)))),
        ("", file_of(Image.new("RGB", (9000, 2), "white"))),
    ],
    ids=["empty", "cut", "text", "dot", "strip"],
)
def test_a_useless_file_gets_one_message(refused, flag, said, data):
    Path("a.jpg").write_bytes(data)
    assert f"a.jpg {said}".strip() in refused(f"board {flag} a.jpg")
