"""All that the page needs to build itself, in one language. It follows from the declarations."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from ....generator.i18n import N_
from ...errors import BAD_INPUT
from ...i18n import LANGUAGES
from ...options.declaration import Declared, ForwardingOptions
from ...options.local_paper import LETTER_COUNTRIES
from ...options.option import Flag, FormField, Group, Option
from ...options.shared import FEWEST_PLAYERS
from ...products import product_named
from .cards import Choice, choices
from .idle import idle_when

Say = Callable[[str], str]  # English in, the page's language out

PICTURES = Path(__file__).parents[1] / "static" / "pictures"
# The page's own field: a class list as it was corrected.
ENTRANTS = Option(
    "entrants",
    str,
    "",
    "NAMES",
    form=FormField(N_("Who plays"), N_("One on each line. You can correct, add and remove names.")),
)
FORMATS = {
    "pdf": N_("PDF, to print"),
    "svg": N_("SVG, for a cutter or a drawing program"),
    "dxf": N_("DXF, for a cutter or a laser"),
    "png": N_("PNG pictures"),
    "json": N_("Save it, to open here again"),
    "3mf": N_("3MF, for a 3D printer"),
    "stl": N_("STL, for a 3D printer"),
    "toml": N_("Kit file, to open here again or to edit"),
    "po": N_("PO file, to edit"),
}


@cache
def offered_options(product: str) -> Declared:
    """The options of `product` that the page has."""
    declared = product_named(product).takes.declared()
    return {name: option for name, option in declared.items() if option.form}


def page_schema(say: Say) -> dict[str, Any]:
    """The languages, the cards, and each product's fields and formats."""
    products = dict.fromkeys(choice.product for choice in choices())
    return {
        "languages": [{"code": code, "name": names[0]} for code, names in LANGUAGES.items()],
        "letter_countries": sorted(LETTER_COUNTRIES),
        "cards": [_card(choice, say) for choice in choices()],
        "products": {name: _product(name, say) for name in products},
    }


def _card(choice: Choice, say: Say) -> dict[str, Any]:
    options = offered_options(choice.product)
    required = [name for name, option in options.items() if option.flag is Flag.ARGUMENT]
    return {
        "id": choice.id,
        "product": choice.product,
        "label": say(choice.label),
        "tagline": say(choice.tagline),
        "picture": _picture(f"card-{choice.id}"),
        "offers": {
            name: [
                {"value": value, "label": say(label), "hint": "", "picture": None}
                for value, label in labels.items()
            ]
            for name, labels in choice.offers.items()
        },
        "main": list(choice.main),
        "values": dict(choice.values),
        "shelf": choice.shelf,
        "needs": [*required, *choice.needs],
        "parts": list(choice.parts),
        "hides": list(choice.hides),
    }


def _product(name: str, say: Say) -> dict[str, Any]:
    options = offered_options(name)
    if "list" in options:
        options = {**options, ENTRANTS.name: ENTRANTS}
    return {
        "fields": [_field(name, option, options, say) for option in options.values()],
        "formats": [
            {"suffix": suffix, "label": say(FORMATS.get(suffix, suffix.upper()))}
            for suffix in _suffixes(name)
        ],
    }


def _suffixes(name: str) -> list[str]:
    product = product_named(name)
    formats = product.takes.declared().get("formats")
    suffixes = formats.metavar.split("|") if formats else list(product.formats)
    return [*suffixes, "toml"] if formats or product.file_in_kit else suffixes


@cache
def _usual_texts(name: str) -> dict[str, str]:
    """What each option is if nothing is given. A product made of others leaves that to them."""
    takes = product_named(name).takes
    declared = offered_options(name)
    if issubclass(takes, ForwardingOptions):
        return {}
    try:
        usual = takes.of({}).values()
        values = {key: usual[key] for key in declared}
    except BAD_INPUT:  # it needs a file
        values = {key: each.default for key, each in declared.items()}
        if "players" in declared:
            values["players"] = FEWEST_PLAYERS
    return {key: declared[key].spell(value) for key, value in values.items() if value}


def _field(product: str, option: Option[Any], options: Declared, say: Say) -> dict[str, Any]:
    form = option.form
    assert form
    values = list(form.choices or option.choices)
    return {
        "name": option.name,
        "kind": _kind(option, form),
        "label": say(form.label),
        "hint": form.hint and say(form.hint),
        "default": "" if form.empty else _usual_texts(product).get(option.name, ""),
        "choices": [_choice(option, value, say) for value in values],
        "other_text": form.kind == "combo",
        "accept": form.accept or None,
        "required": option.flag is Flag.ARGUMENT,
        "about_printing": option.group in (Group.PRINTING, Group.MACHINES)
        or option.name in ("paper", "lang"),
        "displaces": _displaced_by(option, options),
        "idle_when": idle_when(product, option.name, options),
    }


def _kind(option: Option[Any], form: FormField) -> str:
    if form.kind in ("several", "pictures"):
        return form.kind
    if option.is_switch and not form.choices:
        return "switch"
    if form.choices or option.choices:
        return "choice"
    return "file" if form.accept else "text"


def _choice(option: Option[Any], value: str, say: Say) -> dict[str, Any]:
    label, hint = _words_of(option, value)
    own_name = LANGUAGES[value][0] if option.name == "lang" else value
    return {
        "value": value,
        "label": say(label) if label else own_name,
        "hint": hint and say(hint),
        "picture": _picture(f"{option.name}-{value}"),
    }


def _words_of(option: Option[Any], value: str) -> tuple[str, str]:
    """The label and the hint of one of its values, if it has them."""
    words = ((option.form and option.form.choices) or {}).get(value, "")
    return (words, "") if isinstance(words, str) else words


def _displaced_by(option: Option[Any], options: Declared) -> list[str]:
    """The fields that can't be set together with this one."""
    pairs = [
        {each.name, conflict.other}
        for each in options.values()
        for conflict in each.conflicts
        if each.name != "names"  # they set the players instead
    ]
    others = {name for pair in pairs if option.name in pair for name in pair}
    return sorted(others & options.keys() - {option.name})


def _picture(stem: str) -> str | None:
    return f"/static/pictures/{stem}.png" if (PICTURES / f"{stem}.png").is_file() else None
