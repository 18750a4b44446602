"""Simulated photos of a line drawn on paper, whose tangle is known.

A board's curve is wobbled as by a hand, drawn with a pen on a page, and the page is photographed.
Lengths are millimetres on an A4 page, and points are complex, with y down.
"""

import io
from functools import cache
from typing import NamedTuple

import numpy as np
import shapely
from kitgen.app import make
from kitgen.generator import GameError
from kitgen.generator.entanglement import BoardSpec, make_board
from kitgen.print import to_png
from PIL import ExifTags, Image, ImageChops, ImageDraw, ImageFilter
from scipy import ndimage

PAGE = 210 + 297j
FRAME_CORNER, FRAME = 16 + 54j, 178 + 214j  # within the corners of the blank sheet
STEP = 0.5  # between two points of a line
FINEST = 12  # pixels to a millimetre of the page; a phone's lens resolves no more
JOINT_ROOM = 6  # from where two strokes meet to any other part of the line


class Pen(NamedTuple):
    widths: tuple[float, float]
    density: float  # of its ink at full pressure; 1 hides about two thirds of the paper
    lightest: float  # pressure
    grain: float  # how much the paper's tooth shows
    colours: tuple[str, ...]


COLOURS = {
    "black": (28, 28, 32),
    "graphite": (72, 72, 78),
    "blue": (30, 55, 160),
    "sky": (50, 150, 215),
    "red": (205, 35, 45),
    "green": (25, 135, 70),
    "purple": (115, 50, 150),
    "brown": (115, 70, 40),
    "orange": (240, 130, 25),
    "pink": (235, 90, 160),
    "yellow": (240, 205, 35),
}
BRIGHT = tuple(name for name in COLOURS if name != "graphite")
PENS = {
    "felt": Pen((0.8, 2.2), 2.8, 0.75, 0.05, BRIGHT),
    "biro": Pen((0.35, 0.55), 2.2, 0.5, 0.25, ("blue", "blue", "black", "black", "red", "green")),
    "pencil": Pen((0.45, 0.9), 1.6, 0.5, 0.55, ("graphite",) * 6 + ("red", "blue", "green")),
    "crayon": Pen((1.3, 2.8), 1.8, 0.55, 1.0, BRIGHT),
}
PAPERS = ("plain", "ruled", "squared", "sheet")
RULINGS = ((160, 190, 222), (178, 182, 190), (170, 178, 215), (165, 205, 205))
TABLES = {
    "oak": (178, 132, 82),
    "walnut": (84, 56, 38),
    "slate": (52, 55, 60),
    "white": (218, 216, 210),
    "cloth": (70, 110, 150),
}
# How the pixels are turned for each value of EXIF's orientation.
STORED = {
    3: Image.Transpose.ROTATE_180,
    6: Image.Transpose.ROTATE_90,
    8: Image.Transpose.ROTATE_270,
}


class Photo(NamedTuple):
    image: Image.Image  # upright, as a viewer shows the file
    data: bytes  # a JPEG file
    line: tuple[complex, ...]  # closed, in shares of the image's longer side
    crossings: int
    traits: dict


def photograph(seed, megapixels=3, **fixed):
    """The same scene for a seed at any size. `fixed` sets traits, such as `pen="biro"`."""
    traits = traits_of(seed, **fixed)
    rng = np.random.default_rng([seed, 1])
    line = _wobbled(_board_line(traits["crossings"], traits["look"], seed), rng)
    strokes = _strokes(line, traits, rng)
    image, data, seen = snap(strokes, traits, seed, megapixels)
    return Photo(image, data, tuple(seen(np.append(line, line[0]))), traits["crossings"], traits)


def traits_of(seed, **fixed):
    """All that sets one photo apart from another, in words and numbers."""
    rng = np.random.default_rng([seed, 0])

    def one_of(choices):
        return list(choices)[int(rng.random() * len(choices))]

    pen = one_of(PENS)
    pen = fixed.get("pen", pen)
    traits = {
        "crossings": one_of(range(10, 41)),
        "look": one_of(("net", "scribble")),
        "pen": pen,
        "colour": one_of(PENS[pen].colours),
        "paper": one_of(PAPERS),
        "strokes": one_of((1, 1, 2, 3, 5)),
        "ends": one_of(("meet", "miss", "overshoot")),
        "name": one_of((False, True)),
        "slant": one_of((0, 10, 20, 30)),  # degrees
        "shadow": one_of(("none", "soft", "hard")),
        "table": one_of(("none", *TABLES)),
        "orientation": one_of((1, 1, 6, 6, 8, 3)),
        "blur": one_of((0.08, 0.12, 0.18, 0.25)),  # millimetres
        "noise": one_of((2, 4, 6)),  # levels
        "quality": one_of((70, 85, 92)),
    }
    return traits | fixed


def snap(strokes, traits, seed, megapixels=3, filled=()):
    """A photo of any `strokes` and `filled` rings: its image, its file, and where points show."""
    hand, scene, sensor = (np.random.default_rng([seed, part]) for part in (2, 3, 4))
    width = round((megapixels * 1e6 * 3 / 4) ** 0.5)
    size = width, round(width * 4 / 3)
    view = _view(traits, scene)
    scale = min(FINEST, 0.9 * size[1] / PAGE.imag)
    page = _paper(traits["paper"], scale, hand)
    if traits["name"]:
        strokes = [*strokes, *_name(traits["paper"], hand)]
    page = _drawn_on(page, strokes, filled, traits, scale, hand)
    image = _on_table(page, scale, view, size, traits["table"], scene)
    image = ImageChops.multiply(image, _light(traits["shadow"], scene).resize(size, Image.BILINEAR))
    image = image.filter(ImageFilter.GaussianBlur(traits["blur"] * 0.85 * size[1] / PAGE.imag))
    image = _noisy(image, traits["noise"], sensor)
    data = _jpeg(image, traits)
    image = Image.open(io.BytesIO(data))
    if traits["orientation"] in STORED:
        image = image.transpose(STORED[{3: 3, 6: 8, 8: 6}[traits["orientation"]]])
    image.info.clear()
    return image, data, lambda points: _projected(view, np.asarray(points)).tolist()


def same_tangle(line_a, line_b):
    """Whether two closed lines pass the same crossings in the same order, and from the same side.

    They may begin anywhere and run either way. A mirror image is another tangle.
    """
    wanted = passes_of(line_a)
    return any(
        code[first:] + code[:first] == wanted
        for code in (passes_of(line_b), passes_of(list(line_b)[::-1]))
        for first in range(len(code) or 1)
    )


def passes_of(line):
    """For each pass of a crossing: how many passes on is its other one, and from which side."""
    points = np.asarray(line, complex)
    size = np.abs(points - points[0]).max()
    points = points[np.abs(points - np.roll(points, 1)) > 1e-7 * size]
    # A nudge, so that no crossing lies exactly on a point.
    points = points + 1e-9 * size * np.exp(
        2j * np.pi * np.random.default_rng(0).random(len(points))
    )
    steps = np.roll(points, -1) - points
    pieces = shapely.linestrings(np.stack([_xy(points), _xy(np.roll(points, -1))], axis=1))
    own, other = shapely.STRtree(pieces).query(pieces, predicate="crosses")
    side = (steps[own].conj() * steps[other]).imag
    along = own + ((points[other] - points[own]).conj() * steps[other]).imag / side
    order = np.argsort(along)
    ranks = {(own[at], other[at]): rank for rank, at in enumerate(order)}
    return [
        ((ranks[other[at], own[at]] - rank) % len(order), bool(side[at] > 0))
        for rank, at in enumerate(order)
    ]


# The hand


@cache
def _board_line(crossings, look, seed):
    spec = BoardSpec(2, crossings, starts="free", width=FRAME.real, height=FRAME.imag, look=look)
    try:
        board = make_board(spec, seed)
    except GameError:  # a few seeds find no scribble
        return _board_line(crossings, look, seed + 1_000_000)
    cubics = np.array([cubic for segment in board.segments for cubic in segment.cubics])
    t = np.arange(12) / 12
    weights = np.array([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    points = (cubics @ weights).ravel()
    return evenly(np.append(points, points[0]))[:-1] + FRAME_CORNER


def evenly(points, step=STEP):
    """The same path, with its points `step` apart."""
    along = np.append(0, np.abs(np.diff(points)).cumsum())
    return np.interp(np.linspace(0, along[-1], int(along[-1] / step) + 2), along, points)


def _wobbled(line, rng):
    """Smaller, bent as a whole, and with a drift and a tremor along the way."""
    middle = FRAME_CORNER + FRAME / 2
    line = middle + (line - middle) * rng.uniform(0.75, 0.96)
    for _ in range(3):
        wave = np.exp(2j * np.pi * rng.random()) / rng.uniform(18, 40)
        push = rng.uniform(0.8, 2) * np.exp(2j * np.pi * rng.random())
        line = line + push * np.sin((line * wave).real + rng.uniform(0, 7))
    unsteadiness = rng.uniform(0.4, 1.2)
    while True:
        drift, tremor = (
            _waver(len(line), reach / STEP, rng) + 1j * _waver(len(line), reach / STEP, rng)
            for reach in (8, 1.5)
        )
        wobbled = line + unsteadiness * (0.5 * drift + 0.09 * tremor)
        if same_tangle(line, wobbled):
            return wobbled
        unsteadiness *= 0.8


def _waver(shape, reach, rng):
    """Smooth noise with a deviation of 1."""
    noise = ndimage.gaussian_filter(rng.standard_normal(shape), reach, mode="wrap")
    return (noise - noise.mean()) / noise.std()


def _strokes(line, traits, rng):
    """The line cut where the pen was lifted, which a person does away from its other parts."""
    count, joints = len(line), []
    for at in rng.permutation(count):
        apart = np.abs((np.arange(count) - at + count // 2) % count - count // 2) * STEP
        room = np.abs(line[apart > 2 * JOINT_ROOM] - line[at]).min()
        if room > JOINT_ROOM and all(apart[joint] > 40 for joint in joints):
            joints.append(at)
        if len(joints) == traits["strokes"]:
            break
    joints.sort()
    strokes = []
    for start, stop in zip(joints, [*joints[1:], joints[0] + count], strict=True):
        beyond, aside = {
            "meet": (rng.uniform(0.5, 1.5), rng.uniform(-0.2, 0.2)),
            "miss": (-rng.uniform(1, 3), rng.uniform(-1, 1)),
            "overshoot": (rng.uniform(2, 5), rng.uniform(-1.5, 1.5)),
        }[traits["ends"]]
        stroke = line[np.arange(start, stop + round(beyond / STEP) + 1) % count]
        heading = (stroke[-1] - stroke[-4]) / abs(stroke[-1] - stroke[-4])
        veer = np.linspace(0, 1, 20) ** 2
        stroke[-len(veer) :] += 1j * heading * aside * veer
        strokes.append(stroke)
    return strokes


def _name(paper, rng):
    """A word in joined-up loops after a capital, in a corner or on the sheet's line for a name."""
    corner = complex(rng.choice((14, 150)), rng.choice((24, 286)))
    corner, height = (75 + 282j, 5) if paper == "sheet" else (corner, rng.uniform(6, 10))
    letters = rng.integers(3, 7)
    t = np.linspace(0, letters, 40 * letters)
    tall = rng.choice((0.45, 0.5, 1), letters + 1)[t.astype(int)]
    word = 0.9 + 0.55 * t + 0.25 * np.sin(2 * np.pi * t) - 1j * tall * np.sin(np.pi * t) ** 2
    capital = [np.array([0, 0.35 - 1.1j, 0.7]), np.array([0.05 - 0.4j, 0.68 - 0.45j])]
    return [evenly(corner + height * stroke) for stroke in (*capital, word)]


# The page


@cache
def _blank_sheet():
    (page,) = make("board", blank=True, paper="A4", lang="en").pages()
    return Image.open(io.BytesIO(to_png(page, 200))).convert("RGB")


def _paper(kind, scale, rng):
    size = round(PAGE.real * scale), round(PAGE.imag * scale)
    tint = np.array((250, 249, 246)) - rng.random() * np.array((3, 7, 18))
    ruling = np.array(RULINGS[rng.integers(len(RULINGS))]) / 255
    pitch = 5 if kind == "squared" else rng.uniform(7, 9)
    thickness, margin = rng.uniform(0.15, 0.28), rng.choice((0, 20, 28))
    page = Image.new("RGB", size, tuple(tint.astype(int)))
    if kind == "sheet":
        return ImageChops.multiply(page, _blank_sheet().resize(size, Image.BILINEAR))

    def ruled(page, axis, places, colour):
        apart = np.abs(np.arange(size[axis])[:, None] - np.asarray(places) * scale).min(axis=1)
        cover = np.clip(thickness * scale / 2 + 0.5 - apart, 0, min(1, thickness * scale))
        strip = (255 * (1 - cover[:, None] * (1 - colour))).astype(np.uint8)
        lines = Image.fromarray(np.expand_dims(strip, axis)).resize(size, Image.NEAREST)
        return ImageChops.multiply(page, lines)

    if kind != "plain":
        page = ruled(page, 1, np.arange(26 if kind == "ruled" else 2, PAGE.imag, pitch), ruling)
    if kind == "squared":
        page = ruled(page, 0, np.arange(2, PAGE.real, pitch), ruling)
    if kind == "ruled" and margin:
        page = ruled(page, 0, [margin], np.array((0.92, 0.55, 0.58)))
    return page


def _drawn_on(page, strokes, filled, traits, scale, rng):
    """Ink adds up where strokes cross. A dry pen leaves it on the peaks of the paper only."""
    pen = PENS[traits["pen"]]
    width = rng.uniform(*pen.widths)
    step = 0.45 / scale
    across = np.linspace(-0.5, 0.5, int(width / step) + 2)
    solid = Image.new("L", page.size)
    for ring in filled:
        ImageDraw.Draw(solid).polygon((_xy(ring) * scale).ravel().tolist(), 1)
    ink = np.array(solid, np.float32).ravel()
    for stroke in strokes:
        points = evenly(stroke, step)
        slow = _waver(len(stroke) + 200, 15 / STEP, rng)[: len(stroke)]
        slow = np.interp(np.linspace(0, len(slow) - 1, len(points)), np.arange(len(slow)), slow)
        pressure = pen.lightest + (1 - pen.lightest) * np.clip(0.6 + 0.3 * slow, 0, 1)
        to_end = np.minimum(np.arange(len(points)), np.arange(len(points))[::-1]) * step
        cap = np.sqrt(1 - (1 - np.minimum(1, 0.1 + 2 * to_end / width)) ** 2)
        widths = width * cap * (0.7 + 0.3 * pressure)
        normals = 1j * np.exp(1j * np.angle(np.gradient(points)))
        dabs = (points[:, None] + (normals * widths)[:, None] * across).ravel() * scale
        amounts = np.repeat(pressure * widths * step * scale**2 / len(across), len(across))
        x, y = dabs.real.astype(int), dabs.imag.astype(int)
        on_page = (x >= 0) & (x < page.width) & (y >= 0) & (y < page.height)
        np.add.at(ink, (y * page.width + x)[on_page], amounts[on_page].astype(np.float32))
    (inked,) = np.nonzero(ink)
    tooth = _waver((256, 256), 1.2, rng)  # eight to a millimetre
    rows, columns = (np.array(np.divmod(inked, page.width)) * 8 / scale).astype(int) % 256
    caught = np.clip(1 + 0.7 * pen.grain * tooth[rows, columns], 0, None)
    cover = 1 - np.exp(-pen.density * ink[inked] * caught)
    pixels = np.array(page).reshape(-1, 3)
    passed = 1 - cover[:, None] * (1 - np.array(COLOURS[traits["colour"]]) / 255)
    pixels[inked] = pixels[inked] * passed
    return Image.fromarray(pixels.reshape(page.height, page.width, 3))


# The camera


def _view(traits, rng):
    """The matrix from the page to the photo, whose height is 1 and whose width is 3/4."""
    is_close = traits["table"] == "none"
    slant, distance = np.radians(traits["slant"]), rng.uniform(330, 450)
    towards, turn = rng.normal(0, 0.5), np.radians(rng.uniform(-1, 1) * (3 if is_close else 10))

    def turned(angle):
        cos, sin = np.cos(angle), np.sin(angle)
        return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])

    centred = np.array([[1, 0, -PAGE.real / 2], [0, 1, -PAGE.imag / 2], [0, 0, 1]])
    tilted = np.array([[1, 0, 0], [0, np.cos(slant), 0], [0, -np.sin(slant) / distance, 1]])
    view = turned(turn - towards) @ tilted @ turned(towards) @ centred
    corner, size = (FRAME_CORNER - 4 - 4j, FRAME + 8 + 8j) if is_close else (0, PAGE)
    shown = _xy(_projected(view, corner + np.array([0, size.real, size, 1j * size.imag])))
    spans = np.ptp(shown, axis=0)
    zoom = min((0.75, 1) / spans) * (1 if is_close else rng.uniform(0.78, 1))
    x, y = ((0.75, 1) - zoom * spans) * rng.uniform(0.2, 0.8, 2) - zoom * shown.min(axis=0)
    return np.array([[zoom, 0, x], [0, zoom, y], [0, 0, 1]]) @ view


def _projected(view, points):
    x, y, depth = view @ np.array([points.real, points.imag, np.ones(len(points))])
    return (x + 1j * y) / depth


def _on_table(page, scale, view, size, table, rng):
    """A close view, whose table is "none", may still show a sliver of one."""
    streaks = _waver((400, 300), (1, 1) if table == "cloth" else (30, 1.2), rng)
    grain = 1 + (0.015 if table == "white" else 0.08) * streaks
    wood = np.clip(grain[..., None] * TABLES.get(table, TABLES["oak"]), 0, 255).astype(np.uint8)
    corners = _xy(_projected(view, np.array([0, PAGE.real, PAGE, 1j * PAGE.imag])))
    shade = Image.new("L", (300, 400))  # under the page, which never lies quite flat
    ImageDraw.Draw(shade).polygon((corners * 400 + rng.uniform(-1.5, 1.5, 2)).ravel().tolist(), 90)
    image = Image.fromarray(wood)
    image.paste(0, mask=shade.filter(ImageFilter.GaussianBlur(1)))
    image = image.resize(size, Image.BILINEAR)
    back = np.diag([scale, scale, 1]) @ np.linalg.inv(np.diag([size[1], size[1], 1]) @ view)
    terms = (back / back[2, 2]).ravel()[:8].tolist()
    seen = page.transform(size, Image.PERSPECTIVE, terms, Image.BILINEAR)
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).polygon((corners * size[1]).ravel().tolist(), 255)
    mask = ImageChops.multiply(mask, seen.convert("L").point(lambda level: 255 * (level > 0)))
    image.paste(seen, mask=mask)
    return image


def _light(shadow, rng):
    """Warm or cool, uneven, darker in the corners, and with the shadow of a phone and an arm."""
    y, x = np.mgrid[:400, :300] / 400
    places = x + 1j * y - (0.375 + 0.5j)
    slope = (places * np.exp(2j * np.pi * rng.random())).real * rng.uniform(0.05, 0.3)
    light = 1 + slope - rng.uniform(0.1, 0.4) * np.abs(places) ** 2
    light *= rng.uniform(0.78, 0.98) / light.max()
    warmth = rng.uniform(-0.06, 0.16)
    cast = np.array((1 + min(warmth, 0), 1 - abs(warmth) / 2.5, 1 - max(warmth, 0)))
    if shadow != "none":
        tip = complex(*rng.uniform(-0.2, 0.2, 2))
        arm = (places - tip) * np.exp(2j * np.pi * rng.random())
        covered = (arm.real > 0) & (np.abs(arm.imag) < rng.uniform(0.1, 0.25) + 0.2 * arm.real)
        edge = ndimage.gaussian_filter(covered * 1.0, 14 if shadow == "soft" else 1.5)
        light *= 1 - rng.uniform(0.25, 0.5) * edge
    return Image.fromarray((255 * light[..., None] * cast).astype(np.uint8))


def _noisy(image, levels, rng):
    grey, coloured = rng.standard_normal((509, 509, 1)), rng.standard_normal((509, 509, 3))
    tile = Image.fromarray((128.5 + levels * (0.9 * grey + 0.45 * coloured)).astype(np.uint8))
    noise = Image.new("RGB", image.size)
    for x in range(0, image.width, tile.width):
        for y in range(0, image.height, tile.height):
            noise.paste(tile, (x, y))
    return ImageChops.add(image, noise, offset=-128)


def _jpeg(image, traits):
    """With a phone's metadata, which must reach nothing that kitgen writes."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = traits["orientation"]
    exif[ExifTags.Base.Make] = "Simulated phone"
    exif[ExifTags.IFD.GPSInfo] = {1: "N", 2: (48.0, 51.0, 30.0), 3: "E", 4: (2.0, 17.0, 40.0)}
    if traits["orientation"] in STORED:
        image = image.transpose(STORED[traits["orientation"]])
    file = io.BytesIO()
    image.save(file, "JPEG", quality=traits["quality"], exif=exif)
    return file.getvalue()


def _xy(points):
    return np.stack([points.real, points.imag], axis=-1)
