"""The options that an address may hold: those with a `FormField`, of products with a card."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Any

from ...generator.errors import Problem
from ..errors import Findings
from ..options.declaration import Declared, merged
from ..options.option import Option
from ..products import all_products
from ..products.product import Product
from . import messages


@cache
def offered() -> dict[str, type[Product[Any]]]:
    """The products on the page, by name."""
    return {product.name: product for product in all_products() if product.card}


@cache
def form_options() -> Declared:
    """The options on the page. None that names a file is ever among them."""
    return merged(
        (each for each in product.takes.declared().values() if each.form and not each.is_path)
        for product in offered().values()
    )


def description() -> dict[str, Any]:
    """All that the page needs to build its form."""
    cards = [
        {"name": name, "label": product.card.name, "tagline": product.card.tagline}
        for name, product in offered().items()
        if product.card
    ]
    return {"games": cards, "fields": [_field(option) for option in form_options().values()]}


def _field(option: Option[Any]) -> dict[str, Any]:
    assert option.form
    takers = [each for each in offered().values() if option.name in each.takes.declared()]
    usual = getattr(takers[0].takes.of({}), option.name)
    shows_default = usual and not option.form.empty
    hint = option.help.replace("`", "") if option.form.hint is None else option.form.hint
    return {
        "name": option.name,
        "label": option.form.label,
        "hint": hint,
        "choices": list(option.choices),
        "switch": option.is_switch,
        "default": option.spell(usual) if shows_default else "",
        # A default that is worked out may differ elsewhere, so a bookmark spells it out.
        "always_sent": bool(option.derive and shows_default),
        "displaces": _displaced_by(option),
        "games": [product.name for product in takers],
        "more": option.form.folded,
        "superseded_by": option.form.superseded_by,
    }


def _displaced_by(option: Option[Any]) -> list[str]:
    """The fields that can never be set together with this one."""
    pairs = [
        {each.name, rival.name}
        for each in form_options().values()
        for rival in each.rivals
        if rival.always
    ]
    return [name for pair in pairs if option.name in pair for name in pair - {option.name}]


def read_form(texts: Mapping[str, str], declared: Declared) -> dict[str, str]:
    """The fields that are filled in and `declared`. What the page doesn't offer is refused."""
    findings = Findings()
    strays = sorted(texts.keys() - form_options().keys())
    findings.add(Problem(None, messages.NO_SUCH_OPTION, name=name[:40]) for name in strays)
    findings.raise_any()
    return {name: text for name, text in texts.items() if name in declared and text.strip()}
