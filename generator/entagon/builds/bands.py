"""One layer of thin card with a tab on each side. An elastic band holds two tabs together."""

from __future__ import annotations

import math

from ..tokens import TOKENS
from ..triangle import SIDES
from .method import Method
from .parts import Effort, Tab

CARD_MM = 0.25  # about 200 g/m²
TAB_MM = 8.0  # enough to fold by hand, and to take a paper clip
# One straight cut takes this much off each corner, along with the ends of two tabs, so that tabs
# don't collide where many gons meet. It stays within the face's blank rim.
BLUNTING_MM = 2.5
SLIT_MM = 6.0
# A band's length over the span between the slits: taut, but too gentle to bend card.
BAND_SHARE = 0.7
BAND_STEP_MM = 5  # bands are sold in rough sizes

CUT_S, FOLD_S = 5, 4  # estimated seconds for one cut, and for one fold
CUTS_PER_GON = 12  # three sides, three corners and six slits
TRACK_CUTS = 4  # the track of the last rounds, and its marker
# A cut for each token, and a few dozen for their strips, the ships and the cards.
OTHER_CUTS = 2 * sum(TOKENS.values()) + TRACK_CUTS + 40
SHIP_FOLDS = 4


class TabsAndBands(Method):
    """Two tabs stand out of the solid, back to back, and a band lies in the slits at their ends."""

    name = "bands"
    summary = "thin card and elastic bands, the quickest"

    @property
    def card(self) -> float:
        """Thin enough to go through a home printer."""
        return CARD_MM

    @property
    def tab(self) -> Tab:
        """Only its length, and so its band's, depends on the size of the gon."""
        lost_at_corner = BLUNTING_MM / math.cos(math.pi / 6)
        span = self.side - 2 * (lost_at_corner + SLIT_MM)
        band = BAND_STEP_MM * round(BAND_SHARE * span / BAND_STEP_MM)
        return Tab(TAB_MM, SLIT_MM, span, band)

    def effort(self, gons: int) -> Effort:
        """Estimated from the number of cuts and folds."""
        tabs = len(SIDES) * gons
        seconds = CUT_S * (CUTS_PER_GON * gons + OTHER_CUTS) + FOLD_S * (tabs + SHIP_FOLDS)
        return Effort(seconds / 60, tabs)
