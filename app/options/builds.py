"""The options that say how a gon is made."""

from __future__ import annotations

from typing import Any

from ...generator.entagon import Build
from ...generator.entagon.builds.build import METHODS
from ...generator.entagon.builds.sizes import DIAMETERS_MM, SIDE_PER_DIAMETER, THICKNESSES_MM
from ...generator.i18n import N_
from . import parsing
from .option import FormField, Group, Option, choice, span


def _unless_usual(size: tuple[float, float] | None, options: Any) -> tuple[float, float] | None:
    """The build's own size goes without saying, so that a sheet has one command."""
    return None if size == METHODS[options.build].usual_magnet else size


BUILD = choice(
    "build",
    METHODS,
    " ".join(f"{name}: {method.summary}." for name, method in METHODS.items()),
    default=Build.magnets,
    form=FormField(
        N_("What holds it together"),
        choices={
            "bands": (N_("Elastic bands"), N_("Thin card and scissors. Play tonight.")),
            "dots": (N_("Hook-and-loop dots"), N_("No magnets, so it suits young children.")),
            "flap": (N_("Magnets in tape flaps"), N_("Board, tape and disc magnets. Holds best.")),
            "pair": (N_("Magnets in the edges"), N_("Looks neatest. Needs a punch and epoxy.")),
            "printed": (N_("3D-printed"), N_("With rod magnets sealed in.")),
        },
    ),
    group=Group.MAIN,
)
MAGNET_SIZE: Option[Any] = Option(
    "magnet_size",
    parsing.magnet_size,
    f"A disc's diameter ({span(DIAMETERS_MM)} mm, and at most 1/{SIDE_PER_DIAMETER} of the side) "
    f"x thickness ({span(THICKNESSES_MM)} mm), or a printed gon's rod. "
    "Default: 5x2, or a rod of 4x10.",
    "DxT",
    adjust=_unless_usual,
    join="x".join,
    form=FormField(N_("Magnet size"), N_("Diameter x thickness in millimetres, such as 5x2.")),
)
