"""Photos and scans come out upright, small and bare, or are refused with one message."""

import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pikepdf
import pytest
from ink import ROOT
from kitgen.app import InputError
from kitgen.app.files.photos import on_white, snapshot_in
from kitgen.app.files.picture_kinds import is_picture
from paper_knots import drawn, file_of
from PIL import Image, ImageFile

PAPER = drawn()
HEIC = (ROOT / "tests/samples/knot.heic").read_bytes()  # `file_of(drawn(), "HEIF")`, by pillow-heif


def read(data):
    return snapshot_in(data, Path("a.x"), 400)


def edited(pdf, edit=lambda _: None, **saving):
    file = io.BytesIO()
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        edit(opened.pages[0])
        opened.save(file, **saving)
    return file.getvalue()


def assert_is_the_paper(image):
    assert image.size == (300, 400) and not image.info and not image.getexif()
    ink = [np.ravel(each.convert("L").resize((100, 133))) for each in (image, PAPER)]
    assert np.corrcoef(ink)[0, 1] > 0.9


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "HEIC", "PDF"])
def test_each_kind_is_known_by_its_content_and_comes_upright(kind):
    data = HEIC if kind == "HEIC" else file_of(PAPER, kind)
    assert is_picture(data)
    assert_is_the_paper(read(data).image)
    with pytest.raises(InputError, match=r"^a\.x is damaged"):
        read(data[: len(data) // 2])


@pytest.mark.parametrize("mode", ["1", "L", "P", "CMYK", "LA", "I;16"])
def test_every_mode_keeps_its_ink(mode):
    grey = PAPER.convert("L").point(lambda level: 255 * (level > 150))
    image = Image.fromarray(np.uint16(grey) * 257) if mode == "I;16" else grey.convert(mode)
    assert_is_the_paper(on_white(read(file_of(image, "JPEG" if mode == "CMYK" else "PNG")).image))


def test_a_scan_is_its_first_page_however_large_and_turned():
    turned = PAPER.transpose(Image.Transpose.ROTATE_90)
    pdf = file_of(turned, "PDF", resolution=0.1, save_all=True, append_images=[PAPER])
    image, pages = read(edited(pdf, lambda page: page.rotate(90, relative=True)))
    assert_is_the_paper(image)
    assert pages == 2


def test_a_scan_is_refused_only_if_its_password_is_needed_to_see_it():
    pdf = file_of(PAPER, "PDF")
    assert_is_the_paper(read(edited(pdf, encryption=pikepdf.Encryption(owner="a"))).image)
    with pytest.raises(InputError, match="needs a password"):
        read(edited(pdf, encryption=pikepdf.Encryption(owner="a", user="b")))


def test_too_many_pixels_are_refused_before_any_is_decoded(monkeypatch):
    def enlarge(page):
        (scan,) = page.Resources.XObject.values()
        scan.Width = scan.Height = 8400

    png = file_of(PAPER, "PNG")
    header = b"IHDR" + struct.pack(">II", 8400, 8400) + png[24:29]
    png = png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]
    pdf = edited(file_of(PAPER, "PDF"), enlarge)
    monkeypatch.delattr(ImageFile.ImageFile, "load")
    monkeypatch.delattr("pypdfium2.PdfPage.render")
    for data in (png, pdf):
        with pytest.raises(InputError, match="more than 70 million pixels"):
            read(data)
