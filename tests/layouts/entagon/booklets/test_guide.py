import numpy as np
import pytest
from ink import (
    Svg,
    paths,
    points,
)


@pytest.mark.parametrize("paper", ["A4", "Letter", "A5", "A3"])
def test_the_jig_is_true_to_size_on_any_paper(kitgen, paper):
    files = kitgen(f"entagon --only guide --magnet-size 8x3 --paper {paper} -o g.svg --json").json[
        "files"
    ]
    (svg,) = [svg for svg in map(Svg, files) if svg.by_id("jig") is not None]
    assert np.ptp(points(paths(svg.by_id("magnets"))[0]).real) == pytest.approx(8, abs=0.01)
