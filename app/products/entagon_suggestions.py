"""The commands that an Entagon kit suggests. Each keeps the kit's own options, and is tried."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ...generator.entagon.builds.bands import TabsAndBands
from ...generator.entagon.builds.dots import DotsOnFlaps
from ...generator.entagon.deck import STARTER_GONS
from ...layouts.entagon import Suggestions
from ..errors import BAD_INPUT
from . import product_named
from .entagon_options import EntagonOptions
from .product import Product

EntagonKit = Product[EntagonOptions]

# The choice of parts and layers belongs to one print job, not to the kit.
WHOLE_KIT = ("only", "layers")


def suggestions(kit: EntagonKit) -> Suggestions:
    """Those for the build guide. Picked gons must suit their game, so they get no other kit."""
    options = kit.options
    found = {"calibration": _calibration(kit)}
    if options.kit.has_middle_layer and not options.kit.machine.is_machine:
        command = _changed(kit, only=("tiles",), layers=("cut",))
        found["cutter_files"] = command and f"{command} -o gons.svg"
    if options.pick:
        return Suggestions(**found)
    starter = STARTER_GONS[options.players]
    if options.gons > starter:
        found["starter"] = _changed(kit, gons=starter, source=None)
    if options.kit.has_magnets:
        found["without_magnets"] = _changed(kit, build=DotsOnFlaps.name, magnet_size=None)
    if options.kit.build.method.tab and not options.kit.duplex:
        found["two_sided"] = _changed(kit, backs="duplex")
    return Suggestions(**found)


def for_tonight(kit: EntagonKit) -> str:
    """The same kit in the quickest build, unless it is that already or only some of its gons."""
    if kit.options.kit.build.method.tab or kit.options.pick:
        return ""
    return _changed(kit, build=TabsAndBands.name, magnet_size=None)


def _calibration(kit: EntagonKit) -> str:
    """Without the corrections in use, since the sheet measures what they should be."""
    options = kit.options
    values = {name: getattr(options, name) for name in ("paper", "margin", "flip", "ink", "lang")}
    calibration = product_named("calibrate")
    return calibration(calibration.takes.of(values)).command


def _changed(kit: EntagonKit, **changes: Any) -> str:
    """The command with `changes`, and the largest gon that then fits. Empty if none works."""
    declared = kit.takes.declared()
    whole = {name: declared[name].default for name in WHOLE_KIT}
    if kit.options.kit.machine.engraves and kit.options.kit.has_layer("cut"):
        del whole["layers"]  # they decide whether a laser engraves the art or cuts a print
    changes = whole | changes
    try:
        options = replace(kit.options, **changes)
    except BAD_INPUT as error:
        problem, *others = error.problems
        if others or "side" in changes or not problem.values.get("nearest"):
            return ""
        return _changed(kit, **changes, side=float(problem.values["nearest"]))
    unused = {problem.option or "" for problem in options.kit.unused()}
    if not unused.isdisjoint(changes):
        return ""
    if "backs" in unused:
        unused.add("offset")
    plain = replace(options, **{name: declared[name].default for name in unused})
    # A saved deck's switch can't be turned off, and does no harm.
    return type(kit)(plain).command or type(kit)(options).command
