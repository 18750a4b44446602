"""Remake the small pictures on the browser page, from real products.

python examples/page_pictures.py
"""

import io
import tempfile
from dataclasses import replace
from pathlib import Path

from kitgen.app.front_door import make
from kitgen.app.products.puzzles import Cover
from kitgen.app.web.form.cards import CHOICES
from kitgen.generator.entagon.builds.build import METHODS, Build
from kitgen.generator.entanglement.shapes import SHAPE_NAMES
from kitgen.layouts.entagon.art.brush import Brush
from kitgen.layouts.entagon.art.built_solid import built_tetrahedron
from kitgen.layouts.entagon.art.printed_solid import printed_tetrahedron
from kitgen.layouts.entagon.booklets.rulebook_pictures import Diagrams
from kitgen.print.page import Group, Moved, Page, Text, placed
from kitgen.print.png import png_bytes
from PIL import Image, ImageDraw, ImageOps

HERE = Path(__file__).resolve().parent
PICTURES = HERE.parent / "app" / "web" / "static" / "pictures"
DPI = 90
WIDE_CARD, CARD, SMALL_CARD, CHOICE = (600, 300), (440, 330), (200, 150), (116, 116)
# Parts of an A4 page, in millimetres.
WHOLE, BOARD, TOP = (0, 0, 210, 297), (5, 45, 205, 277), (0, 0, 210, 158)


def pages(product: str, **options: object) -> list[Page]:
    seed = {} if product in ("rules", "calibrate", "solve") else {"seed": 7}
    return list(make(product, **{"paper": "A4", "lang": "en", **seed, **options}).pages())


def bolder(shape: object, times: float) -> object:
    """Thin lines would vanish at this size."""
    if isinstance(shape, Group | Moved):
        return shape._replace(shapes=tuple(bolder(each, times) for each in shape.shapes))
    if isinstance(shape, Text) or shape.width > 1:
        return shape
    return shape._replace(width=shape.width * times)


def cut(page: Page, box: tuple[float, ...] = WHOLE, bold: float = 1) -> Image.Image:
    page = replace(page, shapes=tuple(bolder(shape, bold) for shape in page.shapes))
    image = Image.open(io.BytesIO(png_bytes(page, DPI))).convert("RGB")
    return image.crop([round(edge * DPI / 25.4) for edge in box])


def board(bold: float = 2, **options: object) -> Image.Image:
    return cut(pages("board", **options)[0], BOARD, bold)


def build_picture(build: str) -> Image.Image:
    """The four starting gons, joined in that way."""
    method = Build(build).method
    if method.plastic:
        shapes = printed_tetrahedron(method.plastic)
    else:
        shapes = built_tetrahedron(method, Diagrams(Brush()).starting_arts).shapes
    image = cut(Page(200, 200, tuple(placed(shapes, 100 + 100j))), (0, 0, 200, 200))
    return ImageOps.expand(image.crop(ImageOps.invert(image).getbbox()), 12, "white")


def on_screen() -> None:
    """The starting galaxy, cut out for a dark ground."""
    picture = build_picture("pair").convert("RGBA")
    ImageDraw.floodfill(picture, (0, 0), (0, 0, 0, 0), thresh=60)
    save("on-screen", ImageOps.pad(picture, (224, 224), Image.LANCZOS), 128)


def on_table(sheets: list[Image.Image], size: tuple[int, int], colour: str) -> Image.Image:
    """The sheets side by side, each a little askew."""
    width, height = 2 * size[0], 2 * size[1]
    table = Image.new("RGB", (width, height), colour)
    for index, sheet in enumerate(sheets):
        sheet = ImageOps.contain(sheet, (width, int(height * 0.86)), Image.LANCZOS)
        sheet = ImageOps.expand(sheet, 2, "#b9c0d0").convert("RGBA")
        sheet = sheet.rotate(5 if index % 2 == 0 else -5, Image.BICUBIC, expand=True)
        middle = width * (0.06 + 0.88 * (index + 0.5) / len(sheets))
        table.paste(sheet, (int(middle - sheet.width / 2), (height - sheet.height) // 2), sheet)
    return table.resize(size, Image.LANCZOS)


def save(stem: str, image: Image.Image, colours: int = 48) -> None:
    few = image.quantize(colours, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    few.save(PICTURES / f"{stem}.png", optimize=True)


def choices() -> None:
    pictures = {f"shape-{name}": board(1.5, shape=name) for name in SHAPE_NAMES}
    pictures |= {f"look-{look}": board(4, look=look) for look in ("net", "scribble")}
    for build in METHODS:
        pictures[f"build-{build}"] = build_picture(build)
    for stem, image in pictures.items():
        save(stem, ImageOps.pad(image, CHOICE, Image.LANCZOS, "white"))


def ready_cards() -> None:
    """The rules and two pages of boards, as each one gives them."""
    colours = {"tonight": "#1668b3", "guests": "#f58fb4", "lesson": "#2f9e83"}
    for card in (each for each in CHOICES if each.shelf == "ready"):
        first, second = pages(card.product, **{**card.values, "count": 4})[:2]
        rules = pages("rules", ink=card.values.get("ink", "full"))[0]
        sheets = [cut(rules), cut(first, bold=2.5), cut(second, bold=2.5)]
        save(f"card-{card.id}", on_table(sheets, WIDE_CARD, colours[card.id]), 64)


def cards(saved: Path) -> None:
    boards = [board(3, players=players, crossings=8 * players) for players in (2, 3, 4)]
    save("card-board", on_table(boards[:2], CARD, "#1668b3"), 32)
    gons = cut(pages("entagon", only="tiles")[0], (12, 40, 186, 170))
    save("card-entagon", ImageOps.fit(gons, CARD, Image.LANCZOS), 96)
    poster = cut(pages("entagon", starter=True)[0], (14, 52, 196, 206))
    save("card-starter", ImageOps.fit(poster, CARD, Image.LANCZOS), 128)
    tournament = pages("tournament", list=HERE / "class-of-30.csv", crossings=12, per_page=2)
    book = pages("board", count=2, crossings=14, shape="island")
    first = {
        "party": ([board(shape="rocket"), board(shape="cat")], "#f58fb4"),
        "doodle": ([board(3.5, **{"from": HERE / "doodle.svg"})], "#f4b728"),
        "class": ([cut(tournament[0]), cut(tournament[len(tournament) // 2], bold=2)], "#2f9e83"),
        "puzzles": ([cut(pages("puzzles", count=4, level="easy")[0], bold=2)], "#8a63c9"),
    }
    puzzles = cut(pages("puzzles", count=4, level="easy", seed=8)[0], bold=2)
    spread = Image.new("RGB", (2 * puzzles.width + 6, puzzles.height), "#7f89a3")
    spread.paste(cut(book[0], bold=2), (0, 0))
    spread.paste(puzzles, (puzzles.width + 6, 0))
    first["book"] = ([spread], "#ee8347")
    paperback = make("puzzles", book=True, count=60, seed=7, lang="en")
    width, height = paperback.options.paper.width, paperback.options.paper.height
    (cover,) = Cover(paperback).pages()
    front = cut(cover, (cover.width - width, 0, cover.width, height))
    first["paperback"] = (
        [front, cut(list(paperback.pages())[9], (0, 0, width, height), bold=2)],
        "#35b8e8",
    )
    for name, (sheets, colour) in first.items():
        save(f"card-{name}", on_table(sheets, CARD, colour), 64)

    make("board", crossings=10, seed=7, paper="A4").save(saved)
    others = {
        "kit": [boards[0], cut(pages("entagon", only="tiles")[0])],
        "print": [boards[1]],
        "rules": [cut(pages("rules")[0], TOP)],
        "calibrate": [cut(pages("calibrate")[0], bold=3)],
        "solve": [cut(pages("solve", saved=saved)[0], bold=2)],
        "playtest-entanglement": [cut(pages("playtest entanglement", games=200)[0], TOP)],
        "playtest-entagon": [cut(pages("playtest entagon", games=50)[0], TOP)],
        "translation": [cut(pages("rules", lang=lang)[0]) for lang in ("fr", "cs")],
    }
    for name, sheets in others.items():
        save(f"card-{name}", on_table(sheets, SMALL_CARD, "#c9dcf5"), 32)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    choices()
    on_screen()
    ready_cards()
    with tempfile.TemporaryDirectory() as folder:
        cards(Path(folder) / "board.json")
