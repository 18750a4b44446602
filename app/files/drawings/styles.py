"""How each element is painted: by its attributes, the file's stylesheets and its own style.

svgelements reads the colours. Its own cascade misses a stylesheet that comes after the shapes,
selectors with an ancestor and `!important`, and paints an invalid colour black.
"""

from __future__ import annotations

import re
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from PIL.ImageColor import colormap
from svgelements import Color

from .coordinates import is_length, transform_from
from .document import Element
from .limits import too_intricate

Style = dict[str, str]

INHERITED = frozenset(
    {"fill", "fill-opacity", "fill-rule", "color", "visibility"}
    | {"stroke", "stroke-opacity", "stroke-width"}
)
PROPERTIES = INHERITED | {"display", "opacity", "transform"}

MOST_RULES = 50_000
MOST_COMPARISONS = 1_000_000  # of a selector with an element
LONGEST_VALUE = 2_000  # a value is read again for each element that inherits it
COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
PLAIN_SELECTOR = re.compile(r"[\w\s.#*>-]{1,200}")
SELECTOR_PART = re.compile(r"[.#]?[\w-]+")

WHITE, BLACK = "#ffffff", "#000000"
OTHER_PAINT = re.compile(
    r"none|transparent|currentcolor|context-\w+|#[\da-f]{3,8}(\s.*)?|[\w-]+\(.*", re.I | re.DOTALL
)
# Colours in numbers. Runs of digits are kept short, since svgelements is very slow on long ones.
NUMERIC_COLOUR = re.compile(
    r"#[\da-f]{3,8}|(rgb|hsl)a?\(\s*+((\d{1,3}+(\.\d++)?+|\.\d++)%?+(?!\d)[\s,/]*+){3,4}\)"
)
BETWEEN_CHANNELS = re.compile(r"(?<=[\d%])[\s/]++(?=[\d.])")  # svgelements needs a comma there


class _Rule(NamedTuple):
    rank: tuple[int, int, int, int]  # its ids, classes and tags, then its place
    steps: list[frozenset[str]]  # what the element must be, then what must hold it
    style: Style


class Stylesheet:
    """Rules that select by tag, class, id and ancestors, which is all that drawing programs use."""

    def __init__(self, css: str) -> None:
        self.rules: dict[str, list[_Rule]] = defaultdict(list)
        self.comparisons = 0
        self.styles: dict[Element, Style] = {}
        self.labels: dict[Element, frozenset[str]] = {}
        for place, (selectors, body) in enumerate(_blocks(css)):
            if style := _declarations(body):
                for selector in selectors.split(","):
                    self._add(selector.strip(), style, place)

    def style_of(self, element: Element) -> Style:
        """The properties that are set on `element` itself."""
        if element not in self.styles:
            attributes = element.attributes
            style = {key: value.strip() for key, value in attributes.items() if key in PROPERTIES}
            style = {key: value for key, value in style.items() if is_valid(key, value)}
            for rule in self._rules_for(element):
                style |= rule.style
            if "style" in attributes:
                style |= _declarations(attributes["style"])
            if any(len(value) > LONGEST_VALUE for value in style.values()):
                raise element.damaged()
            self.styles[element] = {
                key: value for key, value in style.items() if value not in ("", "inherit")
            }
        return self.styles[element]

    def _add(self, selector: str, style: Style, place: int) -> None:
        self._count_work()
        words = selector.replace(">", " ").split()
        if not (words and PLAIN_SELECTOR.fullmatch(selector)):
            return
        steps = [frozenset(SELECTOR_PART.findall(word)) for word in reversed(words)]
        rank = (selector.count("#"), selector.count("."), sum(map(len, steps)), place)
        self.rules[min(steps[0], default="*")].append(_Rule(rank, steps, style))

    def _rules_for(self, element: Element) -> list[_Rule]:
        if not self.rules:
            return []
        labels = ("*", *self._labels_of(element))
        candidates = (rule for label in labels for rule in self.rules.get(label, ()))
        matching = (rule for rule in candidates if self._matches(rule, element))
        return sorted(matching, key=lambda rule: rule.rank)

    def _matches(self, rule: _Rule, element: Element) -> bool:
        if not self._fits(rule.steps[0], element):
            return False
        ancestor = element.parent
        for step in rule.steps[1:]:
            while ancestor and not self._fits(step, ancestor):
                ancestor = ancestor.parent
            if not ancestor:
                return False
            ancestor = ancestor.parent
        return True

    def _fits(self, step: frozenset[str], element: Element) -> bool:
        self._count_work()
        return step <= self._labels_of(element)

    def _count_work(self) -> None:
        self.comparisons += 1
        if self.comparisons > MOST_COMPARISONS:
            raise too_intricate()

    def _labels_of(self, element: Element) -> frozenset[str]:
        if element not in self.labels:
            classes = (f".{name}" for name in element.attributes.get("class", "").split())
            own_id = "#" + element.attributes.get("id", "")
            self.labels[element] = frozenset((element.tag, own_id, *classes))
        return self.labels[element]


def _blocks(css: str) -> list[tuple[str, str]]:
    """The selectors and body of each rule. Rules inside `@media` and the like are passed over."""
    blocks = []
    depth = 0
    pieces = COMMENT.sub("", css).split("}")
    if len(pieces) + css.count(",") > MOST_RULES:
        raise too_intricate()
    for piece in pieces:
        heading, _, body = piece.partition("{")
        openings = piece.count("{")
        if depth == 0 and openings == 1:
            blocks.append((heading.rpartition(";")[2], body))
        depth = max(0, depth + openings - 1)
    return blocks


def _declarations(text: str) -> Style:
    style = {}
    for declaration in COMMENT.sub("", text).split(";"):
        key, _, value = declaration.partition(":")
        if (key := key.strip().lower()) in PROPERTIES:
            value = value.partition("!")[0].strip()
            if is_valid(key, value):
                style[key] = value
    return style


def is_valid(key: str, value: str) -> bool:
    """False for what browsers ignore, such as the "null" that some drawing programs write."""
    if value == "inherit":
        return True
    if key in ("fill", "stroke", "color"):
        return value.lower() in colormap or bool(OTHER_PAINT.fullmatch(value))
    if key == "stroke-width":
        return is_length(value) and not value.startswith("-")
    if key in ("opacity", "fill-opacity", "stroke-opacity"):
        return is_length(value)
    if key == "transform":
        return transform_from(value) is not None
    return value not in ("null", "undefined") or key not in PROPERTIES


def paint_of(style: Style, part: str, default: str) -> str | None:
    """The colour of the "fill" or "stroke" in one spelling, or None if it doesn't show."""
    colour = style.get(part, default).lower()
    if colour == "currentcolor":
        colour = style.get("color", BLACK).lower()
    if colour in ("none", "transparent") or is_zero(style.get(f"{part}-opacity")):
        return None
    return _as_hex(colour)


@lru_cache(maxsize=256)
def _as_hex(colour: str) -> str | None:
    """None if it is wholly transparent. A gradient or the like stays as it is."""
    numeric = NUMERIC_COLOUR.match(colour)
    if not (numeric or colour in colormap):
        return colour
    parsed = Color(BETWEEN_CHANNELS.sub(",", numeric[0]) if numeric else colour)
    return parsed.hexrgb if parsed.alpha else None


def is_zero(opacity: str | None) -> bool:
    """Whether an opacity hides what it applies to."""
    try:
        return opacity is not None and float(opacity.removesuffix("%")) <= 0
    except ValueError:
        return False
