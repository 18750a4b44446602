"""Remake every PDF and picture in this folder. It needs the `dev` extra and Chromium.

python examples/remake.py
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from kitgen.generator.entanglement.shapes import SHAPE_NAMES
from PIL import Image

HERE = Path(__file__).resolve().parent
KITGEN = [sys.executable, "-m", "kitgen.app"]

# Each PDF's command, and the pages that its picture shows.
EXAMPLES = {
    "entanglement": ("board --players 3 --crossings 30 --seed 7", [0]),
    "entagon": ("entagon --players 3 --seed 7", [0, 1, 4, 5, 6, 7]),
    "bands": ("entagon --build bands --length short --seed 7", [0, 4, 7]),
    "puzzles": ("puzzles --count 8 --seed 7", [0, 2]),
    "playtest": ("playtest entagon --players 3 --seed 7", [0]),
}
GALLERY = [
    *(f"--shape {name}" for name in SHAPE_NAMES),
    *("--shape 7", "--shape M", "--look scribble", "--from doodle.svg"),
    *("--shape rocket --ink black", "--blank"),
]


def picture(pages: list[tuple[str, int]], name: str, across: int, dpi: int) -> None:
    images = [
        pypdfium2.PdfDocument(HERE / f"{pdf}.pdf")[page].render(scale=dpi / 72).to_pil()
        for pdf, page in pages
    ]
    gap = dpi // 8
    width, height = images[0].width + gap, images[0].height + gap
    table = Image.new(
        "RGB", (across * width + gap, -(-len(images) // across) * height + gap), "#dfe5f0"
    )
    for index, image in enumerate(images):
        table.paste(image, (gap + index % across * width, gap + index // across * height))
    table.save(HERE / f"{name}.png", optimize=True)


def gallery() -> None:
    with tempfile.TemporaryDirectory() as folder:
        boards = [f"{folder}/{number}" for number in range(len(GALLERY))]
        for flags, board in zip(GALLERY, boards, strict=True):
            command = f"board {flags} --seed 7 --paper A4 -o".split()
            subprocess.run([*KITGEN, *command, f"{board}.pdf"], check=True, cwd=HERE)
        picture([(board, 0) for board in boards], "gallery", 6, 36)


def screenshot() -> None:
    from playwright.sync_api import sync_playwright

    with subprocess.Popen(
        [*KITGEN, "serve", "--port", "0", "--no-browser"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1360, "height": 1000})
                page.goto(
                    re.search(r"http\S+", server.stdout.readline())[0]
                    + "?card=party&players=3&drawn=7&paper=A4"
                )
                page.wait_for_selector("#stage:not(.stale) #sheet")
                page.wait_for_load_state("networkidle")
                page.screenshot(path=HERE / "browser.png")
        finally:
            server.terminate()


if __name__ == "__main__":
    for name, (command, shown) in EXAMPLES.items():
        subprocess.run(
            [*KITGEN, *command.split(), "--paper", "A4", "-o", f"{name}.pdf"], check=True, cwd=HERE
        )
        picture([(name, page) for page in shown], name, min(3, len(shown)), 80)
    picture([("entanglement", 0), ("entagon", 0), ("entagon", 5)], "overview", 3, 70)
    gallery()
    screenshot()
