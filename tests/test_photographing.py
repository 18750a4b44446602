"""The simulator of photos is a judge, so it is checked too."""

import io

import numpy as np
import pytest
from photographing import passes_of, photograph, same_tangle
from PIL import Image, ImageOps

TURN = np.linspace(0, 2 * np.pi, 600, endpoint=False)
TREFOIL = np.exp(1j * TURN) + 2 * np.exp(-2j * TURN)
THREE_CURLS = np.exp(1j * TURN) + 0.5 * np.exp(4j * TURN)


@pytest.fixture(scope="module")
def photo():
    return photograph(1, 0.5, pen="felt", colour="black", look="net", crossings=14, orientation=6)


def test_a_tangle_is_the_same_from_any_start_in_either_direction_and_at_any_slant(photo):
    line = np.array(photo.line[:-1])
    assert len(passes_of(line)) == 2 * photo.crossings
    assert same_tangle(photo.line, np.roll(line, 777)[::-1])
    assert same_tangle(photo.line, 90j * (line + 0.4 * line.real)[::3])


def test_a_mirror_image_is_another_tangle(photo):
    assert not same_tangle(photo.line, np.conj(photo.line))


def test_as_many_crossings_in_another_order_are_another_tangle():
    assert len(passes_of(TREFOIL)) == len(passes_of(THREE_CURLS)) == 6
    assert not same_tangle(TREFOIL, THREE_CURLS)
    assert not same_tangle(TREFOIL, np.exp(1j * TURN))
    assert not same_tangle(np.exp(1j * TURN), TREFOIL)


def test_a_crossing_on_a_corner_counts_once_and_a_repeated_point_not_at_all():
    assert len(passes_of([0, 1 + 1j, 1 + 1j, 2 + 2j, 2, 1 + 1j, 2j, 0])) == 2


def test_the_true_line_lies_on_the_ink_of_the_file_once_that_is_upright(photo):
    stored = Image.open(io.BytesIO(photo.data))
    assert stored.size == photo.image.size[::-1]
    grey = np.array(ImageOps.exif_transpose(stored).convert("L"))
    assert (grey == np.array(photo.image.convert("L"))).all()
    points = np.array(photo.line) * max(grey.shape)
    on_line = grey[points.imag.astype(int), points.real.astype(int)]
    assert np.percentile(on_line, 95) < 0.6 * np.median(grey)


def test_a_seed_gives_the_same_photo(photo):
    assert photograph(1, 0.5, **photo.traits).data == photo.data
