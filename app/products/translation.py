"""`kitgen translation`: the sheets' words, in a file to translate or correct."""

from __future__ import annotations

from dataclasses import dataclass

from ..files.formats import File, Format
from ..languages import ENGLISH, LANGUAGES, catalogue_file
from ..options import shared
from ..options.declaration import Options
from ..options.option import Option
from .product import Output, Product

PO = Format("po", lambda words: [File(catalogue_file(words.options.of_language).read_bytes())])


@dataclass(frozen=True, kw_only=True)
class TranslationOptions(Options):
    """Which catalogue to begin from."""

    lang: str | None = Option(
        "lang",
        shared.language_code,
        f"Begin with our words in this language: {', '.join(LANGUAGES)}. "
        "Default: the empty template.",
        "CODE",
        choices=tuple(LANGUAGES),
    ).field()

    @property
    def of_language(self) -> str:
        """The code of the catalogue."""
        return self.lang or ENGLISH


class Translation(Product[TranslationOptions]):
    """Write every word of the sheets to a .po file, to translate or to correct.

    Then print with --lang FILE.po.
    """

    formats = (PO,)
    output = Output(otherwise="a new file in the current folder")

    @property
    def stem(self) -> str:
        code = self.options.of_language
        return "kitgen-template" if code == ENGLISH else f"kitgen-{code}"

    @property
    def summary(self) -> str:
        return "the words of the sheets"

    def advice(self) -> list[str]:
        flag = self.way_in.naming("lang", "FILE.po")
        return [f"Edit it with a text editor or Poedit. Then print with {flag}."]


PRODUCT = Translation
