"""The other kits that an Entagon kit suggests. Each keeps the kit's own options, and is tried.

A suggestion is a command, or for the user of a form a sentence that names its fields.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ....generator.entagon.builds.bands import TabsAndBands
from ....generator.entagon.builds.dots import DotsOnFlaps
from ....generator.entagon.starter import starter_numbers
from ....generator.errors import Naming
from ....layouts.entagon import Suggestions
from ....layouts.i18n import dotted, tr
from ...errors import BAD_INPUT
from .. import product_named
from ..product import Product
from .options import EntagonOptions

# The choice of parts and layers belongs to one print job, not to the kit.
WHOLE_KIT = ("only", "layers")


def suggestions(product: Product[EntagonOptions]) -> Suggestions:
    """Those for the build guide. Picked gons must suit their game, so they get no other kit."""
    kit = product.options.kit
    found = {"calibration": _calibration(product)}
    if kit.has_middle_layer and not kit.machine.is_machine:
        command = _changed(product, only=("tiles",), layers=("cut",))
        as_svg = tr("Then download it as SVG.") if product.labels else "-o gons.svg"
        found["cutter_files"] = command and f"{command} {as_svg}"
    if kit.pick:
        return Suggestions(**found)
    found["starter"], found["grow"] = starter_command(product), grow_command(product)
    if kit.has_magnets:
        found["without_magnets"] = _changed(product, build=DotsOnFlaps.name, magnet_size=None)
    if kit.build.method.tab and not kit.duplex:
        found["two_sided"] = _changed(product, backs="duplex")
    return Suggestions(**found)


def starter_command(product: Product[EntagonOptions]) -> str:
    """The deck's starter kit, unless it is as quick to build already or only some of its gons."""
    kit = product.options.kit
    is_small = kit.starter or not _has_more_than_starter(product.options)
    if kit.pick or (kit.build.method.tab and is_small):
        return ""
    return _changed(product, starter=True, build=TabsAndBands.name, magnet_size=None)


def grow_command(product: Product[EntagonOptions]) -> str:
    """For a starter kit: the gons that it lacks."""
    options = product.options
    if options.kit.pick or not (options.starter and _has_more_than_starter(options)):
        return ""
    return _changed(product, grow=True, only=("tiles", "guide"))


def _has_more_than_starter(options: EntagonOptions) -> bool:
    return len(starter_numbers(options.deck)) < len(options.deck.gons)


def _calibration(product: Product[EntagonOptions]) -> str:
    """Without the corrections in use, since the sheet measures what they should be."""
    if product.labels:
        card = product.labels("calibrate", "")
        return tr("On kitgen's first screen, under “More”, choose *{choices}.*", choices=card)
    options = product.options
    values = {name: getattr(options, name) for name in ("paper", "margin", "flip", "ink", "lang")}
    calibration = product_named("calibrate")
    return calibration(calibration.takes.of(values)).command


def _changed(product: Product[EntagonOptions], **changes: Any) -> str:
    """The command with `changes`, and the largest gon that then fits. Empty if none works."""
    declared = product.takes.declared()
    whole = {name: declared[name].default for name in WHOLE_KIT}
    kit = product.options.kit
    if kit.machine.engraves and kit.has_layer("cut"):
        del whole["layers"]  # they decide whether a laser engraves the art or cuts a print
    changes = whole | changes
    try:
        options = replace(product.options, **changes)
    except BAD_INPUT as error:
        problem, *others = error.problems
        if others or "side" in changes or not problem.values.get("nearest"):
            return ""
        return _changed(product, **changes, side=float(problem.values["nearest"]))
    unused = {problem.option or "" for problem in options.kit.unused()}
    if not unused.isdisjoint(changes):
        return ""
    if product.labels:
        return _in_form(product.options, changes, product.labels)
    if "backs" in unused:
        unused.add("offset")
    plain = replace(options, **{name: declared[name].default for name in unused})
    # A saved deck's switch can't be turned off, and does no harm.
    return type(product)(plain).command or type(product)(options).command


def _in_form(options: EntagonOptions, changes: dict[str, Any], labels: Naming) -> str:
    """How to make the `changes` to a kit that is opened from its PDF."""
    declared = options.declared()
    chosen, emptied = [], []
    for name, value in changes.items():
        option = declared[name]
        # The parts and layers of this print job aren't saved in its PDF.
        if value == (option.default if name in WHOLE_KIT else getattr(options, name)):
            continue
        if value is None:
            emptied.append(tr("Leave *{field}* empty.", field=labels(name, "")))
        else:
            chosen.append(labels(name, "" if option.is_switch else option.spell(value)))
    opening = tr(
        "Open this PDF in kitgen, and under “More options” choose *{choices}.*",
        choices=dotted(*chosen),
    )
    return " ".join([opening, *emptied])
