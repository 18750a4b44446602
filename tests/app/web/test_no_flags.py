"""Sheets and messages of the page name its fields, and never a flag or a command."""

import html
import io
import re
import zipfile

import polib
import pypdfium2
import pytest
from kitgen.app import make
from kitgen.app.i18n import ENGLISH, LANGUAGES, PAGE, TEMPLATE, catalogue_file
from kitgen.app.products import PRODUCTS
from kitgen.app.web.form.cards import choices
from kitgen.app.web.form.problems import for_the_page
from kitgen.app.web.form.schema import offered_options
from kitgen.app.web.jobs import class_list, making
from kitgen.app.web.jobs.results import Order, Refusal, Upload
from kitgen.generator.cores import in_turn
from kitgen.generator.entagon.play import advice
from kitgen.generator.errors import Problem

COMMANDS = "|".join(name.split()[0] for name in PRODUCTS)
FLAG = re.compile(rf"(?<![\w-])--[a-z]|kitgen ({COMMANDS})\b(?!\")|\bflags?\b|your command")
OPTION = re.compile(r"\{@(\w+)(?::(\w+)\})?")
SMALL = {"crossings": "7", "gons": "12", "count": "1", "rounds": "1", "games": "20", "seed": "4"}
KNOT = (
    b'<svg xmlns="http://www.w3.org/2000/svg"><path fill="none" stroke="black" d="M50 0'
    b'L72 97 L11 19 L99 61 L1 61 L89 19 L28 97Z"/></svg>'
)


@pytest.fixture
def order(monkeypatch):
    """Makes an order as a worker of the page does."""
    for module in (making, class_list):
        monkeypatch.setattr(module, "tell", lambda **news: None)
    monkeypatch.setattr(making, "with_progress", in_turn)
    monkeypatch.setattr(making, "each_page", lambda write, pages, may_share: map(write, pages))
    monkeypatch.setattr(advice, "GLANCE", 20)
    monkeypatch.setattr(advice, "TRIAL", 20)

    def made(product, uploads=(), suffix="pdf", page="en", **texts):
        texts = {"paper": "A4", "lang": "en"} | texts
        texts = {name: texts[name] for name in texts if name in offered_options(product)}
        return making.make(Order(product, texts, dict(uploads), suffix, page))

    return made


def words_in(data):
    """All the text of a file, with its metadata and the files within it."""
    if data.startswith(b"%PDF"):
        pdf = pypdfium2.PdfDocument(data)
        texts = [page.get_textpage().get_text_range() for page in pdf]
        return " ".join(" ".join([*texts, *pdf.get_metadata_dict().values()]).split())
    if data.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(data))
        return " ".join(words_in(archive.read(name)) for name in archive.namelist())
    return html.unescape(data.decode(errors="ignore"))


def sheets(made):
    assert not isinstance(made, Refusal), made
    words = words_in(made.download)
    found = FLAG.search(words)
    assert not found, words[max(0, found.start() - 80) : found.end() + 80]
    return words


def saved(tmp_path, product, **options):
    (path,) = make(product, seed=4, **options).save(tmp_path / "saved.json")
    return {"saved": Upload(path.name, path.read_bytes())}


# The file of the card for translators holds the command line's words too, to be translated.
@pytest.mark.parametrize(
    "card", [card for card in choices() if card.product != "translation"], ids=lambda card: card.id
)
def test_no_cards_files_name_a_flag(order, tmp_path, card):
    texts, uploads = {**card.values, **SMALL}, {}
    options = offered_options(card.product)
    if "shape" in card.values or "from" in card.needs:
        del texts["crossings"]
    if "length" in card.values and "gons" in options:
        del texts["gons"]
    texts |= {"length": "", "kind": "choice", "level": "easy"}
    if "book" in card.values:
        texts["count"] = "24"
    if "from" in card.needs:
        uploads = {"from": Upload("knot.svg", KNOT)}
    if "list" in options:
        uploads = {"list": Upload("class.txt", b"Al\nBo\nCy\nDi")}
    if card.product in ("print", "solve"):
        uploads = saved(tmp_path, "board", crossings=7)
    assert "kitgen" in sheets(order(card.product, uploads, **texts))


@pytest.mark.parametrize("suffix", ["svg", "dxf"])
def test_other_formats_name_no_flag(order, suffix):
    sheets(order("board", suffix=suffix, **SMALL))


def test_a_footer_has_the_lucky_number_that_makes_its_board(order):
    second = sheets(order("board", **SMALL | {"count": "2"}))
    seeds = re.findall(r"Lucky number: (\d+) · To print this again, open its PDF in kitgen", second)
    assert int(seeds[1]) == make("board", crossings=7, count=2, seed=4).facts()["boards"][1]["seed"]


def test_a_guide_names_the_fields_in_its_own_language(order):
    guide = {"seed": "4", "only": "guide", "page": "fr"}
    magnets = sheets(order("entagon", **guide, build="pair", pockets="true", magnet_size="6x2"))
    assert "choose What holds it together: Hook-and-loop dots. Leave Magnet size empty." in magnets
    assert "choose Parts to print: Triangles · Layers of an SVG or DXF: Cuts. Then" in magnets
    assert "under “More”, choose Measure your printer." in magnets
    starter = sheets(order("entagon", **guide, starter="true", build="bands", lang="de"))
    assert "Zu druckende Teile: Dreiecke" in starter


def test_the_files_for_a_3d_printer_name_no_flag(order):
    made = order("entagon", suffix="zip", **SMALL, build="printed", only="tiles,guide", pick="1")
    assert "under “Magnet size”" in sheets(made)


def test_the_command_lines_sheets_would_be_caught(tmp_path):
    (path,) = make("calibrate").save(tmp_path / "sheet.pdf")
    assert FLAG.search(words_in(path.read_bytes()))


def test_every_option_in_a_message_has_a_label_and_no_message_has_a_flag():
    offered = [each for name in PRODUCTS for each in offered_options(name).values()]
    labelled = {option.name for option in offered} | {"formats"}  # a key of kit files alone
    messages = [each for each in polib.pofile(str(TEMPLATE)) if each.msgctxt == PAGE]
    for message in (text for each in messages for text in (each.msgid, each.msgid_plural)):
        assert not FLAG.search(message) and "`" not in message, message
        for name, value in OPTION.findall(message):
            assert name in labelled, message
            forms = [option.form for option in offered if option.name == name]
            if value and any(form.choices for form in forms):
                assert any(value in (form.choices or ()) for form in forms), message


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != ENGLISH])
def test_every_translation_quotes_its_labels(code):
    for entry in polib.pofile(str(catalogue_file(code))):
        if entry.msgctxt == PAGE and "{@" in entry.msgid:
            for text in (entry.msgstr, *entry.msgstr_plural.values()):
                assert not re.search(r"(^|[^„«“\s])\s*\{(@|larger\}|other\})", text), text


def errors(refusal):
    return " ".join(problem["error"] for problem in refusal.problems)


def test_a_message_quotes_labels_and_names_values_as_the_form_does(order, tmp_path):
    poster = errors(order("board", paper="A0", tile="A6"))
    assert poster.endswith("Choose a larger size for “Print in pieces on”.")
    fork = saved(tmp_path, "board", crossings=9, variant="fork")
    assert "“Way to play: Fork”" in errors(order("solve", fork))
    problem = Problem("players", "{@} {@paper:6x9in}")
    (told,) = for_the_page([problem], ENGLISH, product="tournament")
    assert told["error"] == "“Players at each table” “Paper: 6 × 9 in”"


def test_a_way_out_needs_no_field_that_the_card_lacks(order, tmp_path):
    large = saved(tmp_path, "board", crossings=90, starts="free")
    assert errors(order("print", large, per_page="4")).endswith("Use a larger “Paper”.")
    models = {"suffix": "3mf", "build": "bands", "seed": "4"}
    assert "3D-printed" in errors(order("entagon", **models))
    assert "3D-printed" not in errors(order("entagon", **models, starter="true"))
    turning = Problem("paper", "", "Use a larger {@paper}, or change {@landscape}.")
    (told,) = for_the_page([turning], ENGLISH, product="board", texts={"booklet": "true"})
    assert told["error"] == "Use a larger “Paper”."
