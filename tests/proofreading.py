"""Everything that kitgen prints, and the faults that a language can bring into the written PDF."""

import re
from functools import cache
from pathlib import Path

import numpy as np
import pikepdf
import pseudo_language
import pypdfium2 as pdfium
from kitgen.app import make
from kitgen.app.i18n.catalogue import originals
from kitgen.app.products.language import catalogue_for
from legibility import MM_PER_POINT, collisions, runs

PAPERS = ("A4", "Letter", "A5", "Half-Letter", "A6", "140x140mm", "A3")
MARGIN_MM = 7
HAIR_MM = 0.15  # by which a letter may hang over its own width
SMALLEST_PT = 6
PIXELS_PER_MM = 5
OTHER_SHADE = 10  # of 255: a panel's tint differs from paper by more
HALF_COVERED = 127
MOST_PIXELS_CROSSED = 2

PUPILS = ("Ada", "Ben", "Cyd", "Dov", "Eli", "Fay", "Gus")
TURNS = np.linspace(0, 2 * np.pi, 200)
KNOT = " ".join(f"{np.sin(2 * turn + 0.3):.3f},{np.sin(3 * turn):.3f}" for turn in TURNS)
DRAWING = f'<svg xmlns="http://www.w3.org/2000/svg"><polyline points="{KNOT}"/></svg>'
NAMES = {"entanglement", "entagon", "kitgen", "half", "letter", *map(str.casefold, PUPILS)}
WORD = re.compile(r"[^\W\d_]{2,}")
COMMAND = re.compile(r"^kitgen [a-z]|(?<!\S)--[a-z]")
LAST_ROW = re.compile(r"(\S+ )?-o \S+|\S+")  # of a command that was parted before a value
TYPED = re.compile(r"\d+x\d+mm|kitgen print|\S+\.(json|svg|3mf)")  # in a message's fields

BOARD = {"seed": 1, "crossings": 8}
BLANK = {"blank": True}  # where the curve doesn't matter, since it takes most of the time
DECK = {"seed": 1, "gons": 12, "ink": "low"}
GUIDE = DECK | {"only": "tiles,guide"}
JOBS = {
    "classic": ("board", {"seed": 1}),
    "splits": ("board", BOARD | {"variant": "splits", "players": 4}),
    "open": ("board", BOARD | {"variant": "open", "starts": "free", "landscape": True}),
    "fork": ("board", BOARD | {"variant": "fork", "starts": "free", "players": 3}),
    "batch": ("board", BOARD | {"count": 2, "title": "Ada", "names": "Ben,Cyd"}),
    "blank": ("board", BLANK),
    "drawing": ("board", {"from_": "knot.svg", "seed": 1}),
    "two-up": ("board", BLANK | {"per_page": 2, "count": 2, "variant": "splits"}),
    "four-up": ("board", BLANK | {"per_page": 4, "count": 4}),
    "poster": ("board", BLANK | {"tile": "A5"}),
    "booklet": ("board", BOARD | {"count": 2, "booklet": True}),
    "rules": ("rules", {"title": "Ada"}),
    "puzzle": ("puzzles", {"seed": 1, "count": 1, "level": "easy"}),
    "puzzles": ("puzzles", {"seed": 1, "count": 4, "level": "mixed"}),
    "puzzle-kinds": ("puzzles", {"seed": 1, "count": 3, "level": "easy", "kind": "mixed"}),
    "puzzle-book": ("puzzles", {"seed": 1, "count": 2, "level": "easy", "booklet": True}),
    "pairs": ("tournament", BLANK | {"list": "class.txt", "seed": 1, "rounds": 1}),
    "fours": ("tournament", BLANK | {"list": "class.txt", "seed": 1, "players": 4, "rounds": 7}),
    "solve": ("solve", {"saved": "board.json"}),
    "board-report": ("playtest entanglement", {"saved": "board.json", "games": 10, "seed": 1}),
    "seats-report": ("playtest entanglement", BOARD | {"players": 4, "games": 10}),
    "deck-report": ("playtest entagon", {"seed": 1, "gons": 12, "players": 4, "games": 4}),
    "calibrate": ("calibrate", {}),
    "calibrate-short": ("calibrate", {"flip": "short"}),
    "rulebook": ("entagon", DECK | {"only": "tokens,rules", "players": 4}),
    "original": ("entagon", DECK | {"only": "tokens,rules", "rules": "original", "build": "bands"}),
    "flap": ("entagon", GUIDE | {"build": "flap"}),
    "box": ("entagon", DECK | {"only": "box", "title": "Ada"}),
    "label": ("entagon", DECK | {"only": "box", "gons": 90}),
    "spares": ("entagon", DECK | {"pick": "1,7"}),
    "flap-duplex": ("entagon", GUIDE | {"build": "flap", "backs": "duplex", "flip": "short"}),
    "pair": ("entagon", GUIDE | {"build": "pair", "backs": "fold"}),
    "pockets": ("entagon", GUIDE | {"build": "pair", "backs": "duplex", "pockets": True}),
    "dots": ("entagon", GUIDE | {"build": "dots", "backs": "none", "registration": True}),
    "bands": ("entagon", GUIDE | {"build": "bands", "backs": "duplex"}),
    "silhouette": ("entagon", GUIDE | {"cutter": "silhouette"}),
    "laser": ("entagon", GUIDE | {"cutter": "laser", "build": "pair", "pockets": True}),
    "cricut": ("entagon", GUIDE | {"cutter": "cricut", "build": "bands"}),
    "printed": ("entagon", GUIDE | {"build": "printed", "only": "tiles,tokens,guide"}),
}
SMALL_GON = {"side": 40}  # for paper that the usual one doesn't fit


def write_inputs():
    """The files that the jobs read, into the current folder."""
    Path(pseudo_language.FILE).write_text(pseudo_language.catalogue_text(), "utf-8")
    Path("class.txt").write_text("\n".join(PUPILS))
    Path("knot.svg").write_text(DRAWING)
    Path("board.json").write_bytes(_saved_board())


@cache
def _saved_board():
    ((_, data),) = make("board", **BOARD).files(Path("board.json"))
    return data


def ordered(job, paper, lang):
    product, options = JOBS[job]
    is_tight = product == "entagon" and paper in ("A6", "140x140mm")
    if is_tight and options.get("build") != "printed":
        options = options | SMALL_GON
    return make(product, **options, paper=paper, lang=lang, margin=MARGIN_MM)


def faults(path, lang, job=None):
    """What is wrong in the PDF, each as its page, its kind and the words."""
    has_seams = job and "tile" in JOBS[job][1]  # a poster is cut through whatever lies there
    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        bookmarks = [bookmark.title for bookmark in outline.root]
    found = [(0, "not in the catalogue", word) for word in _strangers(bookmarks, lang)]
    document = pdfium.PdfDocument(str(path))
    for number, (page, texts) in enumerate(zip(document, runs(path), strict=True), 1):
        # Figures and single letters are the same in every language, and may stand on pictures.
        worded = [run for run in texts if WORD.search(run.text)]
        kinds = {
            "too small": [run.text for run in texts if run.points < SMALLEST_PT],
            "cut off": [run.text for run in texts if run.text.endswith("…")],
            "in the margin": [run.text for run in texts if _is_in_margin(run, page)],
            "over text": [" / ".join(pair) for pair in collisions(texts)],
            "over a line or a picture": [] if has_seams else over_art(page, worded),
            "not in the catalogue": _strangers([run.text for run in texts], lang),
        }
        found += [(number, kind, text) for kind, texts in kinds.items() for text in texts]
    return found


def _is_in_margin(run, page):
    left, bottom, right, top = run.box
    width, height = (MM_PER_POINT * side for side in page.get_size())
    return min(left, bottom, width - right, height - top) < MARGIN_MM - HAIR_MM


def over_art(page, texts):
    """Those whose letters touch more than one shade: a rule, a curve, the edge of a panel."""
    if not texts:
        return []
    scale = PIXELS_PER_MM * MM_PER_POINT
    letters = list(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_TEXT]))
    _show(letters, False)
    ground = page.render(scale, grayscale=True).to_numpy().squeeze().copy()

    @cache
    def lettered():
        """By itself, since a line may lie over the letters as well as under them."""
        _show(letters, True)
        _show(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH]), False)
        return page.render(scale, fill_color=(0, 0, 0, 0)).to_numpy()[..., 3] > HALF_COVERED

    crossed = []
    for run in texts:
        left, bottom, right, top = (round(PIXELS_PER_MM * edge) for edge in run.box)
        box = np.s_[max(0, len(ground) - top) : len(ground) - bottom, max(0, left) : right]
        under = ground[box].astype(int)
        if not under.size or np.ptp(under) <= OTHER_SHADE:
            continue
        is_art = abs(under - np.median(under)) > OTHER_SHADE
        if np.sum(is_art & lettered()[box]) > MOST_PIXELS_CROSSED:
            crossed.append(run.text)
    return crossed


def _show(objects, is_shown):
    for each in objects:
        pdfium.raw.FPDFPageObj_SetIsActive(each, is_shown)


@cache
def _vocabulary(lang):
    catalogue = catalogue_for(lang)
    forms = (catalogue.forms.get(one, (one, several)) for one, several in originals().items())
    text = re.sub(r"\{\w+\}", " ", " ".join(form for each in forms for form in each))
    return {*WORD.findall(text.casefold()), *NAMES}


def _strangers(texts, lang):
    """Words that are in no message. Commands to type are exempt."""
    known = _vocabulary(lang)
    found = []
    for before, text in zip(["", *texts], texts, strict=False):
        if COMMAND.search(text) or (COMMAND.search(before) and LAST_ROW.fullmatch(text)):
            continue
        is_broken = before.endswith("-") or text.endswith(("-", "…"))
        for word in WORD.findall(TYPED.sub("", text).casefold()):
            if word not in known and not (is_broken and any(word in each for each in known)):
                found.append(word)
    return found
