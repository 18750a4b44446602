"""Every printed word is part of a whole message that gettext's tools find.

That no other word reaches a page is tested with the languages' fit.
"""

import ast

import pytest
from ink import ROOT
from kitgen.app.i18n.catalogue import Catalogue, originals
from kitgen.app.i18n.update import KEYWORDS, ROOMS
from kitgen.layouts.i18n import FIELD, decimal, grouped, percent, tr, translated
from kitgen.layouts.style import REGULAR
from pseudo_language import lengthened


def test_the_made_up_language_is_40_percent_longer_and_has_no_english_letter():
    english = [FIELD.sub("", message).replace("*", "") for message in originals()]
    longer = [FIELD.sub("", lengthened(message)).replace("*", "") for message in originals()]
    for before, after in zip(english, longer, strict=True):
        assert not any(letter.isascii() and letter.isalpha() for letter in after)
        assert len(after) >= 1.4 * len(before) - 1e-9 or not any(map(str.isalpha, before))
    growth = REGULAR.width("".join(longer)) / REGULAR.width("".join(english))
    assert growth == pytest.approx(1.45, abs=0.05)


def test_no_message_is_put_together_from_pieces():
    for path in (path for room in ROOMS for path in (ROOT / room).rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in KEYWORDS:
                assert not isinstance(call.args[0], ast.JoinedStr | ast.BinOp), (path, call.lineno)


def test_a_field_is_filled_once_and_reaches_nothing_else():
    assert tr("{name} {name.upper} {0!r}", name="{name}") == "{name} {name.upper} {0!r}"


@pytest.mark.parametrize(
    ("tag", "numbers"),
    [
        ("en", "2.5 12,500 50.0%"),
        ("de", "2,5 12.500 50,0\xa0%"),
        ("fr", "2,5 12\u202f500 50,0\xa0%"),
        ("pt-BR", "2,5 12.500 50,0%"),
        ("tr-XY", "2,5 12.500 %50,0"),
        ("und", "2.5 12,500 50.0%"),
        ("qqq", "2.5 12,500 50.0%"),
        ("nqo", "2.5 12,500 50.0%"),  # our font lacks its comma
    ],
)
def test_numbers_follow_the_language_in_marks_that_our_font_has(tag, numbers):
    with translated(Catalogue(tag)):
        assert f"{decimal(2.5)} {grouped(12_500)} {percent(0.5)}" == numbers
    assert REGULAR.is_plain(numbers)
