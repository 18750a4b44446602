import re
from gettext import NullTranslations

import pytest
from kitgen.generator.entagon import Build, DeckSpec, make_deck, playtest
from kitgen.layouts import Sheet
from kitgen.layouts.entagon import Kit, kit_pages, playtest_page
from kitgen.layouts.i18n import FIELD, translated
from kitgen.print.page import Text, leaves

DECK = make_deck(DeckSpec(2, 20), 1)
NOT_OURS = {"Entagon", "ENTAGON", "kitgen"}


class Wordless(NullTranslations):
    """A language that has nothing but each message's fields."""

    def gettext(self, message):
        return " ".join(["#", *(field[0] for field in FIELD.finditer(message))])

    def ngettext(self, one, several, count):
        return self.gettext(several)


def english(pages):
    texts = [page.bookmark for page in pages]
    for page in pages:
        texts += [shape.text for shape in leaves(page.shapes) if isinstance(shape, Text)]
    prose = " ".join(text for text in texts if not text.startswith("--"))  # flags are typed
    return set(re.findall("[A-Za-z]{2,}", re.sub(r"\S+\.3mf", "", prose))) - NOT_OURS


@pytest.mark.parametrize(
    "kit",
    [
        Kit(ink="low"),
        Kit(Build("pair"), ink="low", backs="duplex", pockets=True, pick=(1,)),
        Kit(Build("none"), ink="low", backs="fold", pick=(1,)),
        Kit(Build("printed"), ink="low", pick=(1,)),
    ],
)
def test_every_word_of_a_kit_is_translated_each_time(kit):
    with translated(Wordless()):
        assert english(kit_pages(DECK, Sheet(), kit)) == set()
    assert "Shopping" in english(kit_pages(DECK, Sheet(), kit))


def test_every_word_of_a_report_is_translated():
    with translated(Wordless()):
        assert english([playtest_page(DECK, playtest(DECK, games=3), Sheet())]) == set()
