"""Finds the fields that do nothing, by making the pages with each of their values.

`python tests/app/web/sweep.py entagon build=bands` lists those that the page misjudges for a kit.
"""

import sys
from functools import cache
from unittest.mock import patch

from kitgen.app.errors import BAD_INPUT
from kitgen.app.products import curves, product_named
from kitgen.app.products.product import Product
from kitgen.app.web.form.schema import page_schema

SCHEMA = page_schema(str)
MAKE_BOARD = cache(curves.make_board)
SMALL = {  # so that each is made in a moment
    "board": {"crossings": "12", "starts": "free", "seed": "1"},
    "tournament": {"list": tuple("ABCD"), "crossings": "12", "starts": "free", "seed": "1"},
    "puzzles": {"count": "1", "level": "easy", "kind": "trail", "seed": "1"},
    "entagon": {"gons": "10", "ink": "low", "only": "tiles", "seed": "1"},
}
TYPED = {
    "crossings": ["13"],
    "count": ["4"],
    "seed": ["2"],
    "margin": ["14"],
    "sheets": ["2"],
    "tile": ["A5"],
    "paper": ["Letter"],
    "lang": ["de"],
    "shape": ["circle"],
    "title": ["Cup"],
    "names": ["Ada,Ben"],
    "author": ["Ada"],
    "rounds": ["2"],
    "bleed": ["3"],
    "gons": ["12"],
    "ratio": ["1:1:1:4"],
    "red": ["90%"],
    "side": ["50"],
    "magnet_size": ["4x2", "3x10"],
    "offset": ["1 1"],
    "scale": ["99 99"],
    "kerf": ["0.2"],
    "pick": ["3"],
}


def fields_of(product):
    return {field["name"]: field for field in SCHEMA["products"][product]["fields"]}


def values_of(field):
    if field["kind"] == "switch":
        return ["true", ""]
    return TYPED.get(field["name"]) or [choice["value"] for choice in field["choices"]]


@cache
def _outcome(product, values):
    """What gets printed, but for the command in its footer. None if it is refused."""
    given = {"paper": "A4", "lang": "en"} | {name: value for name, value in values if value}
    try:
        with (
            patch.object(Product, "command_with", return_value=""),
            patch.object(curves, "make_board", MAKE_BOARD),
        ):
            made = product_named(product).ordered(given)
            pages = [page.shapes for page in made.pages()]
    except BAD_INPUT:
        return None
    return hash(repr((pages, made.about.duplex, made.about.bleed, made.about.companions)))


def outcome(product, values):
    return _outcome(product, frozenset(values.items()))


def does_nothing(product, values, name):
    """Whether each other value of the field is refused, or changes nothing."""
    field = fields_of(product)[name]
    rest = {key: value for key, value in values.items() if key not in field["displaces"]}
    before = outcome(product, values)
    assert before is not None, values
    tried = (outcome(product, rest | {name: value}) for value in (*values_of(field), ""))
    return all(after in (None, before) for after in tried)


def is_hidden(product, values, name):
    fields = fields_of(product)

    def has(other, wanted):
        value = values.get(other, fields[other]["default"])
        return value in wanted or (value and "*" in wanted)

    return any(all(has(*each) for each in when.items()) for when in fields[name]["idle_when"])


def misjudged(product, values, names):
    """Those of `names` that are shown and do nothing, or are hidden and do something."""
    hidden = {name: is_hidden(product, values, name) for name in names}
    return [name for name in names if hidden[name] != does_nothing(product, values, name)]


if __name__ == "__main__":
    product, *settings = sys.argv[1:]
    values = SMALL[product] | dict(setting.split("=") for setting in settings)
    fields = fields_of(product).values()
    names = [each["name"] for each in fields if each["kind"] != "pictures" and values_of(each)]
    for name in misjudged(product, values, names):
        is_shown = not is_hidden(product, values, name)
        print(name, "is shown, and does nothing" if is_shown else "is hidden, and does something")
