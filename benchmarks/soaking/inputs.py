"""What a user types or brings: titles, names, fonts, drawings, outlines and class lists."""

import shutil
from functools import cache
from pathlib import Path
from random import Random

import kitgen.app.i18n
import numpy as np
from drawn import rough_scribble, write_svg
from kitgen.layouts.entagon.art.brush import OwnArt
from kitgen.layouts.style import BLACK, BOLD
from PIL import Image

TITLES = (
    "X",
    "Mia is 7",
    'The "great" championship of this year, in our whole school',
    "W" * 60,
    "Donaudampfschifffahrtsgesellschaftskapitänsmeisterschaft",
    "ÉLÈVES ÅÄÖ: Příliš žluťoučký kůň, gjpqy",
    "Giải đấu Ế Ẫ Ộ của lớp",
    "50% *off* {x} <b> & \\ (1",
    "Большой школьный турнир",
    "Πρωτάθλημα της τάξης",
    "بطولة المدرسة الكبرى 2",
    "אליפות בית הספר",
    "विद्यालय की प्रतियोगिता",
    "การแข่งขันที่ยิ่งใหญ่",
    "全校数学游戏大赛",
    "春のゲーム大会と 학교 대회",
)
NAMES = (
    *("Ada", "Ben", "Cy", "J", "Zoë", "Łukasz Żółć", "Ångström", "Nguyễn Thị Ánh", "O'Neill"),
    *("Maximiliana Wilhelmina", "W" * 24, "Bartholomew Featherstonehaugh-Cholmondeley"),
    *("Александра", "Δημήτρης", "فاطمة الزهراء", "אברהם", "प्रियंका", "สมศักดิ์", "王小明", "김민준"),
)
FONTS = ("DejaVuSerif-Bold.ttf", "LiberationSansNarrow-Regular.ttf", "DejaVuSansMono.ttf")


@cache
def printable(texts: tuple[str, ...]) -> list[str]:
    """Those whose script an installed font covers."""
    return [text for text in texts if not BOLD.problem_with(text, "title")]


@cache
def _fonts() -> list[Path]:
    installed = (path for name in FONTS for path in sorted(Path("/usr/share/fonts").rglob(name)))
    return [Path(BLACK.path), *installed]


def write_font(seed: int, name: str) -> None:
    shutil.copy(Random(seed).choice(_fonts()), name)


def write_catalogue(seed: int, name: str) -> None:
    ours = sorted(Path(kitgen.app.i18n.__file__).parent.glob("*.po"))
    shutil.copy(Random(seed).choice(ours), name)


def write_art(seed: int, name: str) -> None:
    """A folder with some of the pictures, each a blur of colours."""
    rng = np.random.default_rng(seed)
    Path(name).mkdir(exist_ok=True)
    for stem in rng.choice(OwnArt._fields, 3, replace=False):
        spots = Image.fromarray(rng.integers(0, 256, (6, 6, 3), np.uint8))
        spots.resize(tuple(rng.integers(50, 900, 2))).save(f"{name}/{stem}.png")


def write_doodle(most: int, seed: int, name: str) -> None:
    write_svg(name, rough_scribble(seed, max(7, most // 2), most))


def write_outline(seed: int, name: str) -> None:
    """A blob with a few lobes, up to twice as long as wide."""
    rng = np.random.default_rng(seed)
    turns = np.linspace(0, 2 * np.pi, 120, endpoint=False)
    waves = (rng.uniform(0, 0.16) * np.sin(k * turns + rng.uniform(0, 7)) for k in range(2, 6))
    at = 100 * (1 + sum(waves)) * np.exp(1j * turns)
    stretch = 2 ** rng.uniform(-1, 1)
    corners = " ".join(f"{point.real * stretch:.2f},{point.imag:.2f}" for point in at)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg"><polygon points="{corners}"/></svg>'
    Path(name).write_text(svg)


def write_class_list(entrants: int, seed: int, name: str) -> None:
    """Some names come twice."""
    names = Random(seed).choices(printable(NAMES), k=entrants)
    rows = (f"{number},{each}" for number, each in enumerate(names, 1))
    Path(name).write_text("\n".join(["No.,Name", *rows]), "utf-8")
