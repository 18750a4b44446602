"""`kitgen translation`: the sheets' words, in a file to translate or correct."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import would_replace
from ..files.delivery import free_name
from ..files.text import as_path, read_text
from ..i18n import ENGLISH, LANGUAGES, TEMPLATE, catalogue_file
from ..i18n.catalogue import sheet_words
from ..options import shared
from ..options.declaration import Options
from .formats import File, Formats
from .language import MOST_BYTES
from .product import About, Output, Product

PO_FORMAT: Formats = {"po": lambda words: [File(words.content)]}


@dataclass(frozen=True, kw_only=True)
class TranslationOptions(Options):
    """Which catalogue to begin from."""

    lang: str | None = shared.LANG.field(
        help=f"Begin with our words in {', '.join(LANGUAGES)}, or add the messages that your own "
        "file lacks. Default: the empty template.",
        derive=None,
    )


class Translation(Product[TranslationOptions]):
    """Write every word of the sheets to a .po file, to translate or to correct.

    Then print with --lang FILE.po.

    kitgen translation --lang de -o mine.po
    kitgen translation -o new.po
    """

    formats = PO_FORMAT
    output = Output(otherwise="a new file in the current folder")

    @property
    def content(self) -> bytes:
        """The file."""
        lang = self.options.lang or ENGLISH
        if lang in LANGUAGES:
            return sheet_words(catalogue_file(lang)).encode()
        import polib

        from ..i18n.update import updated

        own = polib.pofile(read_text(as_path("lang", lang), MOST_BYTES) + "\n")
        return str(updated(own, polib.pofile(sheet_words(TEMPLATE)))).encode()

    def save(self, *paths: str | os.PathLike[str]) -> list[Path]:
        """It replaces no file, since that may hold days of somebody's work."""
        for path in self.targets(paths):
            if free_name(path, self.content) != path:
                cause = "{path} exists, and a translation is never replaced."
                raise would_replace(None, cause, "Give another name, or remove it.", path=path)
        return super().save(*paths)

    def describe(self) -> About:
        return About(stem=self._stem(), summary="the words of the sheets")

    def _stem(self) -> str:
        lang = self.options.lang or ENGLISH
        return "kitgen-template" if lang == ENGLISH else f"kitgen-{Path(lang).stem}"

    def lines(self, written: Sequence[Path]) -> list[str]:
        flag = self.frontend.naming("lang", "FILE.po")
        return [
            *super().lines(written),
            f"Edit it with a text editor or Poedit. Then print with {flag}.",
        ]


PRODUCT = Translation
