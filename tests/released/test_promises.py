"""All that a release offered is still there. Never edit a record: it is what users hold."""

import json
from pathlib import Path

import numpy as np
import pytest
from released import probes

RECORDS = [
    json.loads(path.read_text("utf-8"))
    for path in sorted(Path(__file__).parent.glob("version-*.json"))
]
SAME_POINT_MM = 0.02  # the record keeps hundredths

pytestmark = pytest.mark.usefixtures("kitgen")  # for its empty folder


def first_recorded(kind):
    """Each command, with what it gave in the first release that recorded it."""
    return {flags: made for record in reversed(RECORDS) for flags, made in record[kind].items()}


BOARDS, GONS = first_recorded("boards"), first_recorded("gons")


@pytest.mark.parametrize("probe", probes.LISTS, ids=lambda probe: probe.__name__)
def test_nothing_released_is_gone_or_renamed(probe):
    released = [each for record in RECORDS for each in record[probe.__name__]]
    released = [each for each in released if ".warnings[]: " not in each]  # a warning may go
    assert released
    assert sorted(set(released) - set(probe())) == []


@pytest.mark.parametrize("flags", BOARDS)
def test_a_released_command_gives_the_same_curve_and_starts(flags):
    for now, then in zip(probes.boards(flags), BOARDS[flags], strict=True):
        assert (now["walk"], now["starts"]) == (then["walk"], then["starts"])
        moved = np.array(now["points"].split(), float) - np.array(then["points"].split(), float)
        assert np.abs(moved).max() <= SAME_POINT_MM


@pytest.mark.parametrize("flags", GONS)
def test_a_released_command_gives_the_same_gons(flags):
    assert probes.gons(flags) == GONS[flags]
