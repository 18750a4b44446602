"""What cuts the pieces out, and what each machine asks of a sheet."""

from __future__ import annotations

from dataclasses import dataclass

from ...print.layers import CRICUT, LASER, SILHOUETTE


@dataclass(frozen=True)
class Cutter:
    """A kind of machine, or a pair of hands."""

    name: str
    suffixes: tuple[str, ...] = ()  # of the files that its programs open
    engraves: bool = False  # it burns the art too
    has_blade: bool = False  # a blade has no kerf, and can't cut grey board
    needs_marks: bool = False  # it finds the print by registration marks
    takes_pictures: bool = False  # its program prints the sheets, and cuts round what is opaque

    @property
    def is_machine(self) -> bool:
        """False for cutting by hand, which needs no files but the PDF."""
        return bool(self.suffixes)


BY_HAND = Cutter("none")
CUTTERS = {
    cutter.name: cutter
    for cutter in (
        Cutter(LASER, ("svg", "dxf"), engraves=True),
        Cutter(SILHOUETTE, ("dxf", "svg"), has_blade=True, needs_marks=True),
        Cutter(CRICUT, ("png",), has_blade=True, takes_pictures=True),
        BY_HAND,
    )
}

# Every version of Design Space takes a picture of this size, on A4 and on Letter. Newer ones take
# more, but not in the corners.
PICTURE_WIDTH_MM, PICTURE_HEIGHT_MM = 170.0, 234.9
BETWEEN_PIECES_MM = 2.0  # the gap on such a picture; pieces that touched would be cut out as one
