"""Remake the sample board and the pictures of the README. It needs the `dev` extra and Chromium.

python examples/remake.py
"""

import io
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

BOARD = "board --players 3 --crossings 30 --seed 7"
KIT = "entagon --players 3 --seed 7"
GALLERY = [
    *(f"--shape {name}" for name in SHAPE_NAMES),
    *("--shape 7", "--shape M", "--look scribble", "--from doodle.svg"),
    *("--shape rocket --ink black", "--blank"),
]


def made(command: str, pdf: Path) -> Path:
    arguments = [*command.split(), "--paper", "A4", "-o", pdf]
    subprocess.run([*KITGEN, *arguments], check=True, cwd=HERE)
    return pdf


def save_small(image: Image.Image, name: str) -> None:
    """With a palette, since every version of a picture stays in the history."""
    image.convert("RGB").quantize(method=Image.Quantize.FASTOCTREE).save(HERE / name, optimize=True)


def picture(pages: list[tuple[Path, int]], name: str, across: int, dpi: int) -> None:
    images = [
        pypdfium2.PdfDocument(pdf)[page].render(scale=dpi / 72).to_pil() for pdf, page in pages
    ]
    gap = dpi // 8
    width, height = images[0].width + gap, images[0].height + gap
    table = Image.new(
        "RGB", (across * width + gap, -(-len(images) // across) * height + gap), "#dfe5f0"
    )
    for index, image in enumerate(images):
        table.paste(image, (gap + index % across * width, gap + index // across * height))
    save_small(table, name)


def screenshot() -> None:
    from playwright.sync_api import sync_playwright

    with subprocess.Popen(
        [*KITGEN, "serve", "--port", "0", "--no-browser"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1200, "height": 1000})
                page.goto(re.search(r"http\S+", server.stdout.readline())[0])
                page.get_by_label("Paper in your printer").select_option("A4")
                page.wait_for_load_state("networkidle")
                save_small(Image.open(io.BytesIO(page.screenshot())), "browser.png")
        finally:
            server.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        board, kit = made(BOARD, HERE / "entanglement.pdf"), made(KIT, Path(folder, "kit.pdf"))
        picture([(board, 0), (kit, 0), (kit, 4)], "overview.png", 3, 70)
        boards = [
            (made(f"board {flags} --seed 7", Path(folder, f"{number}.pdf")), 0)
            for number, flags in enumerate(GALLERY)
        ]
        picture(boards, "gallery.png", 6, 36)
    screenshot()
