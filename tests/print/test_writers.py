import os
import shutil
import subprocess

import pikepdf
import pytest
from ink import (
    MM,
    Svg,
    open_image,
    pictures,
    unlike,
)
from kitgen.print import Font
from PIL import Image


@pytest.mark.parametrize(
    ("paper", "size"),
    [
        ("A4", (210, 297)),
        ("letter", (215.9, 279.4)),
        ("A3 --landscape", (420, 297)),
        ("300x400mm", (300, 400)),
    ],
)
def test_every_format_has_the_size_asked_for(kitgen, paper, size):
    kitgen(f"board --crossings 8 --starts free --paper {paper} -o b.pdf -o b.svg -o b.png")
    with pikepdf.open("b.pdf") as pdf, Image.open("b.png") as png:
        assert [float(side) * MM for side in pdf.pages[0].MediaBox[2:]] == pytest.approx(
            size, abs=0.01
        )
        assert [pixels / png.info["dpi"][0] * 25.4 for pixels in png.size] == pytest.approx(
            size, abs=0.15
        )
    assert Svg("b.svg").size == size


def test_a_pdf_asks_for_no_scaling_and_embeds_every_font(kitgen):
    kitgen("board --crossings 8 --count 2 -o b.pdf --title Żółw --font", Font.bundled("It").path)
    with pikepdf.open("b.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None" and pdf.check_pdf_syntax() == []
        fonts = [font for page in pdf.pages for font in page.Resources.Font.values()]
        assert all("/FontFile2" in font.FontDescriptor for font in fonts)
        assert any("-It" in str(font.BaseFont) for font in fonts)


def test_an_svg_looks_in_librsvg_as_the_pdf_does(kitgen):
    if not shutil.which("rsvg-convert"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "rsvg-convert (Debian's librsvg2-bin) is not installed"
        )
    files = kitgen("entagon --gons 18 --seed 1 --only tiles,rules -o k.svg -o k.pdf --json").json[
        "files"
    ]
    for name, ours in zip(files, pictures("k.pdf", 150), strict=False):
        size = ["-w", str(ours.width), "-h", str(ours.height)]
        theirs = open_image(subprocess.check_output(["rsvg-convert", "-b", "white", *size, name]))
        assert unlike(ours, theirs) < 0.001


def test_a_letter_png_has_no_spare_row_of_pixels(kitgen):
    kitgen("board --crossings 8 --starts free --paper Letter -o b.png")
    with Image.open("b.png") as png:
        assert png.size == (2550, 3300)
