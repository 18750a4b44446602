"""What a build guide offers its reader: commands, or sentences where the sheet has `labels`."""

from __future__ import annotations

from dataclasses import astuple, dataclass

from ...generator.checks import instance, require


@dataclass(frozen=True)
class Suggestions:
    """Each should keep the options of the kit that it is printed in. An empty one is left out."""

    starter: str = ""  # the kit for a first game within the hour
    without_magnets: str = ""
    two_sided: str = ""  # the same kit with backs on the reverse
    calibration: str = ""
    cutter_files: str = ""  # writes the sheets of gons as SVG
    grow: str = ""  # makes the gons that a starter lacks

    def __post_init__(self) -> None:
        require(*(instance("suggestions", command, str) for command in astuple(self)))


NO_SUGGESTIONS = Suggestions()
