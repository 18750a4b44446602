"""No magnet can work loose: measured on the sheets, at the corners of the allowed sizes."""

import re

import numpy as np
import pytest
import shapely
from printed_marks import shared_sheets

SEAL = 4 - 0.01  # millimetres of tape that must stick, less the files' rounding
SIZES = [(70, 5, 2), (40, 3, 1), (40, 5, 4), (73, 10, 1.5), (140, 20, 4)]


@pytest.fixture(params=SIZES, ids=str)
def size(request):
    return request.param


def printed(kitgen, build, size):
    side, diameter, thickness = size
    flags = f"--build {build} --side {side} --magnet-size {diameter}x{thickness}"
    return shared_sheets(kitgen, flags)


def slope(height):
    """The tape that comes down from a disc at 45°."""
    return np.hypot(height, height)


def test_a_flap_is_stuck_down_on_every_open_side_of_its_disc(kitgen, size):
    _, diameter, thickness = size
    sheets = printed(kitgen, "flap", size)
    jig, (box_width, box_depth) = sheets.jig, sheets.box
    assert jig.diameter == pytest.approx(diameter, abs=0.01)
    assert (jig.width - diameter) / 2 - slope(thickness) >= SEAL
    beyond_disc = jig.length - jig.disc - diameter / 2
    round_the_fold = 2 * (jig.fold - jig.disc - diameter / 2)
    assert round_the_fold >= thickness
    assert beyond_disc - round_the_fold - diameter - slope(thickness) >= SEAL
    assert jig.disc - diameter / 2 - thickness - jig.end >= SEAL  # where the guide has it land
    assert jig.end >= 5  # still sticky, for the card
    assert box_width == pytest.approx(jig.width, abs=0.01)
    assert jig.disc - diameter / 2 - box_depth >= thickness - 0.01  # the bulge clears the card


@pytest.mark.parametrize("build", ["flap", "pair"])
def test_the_centre_and_each_ship_have_room_for_the_patch_over_their_disc(kitgen, build, size):
    _, diameter, thickness = size
    sheets = printed(kitgen, build, size)
    patches = [int(side) for side in re.findall(r"(\d+) mm square", sheets.words)]
    assert len(patches) == 2
    assert (min(patches) - diameter) / 2 - slope(thickness) >= SEAL
    plates = shapely.length(shapely.maximum_inscribed_circle(sheets.ship_plates, 0.001))
    assert len(plates) == 4
    assert min(*plates, sheets.inradius) - diameter / 2 - thickness >= SEAL - 0.02


def test_tape_round_the_edge_seals_sunk_discs_whose_poles_survive_the_punch(kitgen, size):
    _, diameter, thickness = size
    sheets = printed(kitgen, "pair", size)
    card = float(re.search(r"([0-9.]+) mm grey board", sheets.words)[1])
    length, width = map(int, re.search(r"tape to (\d+) × (\d+) mm", sheets.words).groups())
    bottom = -sheets.inradius
    tape = shapely.box(-length / 2, bottom - 20, length / 2, bottom + (width - card) / 2)
    gon = shapely.Polygon(sheets.corners.view(float).reshape(-1, 2))
    on_side_0 = sorted(sheets.discs, key=lambda disc: disc.at.imag)[:2]
    proud = max(0, thickness - card)
    for disc in on_side_0:
        centre = shapely.Point(disc.at.real, disc.at.imag)
        assert tape.exterior.distance(centre) - diameter / 2 - slope(proud) >= SEAL
        assert gon.exterior.distance(centre) - diameter / 2 == pytest.approx(1, abs=0.01)
        seal = centre.buffer(diameter / 2 + proud + SEAL) & shapely.box(
            -200, bottom + 0.01, 200, 99
        )
        assert gon.contains(seal)
    assert {disc.is_north_up for disc in on_side_0} == {True, False}
    clear = [abs(at - disc.at) for at, _ in sheets.letters for disc in sheets.discs]
    assert len(sheets.letters) == 9 and min(clear) > diameter / 2 + 2
