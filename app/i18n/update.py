"""Bring the template and every catalogue up to date with the source. It needs the `dev` extra.

python -m kitgen.app.i18n.update
"""

from __future__ import annotations

import contextlib
import io
from pathlib import Path
from typing import Any

from . import ENGLISH, LANGUAGES, TEMPLATE, catalogue_file

ROOMS = ("layouts", "generator", "app")
KEYWORDS: dict[str, Any] = {"tr": None, "translatable": None, "tr_plural": (1, 2)}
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
FIRST = ("/i18n", "/wording", "/variants", "/seat_strip", "/entanglement/", "")
WIDTH = 100


def template() -> Any:
    """Every message in the source, as polib holds them."""
    import polib
    from babel.messages.extract import extract_from_dir

    found = polib.POFile(wrapwidth=WIDTH)
    found.header, found.metadata = HEADING, dict(HEADER)
    entries: dict[str, Any] = {}
    for room in ROOMS:
        with contextlib.redirect_stderr(io.StringIO()):  # it takes a field's value for a message
            folder = Path(__file__).parents[2] / room
            calls = list(extract_from_dir(folder, keywords=KEYWORDS, comment_tags=(NOTE,)))
        for file, _, message, notes, _ in calls:
            one, *several = [message] if isinstance(message, str) else message
            entry = entries.setdefault(one, polib.POEntry(msgid=one))
            if several:
                entry.msgid_plural, entry.msgstr_plural = several[0], {0: "", 1: ""}
            entry.comment = entry.comment or " ".join(notes).removeprefix(NOTE).strip()
            if (place := (f"{room}/{Path(file).as_posix()}", "")) not in entry.occurrences:
                entry.occurrences.append(place)
    # A board's words come first, since most people need only those.
    found.extend(sorted(entries.values(), key=_rank))
    return found


def _rank(entry: Any) -> int:
    places = [place for place, _ in entry.occurrences]
    return min(n for n, part in enumerate(FIRST) if any(part in place for place in places))


def updated(catalogue: Any, messages: Any) -> Any:
    """`catalogue` with just the template's `messages`, in their order."""
    import polib

    old = {entry.msgid: entry for entry in catalogue}
    result = polib.POFile(wrapwidth=WIDTH)
    result.header, result.metadata = catalogue.header, catalogue.metadata
    for message in messages:
        entry = old.get(message.msgid) or polib.POEntry(msgid=message.msgid)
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
