"""All that the page needs to build itself, in one language. It follows from the declarations."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from ...print.paper import SIZES
from ..errors import BAD_INPUT
from ..i18n import LANGUAGES
from ..options.declaration import Declared
from ..options.local_paper import LETTER_COUNTRIES
from ..options.option import FormField, Option
from ..options.shared import FEWEST_PLAYERS
from ..products import product_named
from . import wording
from .cards import Choice, choices

Say = Callable[[str], str]  # English in, the page's language out

PICTURES = Path(__file__).parent / "static" / "pictures"
# Files on the server, and an older name of `build`. A kit's formats are chosen at the download,
# and a list's rows by correcting its entrants.
NOT_OFFERED = {"font", "file", "save_kit", "magnets", "formats", "rows"}
# The options that take a file, which is then uploaded, and the kinds that a chooser offers.
UPLOADS = {
    "list": ".csv,.tsv,.txt,.xlsx,.xls,.ods",
    "saved": ".json,.pdf",
    "from": ".svg,.svgz",
    "shape": ".svg,.svgz",
}
TAKES_OTHER_TEXT = {"paper", "tile", "shape"}  # besides its choices
ENTRANTS = Option("entrants", str, "", "NAMES")  # the page's own: a class list as it was corrected
SEVERAL = {"only", "bots", "layers"}


@cache
def offered_options(product: str) -> Declared:
    """The options of `product` that the page has."""
    declared = product_named(product).takes.declared()
    return {name: option for name, option in declared.items() if name not in NOT_OFFERED}


def words_for(option: Option[Any]) -> FormField:
    """Its label, its hint and the page's limit."""
    plain = FormField(option.name.replace("_", " ").capitalize(), "")
    return wording.FIELDS.get(option.name) or option.form or plain


def page_description(say: Say) -> dict[str, Any]:
    """The languages, the cards, and each product's fields and formats."""
    products = dict.fromkeys(choice.product for choice in choices())
    return {
        "languages": [{"code": code, "name": names[0]} for code, names in LANGUAGES.items()],
        "letter_countries": sorted(code for code in LETTER_COUNTRIES if len(code) == 2),
        "cards": [_card(choice, say) for choice in choices()],
        "products": {name: _product(name, say) for name in products},
    }


def _card(choice: Choice, say: Say) -> dict[str, Any]:
    required = [name for name, each in offered_options(choice.product).items() if each.is_required]
    return {
        "id": choice.id,
        "product": choice.product,
        "label": say(choice.label),
        "tagline": say(choice.tagline),
        "picture": _picture(f"card-{choice.id}"),
        "main": list(choice.main),
        "values": dict(choice.values),
        "first": choice.is_first,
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
            {"suffix": suffix, "label": say(wording.FORMATS.get(suffix, suffix.upper()))}
            for suffix in _suffixes(name)
        ],
    }


def _suffixes(name: str) -> list[str]:
    product = product_named(name)
    formats = product.takes.declared().get("formats")
    return formats.metavar.split("|") if formats else product.suffixes()


@cache
def _usual_texts(name: str) -> dict[str, str]:
    """What each option is if nothing is given. A product made of others leaves that to them."""
    takes = product_named(name).takes
    declared = offered_options(name)
    if hasattr(takes, "borrowed"):
        return {}
    try:
        usual = takes.of({})
        values = {key: getattr(usual, each.attribute) for key, each in declared.items()}
    except BAD_INPUT:  # it needs a file
        values = {key: each.default for key, each in declared.items()}
        if "players" in declared:
            values["players"] = FEWEST_PLAYERS
    return {key: declared[key].spell(value) for key, value in values.items() if value}


def _field(product: str, option: Option[Any], options: Declared, say: Say) -> dict[str, Any]:
    words = wording.OWN_FIELDS.get((product, option.name)) or words_for(option)
    hint = option.help.replace("`", "") if words.hint is None else words.hint
    values = _values(option)
    kind = "switch" if option.is_switch else "choice" if values else "text"
    if option.name in SEVERAL:
        kind = "several"
    elif option.name in UPLOADS and not values:
        kind = "file"
    return {
        "name": option.name,
        "kind": kind,
        "label": say(words.label),
        "hint": hint and say(hint),
        "default": "" if words.empty else _usual_texts(product).get(option.name, ""),
        "choices": [_choice(option.name, value, say) for value in values],
        "other_text": option.name in TAKES_OTHER_TEXT,
        "accept": UPLOADS.get(option.name),
        "required": option.is_required,
        "about_printing": option.name in wording.ABOUT_PRINTING,
        "displaces": _displaced_by(option, options),
    }


def _values(option: Option[Any]) -> list[str]:
    if option.name == "tile":
        return list(SIZES)
    worded = wording.CHOICES.get(option.name, {})
    if option.name in SEVERAL:
        return list(worded)
    if option.name == "ink" and option.always_derived:
        return [each for each in worded if each != "low"]  # which is the same as full here
    # In the order in which they are explained, which puts the easiest first.
    return [*(each for each in worded if each in option.choices)] or list(option.choices)


def _choice(name: str, value: str, say: Say) -> dict[str, Any]:
    label, hint = wording.CHOICES.get(name, {}).get(value, ("", ""))
    own_name = LANGUAGES[value][0] if name == "lang" else value
    return {
        "value": value,
        "label": say(label) if label else own_name,
        "hint": hint and say(hint),
        "picture": _picture(f"{name}-{value}"),
    }


def _displaced_by(option: Option[Any], options: Declared) -> list[str]:
    """The fields that can't be set together with this one."""
    pairs = [
        {each.name, rival.name}
        for each in options.values()
        for rival in each.rivals
        if each.name != "names"  # they set the players instead
    ]
    others = {name for pair in pairs if option.name in pair for name in pair}
    return sorted(others & options.keys() - {option.name})


def _picture(stem: str) -> str | None:
    return f"/static/pictures/{stem}.png" if (PICTURES / f"{stem}.png").is_file() else None
