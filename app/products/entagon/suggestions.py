"""The commands that an Entagon kit suggests. Each keeps the kit's own options, and is tried."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ....generator.entagon.builds.bands import TabsAndBands
from ....generator.entagon.builds.dots import DotsOnFlaps
from ....generator.entagon.deck import STARTER_GONS
from ....layouts.entagon import Suggestions
from ...errors import BAD_INPUT
from .. import product_named
from ..product import Product
from .options import EntagonOptions

# The choice of parts and layers belongs to one print job, not to the kit.
WHOLE_KIT = ("only", "layers")


def suggestions(product: Product[EntagonOptions]) -> Suggestions:
    """Those for the build guide. Picked gons must suit their game, so they get no other kit."""
    options, kit = product.options, product.options.kit
    found = {"calibration": _calibration(product)}
    if kit.has_middle_layer and not kit.machine.is_machine:
        command = _changed(product, only=("tiles",), layers=("cut",))
        found["cutter_files"] = command and f"{command} -o gons.svg"
    if options.pick:
        return Suggestions(**found)
    starter = STARTER_GONS[options.players]
    if options.gons > starter:
        found["starter"] = _changed(product, gons=starter, source=None)
    if kit.has_magnets:
        found["without_magnets"] = _changed(product, build=DotsOnFlaps.name, magnet_size=None)
    if kit.build.method.tab and not kit.duplex:
        found["two_sided"] = _changed(product, backs="duplex")
    return Suggestions(**found)


def for_tonight(product: Product[EntagonOptions]) -> str:
    """The same kit in the quickest build, unless it is that already or only some of its gons."""
    if product.options.kit.build.method.tab or product.options.pick:
        return ""
    return _changed(product, build=TabsAndBands.name, magnet_size=None)


def _calibration(product: Product[EntagonOptions]) -> str:
    """Without the corrections in use, since the sheet measures what they should be."""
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
    if "backs" in unused:
        unused.add("offset")
    plain = replace(options, **{name: declared[name].default for name in unused})
    # A saved deck's switch can't be turned off, and does no harm.
    return type(product)(plain).command or type(product)(options).command
