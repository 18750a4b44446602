"""All that a release offered is still there. Never edit a record: it is what users hold."""

import json
from pathlib import Path

import numpy as np
import pytest
from released import probes

RELEASED = json.loads(Path(__file__).with_name("version-1.0.json").read_text("utf-8"))
SAME_POINT_MM = 0.02  # the record keeps hundredths

pytestmark = pytest.mark.usefixtures("kitgen")  # for its empty folder


@pytest.mark.parametrize("probe", probes.LISTS, ids=lambda probe: probe.__name__)
def test_nothing_released_is_gone_or_renamed(probe):
    released = RELEASED[probe.__name__]
    assert released
    assert sorted(set(released) - set(probe())) == []


@pytest.mark.parametrize("flags", RELEASED["boards"])
def test_a_released_command_gives_the_same_curve_and_starts(flags):
    for now, then in zip(probes.boards(flags), RELEASED["boards"][flags], strict=True):
        assert (now["walk"], now["starts"]) == (then["walk"], then["starts"])
        moved = np.array(now["points"].split(), float) - np.array(then["points"].split(), float)
        assert np.abs(moved).max() <= SAME_POINT_MM


@pytest.mark.parametrize("flags", RELEASED["gons"])
def test_a_released_command_gives_the_same_gons(flags):
    assert probes.gons(flags) == RELEASED["gons"][flags]
