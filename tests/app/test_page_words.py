"""The page's catalogues, and refusals in the visitor's language."""

import re

import polib
import pytest
from kitgen.app import InputError, make
from kitgen.app.i18n import ENGLISH, LANGUAGES, TEMPLATE, update
from kitgen.app.i18n.catalogue import page_catalogue
from kitgen.app.i18n.problems import translated_problem
from kitgen.app.web.form.problems import for_the_page
from kitgen.generator.errors import Problem, as_keyword
from kitgen.generator.i18n import Nn_

FIELD = re.compile(r"\{(?:[^{}]|\{[^{}]*\})*\}")
MESSAGES = {each.msgid: each.msgid_plural for each in polib.pofile(str(TEMPLATE)) if each.msgctxt}


def fields(*texts):
    return {field for text in texts for field in FIELD.findall(text)}


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != ENGLISH])
def test_each_catalogue_has_every_text_with_its_fields(code):
    catalogue = page_catalogue(code)
    assert catalogue.forms.keys() == MESSAGES.keys(), update.__doc__
    for english, forms in catalogue.forms.items():
        several = MESSAGES[english]
        assert len(forms) == (1 + max(map(catalogue.plural, range(30))) if several else 1), english
        for text in forms:
            assert fields(english) & fields(several or english) <= fields(text), text
            assert fields(text) <= fields(english, several), text
            assert text and not set("{}") & set(FIELD.sub("", text)), text


def test_a_refusal_has_its_languages_plurals_and_numbers():
    def polish(count):
        cause = Nn_("{@title} has {letters} letter.", "{@title} has {letters} letters.", count)
        problem = Problem("title", cause, "{length:.1f}", letters=0, length=2.5)
        return translated_problem(problem, page_catalogue("pl"), as_keyword)

    assert polish(62) != polish(65) and polish(62).endswith(" 2,5")


@pytest.mark.parametrize(
    ("product", "options"),
    [
        ("board", {"crossings": 90, "shape": "star"}),
        ("board", {"crossings": 30, "length": "short"}),
        ("board", {"from_": [(x, x * x / 20) for x in range(40)]}),
        ("board", {"margin": "wide"}),
        ("board", {"variant": "chess", "count": 0, "sheets": 99, "title": "x" * 61}),
        ("board", {"per_page": 2, "sheets": 4}),
        ("print", {"saved": __file__}),
        ("entagon", {"pick": 99, "seed": 1}),
        ("entagon", {"gons": 35, "side": 10}),
    ],
)
def test_a_usual_refusal_keeps_no_english(product, options):
    with pytest.raises(InputError) as refusal:
        make(product, **options)
    for problem in refusal.value.problems:
        told = for_the_page([problem], "pl")[0]["error"]
        assert not re.search(r"\b(the|is|Use|of|with|and|can't|across|or)\b", told), told
