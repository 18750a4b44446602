"""Hook-and-loop dots on flaps of tape, with no magnet that a child could swallow."""

from __future__ import annotations

from .method import Flap, HookAndLoop, Method

DOT_MM = 10.0  # across
WIDTH_MM = 30  # of a flap on the usual gon
REACH_MM = DOT_MM + 3
DOTS_PER_WIDTH = 2.2  # two dots side by side, and some room round them
CLEAR_OF_HINGE_MM = 0.5  # the dots lie this far beyond the flap's middle


class DotsOnFlaps(Method):
    """Every side has its dots in the same order, so a hook always meets a loop."""

    name = "none"
    summary = "hook-and-loop dots, for young children"

    @property
    def flap(self) -> Flap:
        """Wide enough for two dots."""
        return self.flap_of(self.shrunk(WIDTH_MM), REACH_MM)

    @property
    def dots(self) -> HookAndLoop:
        """Each in the middle of its half of the flap."""
        flap = self.flap
        from_centre = self.inradius + flap.reach / 2 + CLEAR_OF_HINGE_MM
        return HookAndLoop(
            hook=complex(-flap.width / 4, from_centre),
            loop=complex(flap.width / 4, from_centre),
            diameter=DOT_MM,
            trimmed_diameter=min(DOT_MM, flap.width / DOTS_PER_WIDTH),
        )
