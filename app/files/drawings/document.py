"""An SVG file as a tree of elements. Nothing outside the file is ever loaded."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from xml.parsers import expat

from ....generator.i18n import N_
from .decoding import KINDS_READ, NO_DRAWING, PADDING, text_of
from .limits import MOST_BYTES, SAVE_AGAIN, DrawingError, check_counts, too_large

ENTITY_REFERENCE = re.compile(r"&([^\s&;#]++);")
BUILT_IN_ENTITIES = ("amp", "lt", "gt", "quot", "apos")


@dataclass(eq=False, slots=True)
class Element:
    """One tag of the file, and the line where it begins."""

    tag: str
    attributes: dict[str, str]
    line: int
    parent: Element | None
    children: list[Element] = field(default_factory=list)

    def damaged(self) -> DrawingError:
        """The error for a number or a command in it that makes no sense."""
        cause = N_("{name} has a shape whose numbers are damaged or far too large (line {line}).")
        return DrawingError(cause, SAVE_AGAIN, line=self.line)


@dataclass(frozen=True)
class Document:
    """The tree, its elements by their ids, and the text of its stylesheets."""

    root: Element
    by_id: dict[str, Element]
    css: str

    def original_of(self, use: Element) -> Element | None:
        """What a `use` element copies, if that is in this file."""
        for key, link in use.attributes.items():
            if key.rpartition(":")[2] == "href" and link.strip().startswith("#"):
                return self.by_id.get(link.strip()[1:])
        return None


def parse(data: bytes) -> Document:
    """The document in an .svg or .svgz file."""
    return _Builder(text_of(data)).build()


class _Entities:
    """Works out what a file's entities would expand to, before the parser expands any."""

    def __init__(self, text: str) -> None:
        self.uses = Counter(ENTITY_REFERENCE.findall(text) if "<!ENTITY" in text else ())
        self.expanded_size = len(text)
        self.sizes: dict[str, int] = dict.fromkeys(BUILT_IN_ENTITIES, 1)
        self.levels: dict[str, int] = dict.fromkeys(BUILT_IN_ENTITIES, 0)

    def declare(self, name: str, is_parameter: bool, value: str | None, *_source: object) -> None:
        if is_parameter or name in self.sizes:
            return
        value = value or ""  # an external entity stays empty
        inner = ENTITY_REFERENCE.findall(value)
        if not all(each in self.sizes for each in inner):
            cause = N_(
                "{name} has an abbreviation (an XML entity) that is undefined or holds itself."
            )
            raise DrawingError(cause, SAVE_AGAIN)
        self.sizes[name] = len(value) + sum(self.sizes[each] for each in inner)
        self.levels[name] = 1 + max((self.levels[each] for each in inner), default=0)
        self.expanded_size += self.sizes[name] * self.uses[name]
        check_counts(levels=self.levels[name])
        if self.expanded_size > MOST_BYTES:
            raise too_large(
                N_("{name} has abbreviations (XML entities) that expand past {most} MB.")
            )


class _Builder:
    def __init__(self, text: str) -> None:
        # XML allows nothing before its declaration, but pasting often puts a blank line there.
        self.text = text.lstrip(PADDING)
        self.lines_skipped = text.count("\n", 0, len(text) - len(self.text))
        self.root: Element | None = None
        self.open: list[Element] = []
        self.count = 0
        self.prefix = ""
        self.by_id: dict[str, Element] = {}
        self.css: list[str] = []
        # Without namespaces, so that a missing xmlns does no harm.
        self.parser = expat.ParserCreate()

    def build(self) -> Document:
        parser = self.parser
        parser.buffer_text = True
        parser.specified_attributes = True  # a DTD's defaults could multiply the file's size
        parser.SetParamEntityParsing(expat.XML_PARAM_ENTITY_PARSING_NEVER)
        parser.EntityDeclHandler = _Entities(self.text).declare
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._characters
        try:
            parser.Parse(self.text, True)
        except expat.ExpatError as error:
            cause = N_("{name} is damaged or cut short at line {line}.")
            way_out = N_("Save or download it again.")
            line = error.lineno + self.lines_skipped
            raise DrawingError(cause, way_out, line=line) from None
        assert self.root
        return Document(self.root, self.by_id, "".join(self.css))

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self.count += 1
        check_counts(elements=self.count, levels=len(self.open))
        if self.root is None:
            _check_root(tag)
            self.prefix = tag.removesuffix("svg") or "svg:"
        parent = self.open[-1] if self.open else None
        line = self.parser.CurrentLineNumber + self.lines_skipped
        element = Element(tag.removeprefix(self.prefix), attributes, line, parent)
        if parent:
            parent.children.append(element)
        else:
            self.root = element
        if "id" in attributes:
            self.by_id.setdefault(attributes["id"], element)
        self.open.append(element)

    def _end(self, _tag: str) -> None:
        self.open.pop()

    def _characters(self, text: str) -> None:
        if self.open[-1].tag == "style":
            self.css.append(text)


def _check_root(tag: str) -> None:
    if tag.lower() == "html":
        way_out = N_("Download the SVG file itself, not the page that shows it.")
        raise DrawingError(N_("{name} is a web page, not an SVG drawing."), way_out, code="not-svg")
    if tag.rpartition(":")[2] != "svg":
        raise DrawingError(NO_DRAWING, KINDS_READ, code="not-svg")
