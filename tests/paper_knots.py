"""Clean pictures of one knot, to test how a picture gets in. The tracer has harder ones."""

import io

import numpy as np
from PIL import Image, ImageDraw

TURN = np.linspace(0, 2 * np.pi, 900)
# It has no symmetry, so a picture that is turned or mirrored gives another line.
KNOT = 450 + 560j + 230 * np.exp(1j * TURN) + 140 * np.exp(-6j * TURN) + 22 * np.exp(3j * TURN + 1j)
CROSSINGS = 7
OVAL = 450 + 600j + 300 * np.cos(TURN) + 420j * np.sin(TURN)
SECRET = "Secret phone"


def drawn(*strokes):
    paper = Image.new("RGB", (1800, 2400), "#f4efe4")
    for stroke in strokes or [KNOT]:
        points = [(2 * at.real, 2 * at.imag) for at in stroke]
        ImageDraw.Draw(paper).line(points, "#1b3590", 9, "curve")
    return paper.reduce(2)


def with_gaps():
    """The pen has left out two long pieces, at the right and at the left."""
    return drawn(KNOT[16:372], KNOT[398:-16])


def tags(orientation=1):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = orientation, SECRET
    exif.get_ifd(0x8825).update({1: "N", 2: (48.0, 51.0, 29.0), 0x1C: SECRET.encode()})
    return exif


def file_of(image, kind="JPEG", **more):
    """As a phone saves it: on its side, and with the place where it was taken."""
    file = io.BytesIO()
    if kind == "PDF":
        image.save(file, kind, author=SECRET, **more)
    else:
        image.transpose(Image.Transpose.ROTATE_90).save(file, kind, exif=tags(6).tobytes(), **more)
    return file.getvalue()
