import io
import shutil
import struct
import subprocess
import zlib
from pathlib import Path

import numpy as np
import pikepdf
import pytest
from ink import Svg, open_image, paths, pictures, points, unlike
from kitgen.app import make
from kitgen.app.files.photos import upright_rgb
from PIL import Image, ImageCms

TILES = "entagon --only tiles --seed 1"
NAMES = ("gate", "station", "asteroids", "empty", "back")
SIZE = 480, 420


def folder(name="art", **images):
    Path(name).mkdir(exist_ok=True)
    for stem, image in images.items():
        image.save(f"{name}/{stem}.png")


def plain(colour):
    return Image.new("RGB", SIZE, colour)


def noise(seed=0):
    return Image.fromarray(np.random.default_rng(seed).integers(0, 256, (420, 480, 3), np.uint8))


def two_tone():
    """Dark above and white below."""
    image = plain("white")
    image.paste((64, 64, 64), (0, 0, 480, 210))
    return image


def saved(image, kind, **how):
    file = io.BytesIO()
    image.save(file, kind, **how)
    return file.getvalue()


def exif(orientation):
    tags = Image.Exif()
    tags[0x0112], tags[0x010F] = orientation, "Secret camera"
    tags[0x8825] = {1: "N", 2: (51.0, 30.0, 0.0)}  # where it was taken
    return tags


def embedded(path):
    with pikepdf.open(path) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        return [
            (int(each.BitsPerComponent), each.read_raw_bytes())
            for each in streams
            if each.get("/Subtype") == "/Image"
        ]


def clear_below():
    image = two_tone().convert("RGBA")
    image.paste((0, 0, 0, 0), (0, 210, 480, 420))
    return image


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
AS_SAVED = {
    "sideways jpeg": lambda: saved(two_tone().rotate(90, expand=True), "JPEG", exif=exif(6)),
    "upside-down webp": lambda: saved(two_tone().rotate(180), "WEBP", exif=exif(3)),
    "sideways tiff": lambda: saved(two_tone().rotate(90, expand=True), "TIFF", tiffinfo={274: 6}),
    "cmyk": lambda: saved(two_tone().convert("CMYK"), "JPEG"),
    "wrong profile": lambda: saved(two_tone().convert("CMYK"), "JPEG", icc_profile=SRGB),
    "profile": lambda: saved(clear_below(), "PNG", icc_profile=SRGB),
    "transparent": lambda: saved(clear_below(), "PNG"),
    "transparent grey": lambda: saved(clear_below().convert("LA"), "PNG"),
    "transparent palette": lambda: saved(clear_below().quantize(), "PNG"),
    "16 bits": lambda: saved(
        Image.fromarray(np.asarray(two_tone().convert("L")).astype(np.uint16) * 257), "PNG"
    ),
}


@pytest.mark.parametrize("way", AS_SAVED)
def test_a_picture_is_the_same_however_it_was_saved(way):
    image = upright_rgb(AS_SAVED[way](), Path("p"), 1000)
    assert (image.mode, image.size, image.info) == ("RGB", SIZE, {})
    assert np.abs(np.asarray(image, int) - np.asarray(two_tone())).mean() < 2


def test_each_picture_is_embedded_once_upright_without_metadata_and_alike_in_all_formats(kitgen):
    folder(station=noise(), back=two_tone())
    Path("art/EMPTY.JPG").write_bytes(AS_SAVED["sideways jpeg"]())
    kitgen(f"{TILES} --art art -o t.pdf")
    assert len(embedded("t.pdf")) == 3
    assert not any(b"Secret" in data or b"Exif" in data for _, data in embedded("t.pdf"))
    kitgen(f"{TILES} --art art --pick 2,3,4 --backs fold -o t.pdf -o t.svg")
    assert Path("t.svg").read_text("utf-8").count("<image") == 3
    (printed,) = pictures("t.pdf")
    top, right, left = points(paths(Svg("t.svg").by_id("gon-3"))[0]) * 100 / 25.4
    high, low = (share * top + (1 - share) * (right + left) / 2 for share in (0.65, 0.25))
    assert printed.getpixel((high.real, high.imag))[0] < 80
    assert printed.getpixel((low.real, low.imag))[0] > 240
    if shutil.which("rsvg-convert"):
        drawn = subprocess.check_output(["rsvg-convert", "-b", "white", "-d100", "-p100", "t.svg"])
        assert unlike(printed, open_image(drawn).resize(printed.size)) < 0.002


@pytest.mark.parametrize("colour", ["#ee2f3a", "#6b4f35", "black", "white", "noise"])
def test_belts_and_red_edges_can_be_read_in_grey_over_any_picture(kitgen, colour):
    folder(**dict.fromkeys(NAMES, noise() if colour == "noise" else plain(colour)))
    deck = kitgen(f"{TILES} --art art --pick 1,2,3,4,9,14,20 --backs none -o t.pdf -o t.svg --json")
    grey = np.asarray(pictures("t.pdf", 254, [0], is_grey=True)[0])  # ten pixels to the millimetre
    seen = set()
    for gon in Svg("t-1.svg" if Path("t-1.svg").exists() else "t.svg").by_class("gon"):
        facts = deck.json["deck"][int(gon.get("id")[4:]) - 1]
        corners = points(paths(gon)[0])
        for side in range(3):
            middle = (corners[(side + 1) % 3] + corners[(side + 2) % 3]) / 2
            inward = (corners.mean() - middle) / abs(corners.mean() - middle)

            def shades(along, depth, middle=middle, inward=inward):
                at = 10 * (middle + inward * (depth + 1j * along))
                return grey[at.imag.astype(int), at.real.astype(int)]

            def is_edged(light, dark):
                return light.min() > 200 and dark.max() < 90

            depths, stretch = np.linspace(6, 8, 9), np.linspace(10, 15, 20)
            has_belt = is_edged(shades(6.9, depths), shades(7.52, depths))
            assert has_belt == (side in facts["asteroid_sides"])
            assert is_edged(shades(stretch, 4.6), shades(stretch, 5.22)) == facts["red"]
            seen |= {("belt", has_belt), ("red", facts["red"])}
    assert len(seen) == 4


def test_black_ink_has_no_greys_and_a_laser_gets_only_lines(kitgen):
    folder(gate=two_tone())
    kitgen(f"{TILES} --art art --pick 1 --ink black -o t.pdf")
    assert [bits for bits, _ in embedded("t.pdf")] == [1]
    laser = f"{TILES} --pick 1 --backs none --cutter laser"
    assert "only lines" in kitgen(f"{laser} --art art -o own.svg").err
    kitgen(f"{laser} -o ours.svg")
    own, ours = ([p.get("d") for p in paths(Svg(name).root)] for name in ("own.svg", "ours.svg"))
    assert own == ours


def test_a_coarse_picture_is_told_the_size_that_suffices(kitgen):
    folder(gate=plain("red").resize((413, 359)))
    assert "414 × 359 pixels" in kitgen(f"{TILES} --pick 1 --art art -o t.pdf").err
    folder(gate=plain("red").resize((414, 359)))
    assert kitgen(f"{TILES} --pick 1 --art art -o t.pdf").err == ""


def test_bad_folders_and_files_are_refused(refused):
    line = f"{TILES} --art art"
    assert "Can't read the folder art" in refused(line)
    folder(drawing=plain("red"))
    assert "gate, station, asteroids, empty, back" in refused(line)
    Path("art/gate.svg").write_text("<svg/>")
    assert "JPEG or PNG" in refused(line)
    data = saved(noise(), "PNG")
    Path("art/gate.png").write_bytes(data[:5000])
    assert "damaged" in refused(line)
    header = b"IHDR" + struct.pack(">II", 9000, 9000) + data[24:29]
    huge = data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    Path("art/gate.png").write_bytes(huge)
    assert "70 million pixels" in refused(line)
    Path("art/gate.png").write_bytes(data)
    refused(f"{line} --pick 1 --backs none -o art/gate.png")
    Path("art/Gate.jpg").write_bytes(data)
    assert "both" in refused(line)


def test_no_command_or_reprint_silently_has_other_pictures(kitgen, refused):
    folder(gate=noise())
    command = kitgen(f"{TILES} --pick 1 --art art/ -o t.pdf --json").json["command"]
    again = command.removeprefix("kitgen ").replace('"', "")
    kitgen(f"{again} -o again.pdf")
    assert kitgen("print t.pdf --pick 1 -o reprint.pdf").err == ""
    make("entagon", seed=1, pick=[1], art=Path("art")).save("python.pdf")
    Path("kits").mkdir()
    Path("kits/k.toml").write_text('[entagon]\nseed = 1\npick = 1\nart = "../art"')
    kitgen("kit kits/k.toml -o box")
    for name in ("again.pdf", "reprint.pdf", "python.pdf", "box/entagon.pdf"):
        assert Path(name).read_bytes() == Path("t.pdf").read_bytes()
    folder(gate=noise(1))
    assert "aren't those" in refused(again)
    assert "have changed" in kitgen("print t.pdf --pick 1 -o reprint.pdf").err
    assert embedded("reprint.pdf") == []
    assert kitgen("print t.pdf --pick 1 -o reprint.pdf --art", "").err == ""
