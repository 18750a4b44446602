"""The page's catalogues, and refusals in the visitor's language."""

import re
from collections import Counter

import pytest
from kitgen.app import InputError, make
from kitgen.app.i18n import ENGLISH, LANGUAGES
from kitgen.app.web import update_words
from kitgen.app.web.speech import as_told, words_in

FIELD = re.compile(r"\{(?:[^{}]|\{[^{}]*\})*\}")


@pytest.fixture(scope="module")
def texts():
    return update_words.texts()


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != ENGLISH])
def test_each_catalogue_has_every_text_with_its_fields(texts, code):
    words = words_in(code)
    assert sorted(words) == sorted(texts), update_words.__doc__
    for english, text in words.items():
        assert Counter(FIELD.findall(text)) == Counter(FIELD.findall(english)), text
        assert not set("{}") & set(FIELD.sub("", text)), text


@pytest.mark.parametrize(
    ("product", "options"),
    [
        ("board", {"crossings": 90, "shape": "star"}),
        ("board", {"crossings": 30, "length": "short"}),
        ("board", {"from_": [(x, x * x / 20) for x in range(40)]}),
        ("board", {"margin": "wide"}),
        ("entagon", {"gons": 35, "side": 10}),
    ],
)
def test_a_usual_refusal_keeps_no_english(product, options):
    with pytest.raises(InputError) as refusal:
        make(product, **options)
    for problem in refusal.value.problems:
        told = as_told(problem, "pl")["error"]
        assert not re.search(r"\b(the|is|Use|of|with|and|can't|across|or)\b", told), told
