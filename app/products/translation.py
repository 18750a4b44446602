"""`kitgen translation`: the sheets' words, in a file to translate or correct."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path

from ...generator.i18n import N_
from ..errors import refused
from ..files.delivery import free_name
from ..files.formats import File, Format
from ..files.text import as_path, read_text
from ..i18n import ENGLISH, LANGUAGES, TEMPLATE, catalogue_file
from ..i18n.catalogue import MOST_BYTES
from ..options import shared
from ..options.declaration import Options
from .product import Output, Product

PO = Format("po", lambda words: [File(words.content)])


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
    """

    formats = (PO,)
    output = Output(otherwise="a new file in the current folder")

    @property
    def content(self) -> bytes:
        """The file."""
        lang = self.options.lang or ENGLISH
        if lang in LANGUAGES:
            return catalogue_file(lang).read_bytes()
        import polib

        from ..i18n.update import updated

        own = polib.pofile(read_text(as_path("lang", lang), MOST_BYTES) + "\n")
        return str(updated(own, polib.pofile(str(TEMPLATE)))).encode()

    def save(self, *paths: str | os.PathLike[str]) -> list[Path]:
        """It replaces no file, since that may hold days of somebody's work."""
        for path in self.targets(paths):
            if free_name(path, self.content) != path:
                cause = N_("{path} exists, and a translation is never replaced.")
                raise refused(None, cause, N_("Give another name, or remove it."), path=path)
        return super().save(*paths)

    @property
    def stem(self) -> str:
        lang = self.options.lang or ENGLISH
        return "kitgen-template" if lang == ENGLISH else f"kitgen-{Path(lang).stem}"

    @property
    def summary(self) -> str:
        return "the words of the sheets"

    def advice(self) -> list[str]:
        flag = self.way_in.naming("lang", "FILE.po")
        return [f"Edit it with a text editor or Poedit. Then print with {flag}."]


PRODUCT = Translation
