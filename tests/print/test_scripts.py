"""Names, titles and prose in any script, read back from the written files."""

import io
import random
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import ezdxf
import numpy as np
import pdfplumber
import pikepdf
import pypdfium2
import pytest
import shapely
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from kitgen.layouts import Sheet
from kitgen.layouts.imprint import command_line
from kitgen.layouts.style import BLACK, BOLD, REGULAR
from kitgen.layouts.typeset import label, legible, paragraph, plain_rows
from kitgen.print import Document, Font, Page, Paper, PrintError, to_dxf, to_pdf, to_svg
from kitgen.print.page import Text
from kitgen.print.text.breaking import Row, broken
from kitgen.print.text.clusters import clusters
from kitgen.print.text.direction import levels
from scipy import ndimage
from tiny_fonts import INSTALLED, installed, tiny_font

JAPANESE = "さくら「自分のコマ」を動かします。ゲーム、"
PIXELS_PER_MM = 10


@pytest.fixture(autouse=True)
def fonts(tmp_path, monkeypatch):
    """The only folder of fonts that kitgen sees."""
    folder = tmp_path / "fonts"
    folder.mkdir()
    monkeypatch.setenv("KITGEN_FONTS", str(folder))
    return folder


@pytest.fixture
def world(fonts):
    for package in INSTALLED:
        shutil.copy(installed(package), fonts)
    tiny_font(JAPANESE).save(fonts / "japanese.ttf")


def page_of(text, font=REGULAR):
    return Page(120, 30, (Text(5 + 20j, text, font, 10),))


def pdf_of(*shapes):
    return to_pdf(Document("", [Page(120, 60, shapes)]))


def read(pdf):
    return "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))


def ink(pdf):
    picture = pypdfium2.PdfDocument(pdf)[0].render(scale=PIXELS_PER_MM * 25.4 / 72).to_pil()
    return np.array(picture.convert("L")) < 128


def letters(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as file:
        return sorted(file.pages[0].chars, key=lambda letter: letter["x0"])


def engraved(page):
    space = ezdxf.read(io.StringIO(to_dxf(page).decode())).modelspace()
    return [shapely.Polygon(line.get_points("xy")) for line in space]


@pytest.mark.parametrize(
    "text", ["किरण क्षत्रिय", "ปี่ ฟ้า น้ำ", "Ọ́là Ẹ̀bùn", "שרה", "علاء محمد", "さくら, Nguyễn"]
)
def test_every_script_is_searchable_and_alike_in_pdf_and_dxf(world, text):
    pdf = to_pdf(Document("", [page_of(text)]))
    assert read(pdf) == text
    if shutil.which("pdftotext"):
        assert text in subprocess.check_output(["pdftotext", "-", "-"], input=pdf).decode()
    with pikepdf.open(io.BytesIO(pdf)) as file:
        assert file.check_pdf_syntax() == []
    printed = ink(pdf)[:250, :800]
    y, x = (np.indices(printed.shape) + 0.5) / PIXELS_PER_MM
    cut = np.zeros_like(printed)
    for area in engraved(page_of(text)):
        near = np.s_[:, int(area.bounds[0] * PIXELS_PER_MM) : int(area.bounds[2] * PIXELS_PER_MM)]
        cut[near] ^= shapely.contains_xy(area, x[near], 30 - y[near])
    assert not ndimage.binary_erosion(printed ^ cut).any()


def test_devanagari_has_its_vowel_first_and_its_conjuncts(world):
    [stem, *_] = engraved(page_of("कि"))
    tall = shapely.clip_by_rect(stem, 0, 17.5, 120, 30)
    assert tall.bounds[0] < 5 + 10 * REGULAR.width("क") / 3
    assert REGULAR.width("क्ष") < 0.7 * REGULAR.width("कष")


def test_arabic_is_joined_unless_a_non_joiner_parts_it(world):
    assert ndimage.label(ink(pdf_of(Text(5 + 20j, "محمد", REGULAR, 10))))[1] == 1
    assert len(shapely.get_parts(shapely.union_all(engraved(page_of("مح\u200cمد"))))) == 2
    Sheet(title="مح\u200cمد", names=("क्\u200dष", "さ\ufe00"))
    with pytest.raises(PrintError, match="invisible"):
        Sheet(title="a\u202eb")


@pytest.mark.parametrize("letter", ["Ọ́", "Ẹ̀", "ọ̀", "ị́"])
def test_yoruba_accents_stand_above_their_letters_without_any_system_font(letter):
    accent, base, dot = ndimage.find_objects(
        ndimage.label(ink(pdf_of(Text(5 + 20j, letter, BOLD, 10))))[0]
    )
    assert accent[0].stop <= base[0].start and base[0].stop <= dot[0].start
    assert base[1].start < (accent[1].start + accent[1].stop) / 2 < base[1].stop + 3


def saved_as(kind, path):
    builder = tiny_font("さくらNguyn", cff=kind in ("otf", "ttc"))
    if kind == "variable":
        builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
        wider = TupleVariation({"wght": (0, 1, 1)}, [(0, 0)] * 9 + [(800, 0), (0, 0), (0, 0)])
        builder.setupGvar({name: [wider] for name in builder.font.getGlyphOrder()})
    builder.font.flavor = "woff" if kind == "woff" else None
    collection = TTCollection()
    collection.fonts = [builder.font]
    (collection if kind == "ttc" else builder).save(path)
    return Font(str(path))


@pytest.mark.parametrize("kind", ["ttf", "otf", "ttc", "woff", "variable"])
def test_any_format_is_embedded_and_merged_and_each_name_has_one_font(kind, tmp_path):
    font = saved_as(kind, tmp_path / "font")
    found = letters(pdf_of(Text(5 + 20j, "さくら,Nguyễn", font, 8)))
    assert "".join(each["text"] for each in found if "Tiny" in each["fontname"]) == "さくら"
    assert font.width("さ") == (1.3 if kind == "variable" else 1)  # at the regular weight
    [cross] = engraved(page_of("さ", font))
    assert cross.area == pytest.approx(14)
    assert to_svg(page_of("さ", font)).count(b"Z") == 1


def test_the_system_font_most_like_ours_is_borrowed_and_named(fonts):
    tiny_font("さ", "A Serif", weight=700).save(fonts / "a.ttf")
    tiny_font("さ", "B Sans").save(fonts / "b.ttf")
    tiny_font("さ", "C Sans", weight=700).save(fonts / "c.ttf")
    tiny_font("さ", "A Blank Sans", bars=()).save(fonts / "blank.ttf")
    tiny_font("さ", "A Locked Sans", rights=2).save(fonts / "locked.ttf")
    (fonts / "damaged.ttf").write_bytes((fonts / "b.ttf").read_bytes()[:200])
    (fonts / "empty.otf").touch()
    assert REGULAR.borrowed_fonts("さ") == ["B Sans"]
    assert Sheet(names=("さ", "Ọ́là")).borrowed_fonts() == Sheet().borrowed_fonts("さ") == ["C Sans"]
    assert Sheet(title="さ", font=Font(str(fonts / "a.ttf"))).borrowed_fonts() == []
    assert "CSans" in letters(pdf_of(Text(20j, "さ", BOLD, 8)))[0]["fontname"]


@pytest.mark.parametrize(
    ("system", "advice"), [("linux", "fonts-noto-cjk"), ("darwin", "Font Book"), ("win32", "Time")]
)
def test_a_letter_that_no_font_has_is_refused_with_what_to_install(system, advice, monkeypatch):
    BOLD.width("さ")  # imports what is needed, on the true system
    with monkeypatch.context() as patch, pytest.raises(PrintError) as error:
        patch.setattr(sys, "platform", system)
        Sheet(names=("Bo", "さくら"))
    assert all(part in str(error.value) for part in ("“さくら”", "Japanese", advice))


def test_the_command_line_names_the_name_or_the_title(refused, tmp_path):
    (tmp_path / "c.txt").write_text("Ada\nשרה\n", "utf-8")
    assert re.search("“שרה” in c.txt.*Hebrew", refused("tournament c.txt"))
    assert re.search("“שרה” in --names.*Hebrew", refused("board --names שרה,Bo"))
    assert re.search("“किरण” in --title.*Devanagari", refused("board --title किरण"))


def test_a_class_may_mix_six_scripts(world, kitgen, tmp_path):
    names = ["שרה", "محمد", "किरण", "ฟ้า", "さくら", "Ọ́là"]
    (tmp_path / "c.txt").write_text("\n".join(names), "utf-8")
    kitgen("tournament c.txt --rounds 1 --blank --seed 1 -o t.pdf")
    text = read(tmp_path / "t.pdf")
    assert all(text.count(name) >= 2 for name in names)


def test_a_footer_keeps_right_to_left_names_in_order(world):
    command = 'kitgen board --names "שרה,דן" --seed 1'
    pdf = pdf_of(*command_line(Sheet(command=command), 5 + 20j, 110))
    assert read(pdf).replace("\u200e", "").startswith(command)
    assert '"הרש,ןד" --seed' in "".join(e["text"] for e in letters(pdf)).replace("\u200e", "")


def test_a_right_to_left_paragraph_begins_at_the_right(world):
    found = letters(pdf_of(*paragraph("אב *גד Split*, הו.", 100, 5).shapes))
    assert re.sub("[ \u200f]", "", "".join(each["text"] for each in found)) == ".וה,Splitדגבא"
    assert found[-1]["x1"] * 25.4 / 72 == pytest.approx(100, abs=0.05)


@pytest.mark.parametrize(
    "text",
    [JAPANESE * 2, "ผู้เล่นแต่ละคนเลื่อนตัวหมากของตนไปตามเส้น", "Donaudampfschifffahrt ist 5\xa0mm lang"],
)
def test_lines_wrap_in_every_script(world, text):
    for ems in (4, 5.5, 7):
        rows = plain_rows(text, ems, 1)
        assert re.sub("[- ]", "", "".join(rows)) == text.replace(" ", "")
        assert all(REGULAR.width(row) <= ems for row in rows)
        assert not re.search("^[。、」ーะา\xa0]|[「เแไ5\xa0]$", "\n".join(rows), re.M)
        assert any(row.endswith("-") for row in rows) == text.startswith("Donau")
        assert [shape.text for shape in paragraph(text, ems, 1).shapes] == rows


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("אב (cd) 12", "1111221122"),
        ("a אב (גד) c", "00111111100"),
        ("א\u200cב\u2066c\u2069", "111122"),
    ],
)
def test_brackets_numbers_and_invisible_signs_get_their_direction(text, expected):
    assert "".join(map(str, levels(text))) == expected


@pytest.mark.parametrize("syllable", ["क्षि", "ಕ್ಷ", "ਪ੍ਰੀ", "ශ්\u200dරී", "ကျော", "น้ำ"])
def test_a_conjunct_is_one_cluster(syllable):
    assert clusters(syllable * 2) == [syllable] * 2


def test_a_korean_name_stays_whole():
    assert broken("김민준 이서연", 6, lambda start, end: end - start, 1) == [Row(0, 3), Row(4, 7)]


def test_latin_text_loads_no_library_for_other_scripts():
    script = (
        "import sys; from kitgen.layouts.typeset import paragraph;"
        "paragraph('„Zoë“ zieht 5\\xa0mm – *Łucja* auch…', 30); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"regex", "uniseg", "bidi", "babel"} & set(loaded)


def test_shortening_parts_no_cluster(world):
    with legible(Paper()):
        for width in range(5, 12):
            assert re.fullmatch("(क्षि)+…", label("क्षि" * 12, 0, width=width).text)


@pytest.mark.parametrize("title", ["ปี่ ญู", "Ễ Ọ́", "مُحَمَّد ي"])
def test_tall_marks_keep_to_their_line(world, title):
    rows = np.flatnonzero(ink(pdf_of(label(title, 5 + 20j, 10, BLACK, width=100))).any(axis=1))
    assert 11.6 <= rows[0] / PIXELS_PER_MM < rows[-1] / PIXELS_PER_MM <= 22.6


def test_threads_write_the_same_bytes_and_the_language(world):
    def written(_):
        return to_pdf(Document("", [page_of("किरण שרה ฟ้า さ")], language="pt-BR"))

    with ThreadPoolExecutor(4) as pool:
        [pdf] = set(pool.map(written, range(8)))
    with pikepdf.open(io.BytesIO(pdf)) as file:
        assert file.Root.Lang == "pt-BR"


@pytest.mark.parametrize("kind", ["ttf", "otf", "ttc", "woff", "variable"])
def test_a_damaged_font_prints_or_is_refused_in_our_own_words(kind, tmp_path):
    saved_as(kind, tmp_path / "font")
    rng, refusals = random.Random(1), 0
    for attempt in range(20):
        data = bytearray((tmp_path / "font").read_bytes())
        for _ in range(rng.choice((1, 5, 40))):
            data[rng.randrange(len(data))] = rng.randrange(256)
        path = tmp_path / f"{attempt}.ttf"
        path.write_bytes(data[: rng.choice((None, None, rng.randrange(len(data))))])
        try:
            page = page_of("さくら", Sheet(title="さくら", font=Font(str(path))).display_font)
        except PrintError as error:
            refusals += len(error.problems)
        else:
            assert to_pdf(Document("", [page])) and to_svg(page)
    assert 0 < refusals <= 20
