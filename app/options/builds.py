"""The options that say how a gon is made."""

from __future__ import annotations

from typing import Any

from ...generator.entagon import Build
from ...generator.entagon.builds.build import METHODS
from ...generator.entagon.builds.sizes import DIAMETERS_MM, SIDE_PER_DIAMETER, THICKNESSES_MM
from ...generator.errors import Problem
from ...generator.i18n import N_
from . import parsing
from .option import FormField, Option, Rival, Values, choice, span

BUILD_OF_MAGNETS = {"flap": "flap", "pair": "pair", "none": "dots"}


def _build_in(values: Values) -> str | None:
    return values.get("build") or BUILD_OF_MAGNETS.get(values.get("magnets", ""))


def _magnets_against_build(magnets: str, build: str) -> Problem | None:
    if BUILD_OF_MAGNETS[magnets] == build:
        return None
    cause = N_("{@build:{build}} and {@magnets:{magnets}} ask for different gons.")
    return Problem("magnets", cause, N_("Leave one of them out."), build=build, magnets=magnets)


def _unless_usual(options: Any) -> tuple[float, float] | None:
    """The build's own size goes without saying, so that a sheet has one command."""
    is_usual = options.magnet_size == METHODS[options.build].usual_magnet
    return None if is_usual else options.magnet_size


def _changes_the_kind_of_magnet(flags: Values, saved: Values) -> bool:
    before = _build_in(saved) or Build.magnets
    after = _build_in(flags) or before
    return METHODS[before].usual_magnet != METHODS[after].usual_magnet


BUILD = choice(
    "build",
    METHODS,
    " ".join(f"{name}: {method.summary}." for name, method in METHODS.items()),
    default=Build.magnets,
    derive=lambda options: BUILD_OF_MAGNETS.get(options.magnets, Build.magnets),
    outdated_by=lambda flags, _: "magnets" in flags,
    form=FormField("Build", folded=False),
)
MAGNETS: Option[Any] = choice(
    "magnets",
    BUILD_OF_MAGNETS,
    "Another way to say --build flap, pair or dots.",
    derive=lambda _options: None,  # `build` has taken it over
    always_derived=True,
    rivals=(Rival(BUILD.name, _magnets_against_build),),
    outdated_by=lambda flags, _: "build" in flags,
    form=FormField("Magnets", hint="", superseded_by=(BUILD.name, BUILD_OF_MAGNETS)),
)
MAGNET_SIZE: Option[Any] = Option(
    "magnet_size",
    parsing.magnet_size,
    f"A disc's diameter ({span(DIAMETERS_MM)} mm, and at most 1/{SIDE_PER_DIAMETER} of the side) "
    f"x thickness ({span(THICKNESSES_MM)} mm), or a printed gon's rod. "
    "Default: 5x2, or a rod of 4x10.",
    "DxT",
    derive=_unless_usual,
    always_derived=True,
    joint="x",
    outdated_by=_changes_the_kind_of_magnet,
    form=FormField("Magnet size"),
)
