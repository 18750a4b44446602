"""What the page calls an option, a value or a product, for messages and for sheets."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Mapping
from functools import cache, partial

from ....generator.errors import Naming
from ...i18n.catalogue import page_catalogue
from ...options.declaration import Declared
from ...products import PRODUCTS
from .cards import choices
from .idle import ANYTHING, Condition, idle_when
from .schema import ENTRANTS, offered_options


def labelling(lang: str, product: str = "") -> Naming:
    """Names an option by its label, as `product` has it, and a product by its card. No quotes."""
    return partial(_label, lang, product)


def fields_on_card(product: str, texts: Mapping[str, str]) -> set[str]:
    """The options that a visitor can change. A card is known by the values that it hides."""
    fields = set(offered_options(product) if product in PRODUCTS else _options(product))
    fields -= {
        field
        for field in fields
        if any(_holds(when, texts) for when in idle_when(product, field, fields))
    }
    for card in choices():
        fixed = [name for name in card.hides if name in card.values]
        is_it = fixed and all(texts.get(name) == card.values[name] for name in fixed)
        if card.product == product and is_it:
            fields -= set(card.hides)
    return fields


def _holds(condition: Condition, texts: Mapping[str, str]) -> bool:
    """Only what was chosen counts, and no default."""
    return all(
        texts.get(name) and (values == ANYTHING or texts[name] in values)
        for name, values in condition.items()
    )


def _label(lang: str, product: str, name: str, value: str = "") -> str:
    say = page_catalogue(lang).gettext
    option = _options(product).get(name)
    if not (option and option.form):
        return next((say(card.label) for card in choices() if card.product == name), name)
    label = say(option.form.label)
    if not value:
        return label
    known = _value_labels(product, name)
    if not all(each in known for each in value.split(",")):
        return f"{label}: {value}"
    return f"{label}: {', '.join(say(known[each]) for each in value.split(','))}"


def _value_labels(product: str, name: str) -> dict[str, str]:
    form = _options(product)[name].form
    own = (form and form.choices) or {}
    offered = ChainMap(*(dict(card.offers.get(name, {})) for card in choices()))
    labels = {key: words if isinstance(words, str) else words[0] for key, words in own.items()}
    return {**offered, **labels}


@cache
def _options(product: str) -> Declared:
    """Every option that the page has. Where products differ, it is that of `product`."""
    products = sorted(PRODUCTS, key=lambda each: each != product)
    every = ChainMap(*(dict(offered_options(each)) for each in products))
    return {ENTRANTS.name: ENTRANTS, **every}
