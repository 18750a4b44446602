"""Read a .po file, and hold each translation against its original."""

from __future__ import annotations

import gettext
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

from ...generator.errors import Problem
from ...layouts.i18n import FIELD
from ...layouts.style import REGULAR
from ..errors import Findings, InFile, InputError
from . import ENGLISH, PAGE, TEMPLATE, catalogue_file

LONGEST_TRANSLATION = 2000  # letters
MOST_PLURAL_FORMS = 6
COUNTS_TRIED = 1000
ENGLISH_PLURALS = "nplurals=2; plural=(n != 1);"
# polib takes a line without its closing quote, and silently drops its last letter.
LINE = re.compile(r'#.*|((msgctxt|msgid|msgid_plural|msgstr(\[\d\])?)\s+)?"([^"\\]|\\.)*"|')
PLURAL_FORMS = re.compile(r"\s*nplurals\s*=\s*(\d)\s*;\s*plural\s*=([^;]+);?\s*")
LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})?")


class Catalogue(gettext.NullTranslations):
    """One language's words. What it lacks stays English."""

    def __init__(
        self,
        tag: str = ENGLISH,
        forms: dict[str, tuple[str, ...]] | None = None,
        plural: Callable[[int], int] = lambda count: int(count != 1),
    ) -> None:
        super().__init__()
        self.tag = tag  # such as `de` or `pt-BR`
        self.forms = forms or {}  # by the English message, or by its singular
        self.plural = plural
        self.doubts: tuple[Problem, ...] = ()
        self.fonts: set[str] = set()  # those of the system that its words need

    def gettext(self, message: str) -> str:
        """`message` in this language."""
        return self.forms.get(message, (message,))[0]

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        """The form that suits the number `n`."""
        if msgid1 not in self.forms:
            return msgid1 if n == 1 else msgid2
        # Rules repeat by the hundred, and only those counts were tried.
        tried = n if n < COUNTS_TRIED else COUNTS_TRIED - 100 + n % 100
        return self.forms[msgid1][self.plural(tried)]


def sheet_catalogue(code: str) -> Catalogue:
    """The words of the sheets in one of `LANGUAGES`."""
    return _shipped(code, None)


def page_catalogue(code: str) -> Catalogue:
    """The words of the browser page in one of `LANGUAGES`."""
    return _shipped(code, PAGE)


def sheet_words(path: Path) -> str:
    """The part of one of our catalogues that is about the sheets. It comes first."""
    text = path.read_text("utf-8")
    return text[: text.rfind("\n\n", 0, text.index(f'msgctxt "{PAGE}"')) + 1]


@cache
def originals() -> dict[str, str]:
    """Every English message of the sheets, with its plural or else nothing."""
    entries = _Reader(sheet_words(TEMPLATE), TEMPLATE.name).entries
    return {entry.msgid: entry.msgid_plural for entry in entries}


@cache
def _shipped(code: str, context: str | None) -> Catalogue:
    if code == ENGLISH:
        return Catalogue()
    path = catalogue_file(code)
    text = path.read_text("utf-8") if context else sheet_words(path)
    return _Reader(text, path.name, context).catalogue()


@lru_cache(maxsize=4)
def own_catalogue(text: str, name: str) -> Catalogue:
    """The words of the sheets in a user's own file, checked against their originals."""
    reader = _Reader(text, name)
    catalogue = reader.catalogue(originals())
    strangers = [entry.linenum for entry in reader.entries if entry.msgid not in originals()]
    for text in chain.from_iterable(catalogue.forms.values()):
        catalogue.fonts.update(REGULAR.borrowed_fonts(text))
    if missing := [message for message in originals() if message not in catalogue.forms]:
        doubt = Problem(
            "lang",
            "{name} lacks {count} of {total} messages, such as {first!r}. They stay in English.",
            "The msgid at line {line} is none of kitgen's: was it edited?" if strangers else "",
            line=min(strangers, default=0),
            name=name,
            count=len(missing),
            total=len(originals()),
            first=missing[0][:50],
        )
        catalogue.doubts = (doubt,)
    return catalogue


class _Reader:
    def __init__(self, text: str, name: str, context: str | None = None) -> None:
        import polib

        self.name = name
        self.lines = [line.strip() for line in text.split("\n")]
        for number, line in enumerate(self.lines, 1):
            if not LINE.fullmatch(line):
                way_out = 'Write msgstr "text" in straight quotes, with \\" for a quote within.'
                raise InputError.of(self._at(number, "This line can't be read.", way_out))
        try:
            # polib parts lines at more than line feeds, which would shift its line numbers.
            parsed = polib.pofile("\n".join(" ".join(x.splitlines()) for x in self.lines) + "\n")
        except (OSError, ValueError, KeyError) as error:
            place = re.search(r"line (\d+)", str(error))
            way_out = "Give each message a line msgid and then a line msgstr."
            problem = self._at(int(place[1]) if place else 1, "This line is misplaced.", way_out)
            raise InputError.of(problem) from None
        self.header = {key.casefold(): value for key, value in parsed.metadata.items()}
        self.entries: list[Any] = [
            entry for entry in parsed if not entry.obsolete and entry.msgctxt == context
        ]

    def catalogue(self, known: dict[str, str] | None = None) -> Catalogue:
        """With the `known` messages, the translations are checked against them."""
        count, plural = self._plurals()
        findings = Findings()
        forms: dict[str, tuple[str, ...]] = {}
        for entry in self.entries:
            texts = _texts(entry)
            if entry.fuzzy or not any(texts) or (known and entry.msgid not in known):
                continue
            if known:
                findings.add(self._faults(entry, texts, known[entry.msgid], count, forms))
            forms[entry.msgid] = texts
        findings.raise_any()
        tag = LANGUAGE_TAG.fullmatch(self.header.get("language", "").strip())
        return Catalogue(tag[0].replace("_", "-") if tag else "und", forms, plural)

    def _plurals(self) -> tuple[int, Callable[[int], int]]:
        rule = PLURAL_FORMS.fullmatch(self.header.get("plural-forms", ENGLISH_PLURALS))
        try:
            if rule and int(rule[1]) <= MOST_PLURAL_FORMS:
                plural = gettext.c2py(rule[2].strip())  # it takes arithmetic on n, and nothing else
                if all(0 <= plural(count) < int(rule[1]) for count in range(COUNTS_TRIED)):
                    return int(rule[1]), plural
        except (ValueError, ArithmeticError, SyntaxError):
            pass
        line = self._line_with("plural-forms", 1)
        cause = "Plural-Forms doesn't give one of its forms for every number."
        raise InputError.of(self._at(line, cause, "English has: {rule}", rule=ENGLISH_PLURALS))

    def _faults(
        self, entry: Any, texts: tuple[str, ...], plural: str, count: int, earlier: dict[str, Any]
    ) -> Iterator[Problem]:
        line = self._line_with("msgstr", entry.linenum)
        if earlier.get(entry.msgid, texts) != texts:
            yield self._at(line, "This message was translated before.", "Remove one of the two.")
        if len(texts) != (count if plural else 1) or not all(texts):
            way_out = "Fill in msgstr[0] to msgstr[{last}]." if plural else "Give it one msgstr."
            cause = "This message has the wrong number of forms."
            yield self._at(line, cause, way_out, last=count - 1)
            return
        fields = set(FIELD.findall(entry.msgid + plural))
        for text in texts:
            if fault := _fault(text, fields, bool(plural)):
                yield self._at(line, *fault.templates, **fault.values)

    def _line_with(self, word: str, first: int) -> int:
        numbered = list(enumerate(self.lines, 1))[max(0, first - 1) :]
        found = (n for n, line in numbered if line.lstrip('"').casefold().startswith(word))
        return next(found, first)

    def _at(self, line: int, cause: str, way_out: str, **values: Any) -> Problem:
        problem = Problem("lang", cause, way_out, code="bad-translation", **values)
        return InFile(problem, f"{self.name}, line {line}", None)


def _texts(entry: Any) -> tuple[str, ...]:
    """Its forms, each on one line. No-break spaces stay."""
    forms = [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
    lines = (re.sub(r"[\x00-\x20\x7f-\x9f]+", " ", text).strip(" ") for text in forms)
    return tuple(unicodedata.normalize("NFC", line) for line in lines)


def _fault(text: str, fields: set[str], is_counted: bool) -> Problem | None:
    if len(text) > LONGEST_TRANSLATION:
        cause = "This translation has more than {most:,} letters."
        return Problem("lang", cause, "Shorten it.", most=LONGEST_TRANSLATION)
    allowed = fields | {"count"} if is_counted else fields
    spelled = ", ".join(f"{{{name}}}" for name in sorted(allowed)) or "none"
    rest = FIELD.sub(lambda field: "" if field[1] in allowed else field[0], text)
    if stray := re.search(r"\{[^{}]{0,30}\}?|\}", rest):
        cause = "{stray} is no field of this message."
        return Problem("lang", cause, "It has: {fields}.", stray=stray[0], fields=spelled)
    # A form for one thing may say "a" or "one".
    if lost := fields - set(FIELD.findall(text)) - {"count"}:
        cause = "The translation lacks the field {field}."
        return Problem("lang", cause, "Put it in, untranslated.", field=f"{{{min(lost)}}}")
    if "count" in fields and not is_counted and "{count}" not in text:
        return Problem("lang", "The translation lacks the field {{count}}.", "Put it in.")
    if text.count("*") % 2:
        return Problem("lang", "A * has no partner.", "Put a * on both sides of bold words.")
    for letter in REGULAR.missing(text):
        cause = "No font on this computer has {letter}."
        return Problem("lang", cause, "Install one that has, such as a Noto font.", letter=letter)
    return None
