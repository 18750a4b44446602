"""Every printed word is part of a whole message that gettext's tools find."""

import ast
import re
from functools import cache
from gettext import NullTranslations

import pikepdf
import pytest
from babel.messages.extract import extract_from_dir
from ink import ROOT
from kitgen.app import make
from kitgen.layouts.words import tr, translated
from legibility import runs

ROOMS = ("app", "generator", "layouts")
KEYWORDS = {"tr": None, "translatable": None, "tr_plural": (1, 2)}
TO_CYRILLIC = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "абцдефгхийклмнопярстувшжызАБЦДЕФГХИЙКЛМНОПЯРСТУВШЖЫЗ",
)
NAMES = {"Entanglement", "Entagon", "ENTAGON"}


@cache
def messages():
    known = set()
    for room in ROOMS:
        for _, _, found, _, _ in extract_from_dir(ROOT / room, keywords=KEYWORDS):
            known.update([found] if isinstance(found, str) else found)
    return known


class Cyrillic(NullTranslations):
    """It knows the messages that were found in the source, and no others."""

    def gettext(self, message):
        assert message in messages()
        parts = re.split(r"(\{\w+\})", message)
        return "".join(part if part[:1] == "{" else part.translate(TO_CYRILLIC) for part in parts)

    def ngettext(self, one, several, count):
        return self.gettext(one if count == 1 else several)


SMALL_DECK = {"gons": 20, "ink": "low", "seed": 1}


@pytest.mark.parametrize(
    ("product", "options"),
    [
        ("board", {"crossings": 8, "count": 2, "starts": "free", "paper": "A3", "tile": "A4"}),
        *(("board", {"crossings": 8, "variant": name}) for name in ("splits", "open", "fork")),
        ("puzzles", {"count": 1, "level": "easy"}),
        ("puzzles", {"count": 3, "level": "mixed", "paper": "A6"}),
        ("rules", {}),
        ("solve", {"saved": "two.json"}),
        ("playtest entanglement", {"saved": "two.json", "games": 10}),
        ("playtest entagon", {"gons": 18, "games": 10}),
        ("calibrate", {}),
        ("calibrate", {"flip": "short"}),
        ("entagon", SMALL_DECK),
        ("entagon", SMALL_DECK | {"magnets": "pair", "backs": "fold"}),
        ("entagon", SMALL_DECK | {"magnets": "pair", "backs": "duplex", "pockets": True}),
        ("entagon", SMALL_DECK | {"magnets": "none", "backs": "none"}),
    ],
)
def test_no_english_is_left_on_a_page_in_another_language(kitgen, product, options):
    if "saved" in options:
        make("board", crossings=8, seed=1).save("two.json")
    made = make(product, **options)
    with translated(Cyrillic()):
        (pdf_file,) = made.save("all.pdf")
    texts = [run.text for page in runs(pdf_file) for run in page]
    with pikepdf.open(pdf_file) as pdf, pdf.open_outline() as outline:
        texts += [bookmark.title for bookmark in outline.root]
    prose = " ".join(text for text in texts if not text.startswith(("kitgen ", "--")))
    assert re.search("[а-я]{4}", prose)
    assert set(re.findall("[A-Za-z]{2,}", prose)) - NAMES == set()


def test_no_message_is_put_together_from_pieces():
    for path in (path for room in ROOMS for path in (ROOT / room).rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in KEYWORDS:
                assert not isinstance(call.args[0], ast.JoinedStr | ast.BinOp), (path, call.lineno)


def test_a_field_is_filled_once_and_reaches_nothing_else():
    assert tr("{name} {name.upper} {0!r}", name="{name}") == "{name} {name.upper} {0!r}"
