"""Hook-and-loop dots on flaps of tape, with no magnet that a child could swallow."""

from __future__ import annotations

from .method import Method
from .parts import Flap, HookAndLoop

DOT_MM = 10.0  # diameter
WIDTH_MM = 30  # of a flap on the usual gon
HINGE_MM = 3  # bare tape between card and dots, so that thick card can also fold inwards
BEYOND_DOTS_MM = 1
DOTS_PER_WIDTH = 2.2  # two dots side by side, and some room round them


class DotsOnFlaps(Method):
    """Two flaps stand out of the solid, back to back, and are pinched together there.

    Every side has its dots in the same order, so a hook always meets a loop.
    """

    name = "dots"
    summary = "hook-and-loop dots, for young children"
    seconds_per_joint = 50

    @property
    def flap(self) -> Flap:
        """Wide enough for two dots."""
        return self.flap_of(self._width, HINGE_MM + self._dot + BEYOND_DOTS_MM)

    @property
    def dots(self) -> HookAndLoop:
        """A hook dot and a loop dot, each centred on one half of the flap."""
        from_centre = self.inradius + HINGE_MM + self._dot / 2
        return HookAndLoop(
            hook=complex(-self._width / 4, from_centre),
            loop=complex(self._width / 4, from_centre),
            diameter=DOT_MM,
            trimmed_diameter=self._dot,
        )

    @property
    def _width(self) -> int:
        return round(self.shrunk(WIDTH_MM))

    @property
    def _dot(self) -> float:
        return min(DOT_MM, self._width // DOTS_PER_WIDTH)
