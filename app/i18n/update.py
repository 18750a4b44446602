"""Bring the template and every catalogue up to date with the source.

python -m kitgen.app.i18n.update
"""

from __future__ import annotations

import contextlib
import io
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from typing import Any, BinaryIO

from . import ENGLISH, LANGUAGES, PAGE, TEMPLATE, catalogue_file

ROOMS = ("layouts", "generator", "print", "app")
# What marks a message in Python, in JavaScript and in HTML, by the message's context.
KEYWORDS: dict[str | None, dict[str, Any]] = {
    None: {"tr": None, "translatable": None, "tr_plural": (1, 2)},
    PAGE: {"N_": None, "Nn_": (1, 2), "phrase": None, "t": None},
}
NOTE = "Translators:"  # begins a comment that goes into the template
HEADING = """\
The words on kitgen's sheets. Write each translation after msgstr; what stays empty stays English.
Keep every {field} as it is. Words between *stars* are bold. Set Language and Plural-Forms below."""
HEADER = {
    "Project-Id-Version": "kitgen",
    "Language": "",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
}
FIRST = ("/board_texts", "/variants", "/seat_strip", "/entanglement/", "")
WIDTH = 100


def template() -> Any:
    """Every message in the source, as polib holds them."""
    import polib

    found = polib.POFile(wrapwidth=WIDTH)
    found.header, found.metadata = HEADING, dict(HEADER)
    for context in KEYWORDS:
        entries: dict[str, Any] = {}
        for file, message, notes in _marked(context):
            one, *several = [message] if isinstance(message, str) else message
            entry = entries.setdefault(one, polib.POEntry(msgid=one, msgctxt=context))
            if several:
                entry.msgid_plural, entry.msgstr_plural = several[0], {0: "", 1: ""}
            entry.comment = entry.comment or " ".join(notes).removeprefix(NOTE).strip()
            if (file, "") not in entry.occurrences:
                entry.occurrences.append((file, ""))
        # A board's words come first, since most people need only those.
        found.extend(sorted(entries.values(), key=_rank))
    return found


def _marked(context: str | None) -> Iterator[tuple[str, Any, list[str]]]:
    """Each message with its file, and with its notes for translators."""
    from babel.messages.extract import extract_from_dir

    methods: list[Any] = [("**.py", "python")]
    if context == PAGE:
        methods += [("**.js", "javascript"), ("**.html", _from_html)]
    for room in ROOMS:
        folder = Path(__file__).parents[2] / room
        with contextlib.redirect_stderr(io.StringIO()):  # it takes a field's value for a message
            calls = list(extract_from_dir(folder, methods, None, KEYWORDS[context], (NOTE,)))
        for file, _, message, notes, _ in calls:
            yield f"{room}/{Path(file).as_posix()}", message, notes


class _MarkedText(HTMLParser):
    """Finds the text of what has `data-t`, and the values of `data-t-alt` and the like."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self._is_marked = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_marked = "data-t" in dict(attrs)
        self.texts += [value for name, value in attrs if value and name.startswith("data-t-")]

    def handle_data(self, data: str) -> None:
        if self._is_marked:
            self.texts.append(" ".join(data.split()))
        self._is_marked = False


def _from_html(
    file: BinaryIO, *_marks: object, **_options: object
) -> Iterator[tuple[int, str, str, list[str]]]:
    """An extractor for Babel, which has none for plain HTML."""
    parser = _MarkedText()
    parser.feed(file.read().decode())
    return ((0, "t", text, []) for text in parser.texts)


def _rank(entry: Any) -> int:
    places = [place for place, _ in entry.occurrences]
    return min(n for n, part in enumerate(FIRST) if any(part in place for place in places))


def updated(catalogue: Any, messages: Any) -> Any:
    """`catalogue` with just the template's `messages`, in their order."""
    import polib

    old = {(entry.msgctxt, entry.msgid): entry for entry in catalogue}
    result = polib.POFile(wrapwidth=WIDTH)
    result.header, result.metadata = catalogue.header, catalogue.metadata
    for message in messages:
        entry = old.get((message.msgctxt, message.msgid))
        entry = entry or polib.POEntry(msgid=message.msgid, msgctxt=message.msgctxt)
        entry.msgid_plural, entry.comment = message.msgid_plural, message.comment
        entry.msgstr_plural = entry.msgstr_plural or dict(message.msgstr_plural)
        result.append(entry)
    return result


def main() -> None:
    """Write the files."""
    import polib

    messages = template()
    TEMPLATE.write_text(str(messages), "utf-8", newline="\n")
    for path in (catalogue_file(code) for code in LANGUAGES if code != ENGLISH):
        catalogue = updated(polib.pofile(str(path)), messages)
        path.write_text(str(catalogue), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
