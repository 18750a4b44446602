import numpy as np
import pytest
from card_solids import force_on as by_magpylib
from card_solids import magnet, unit
from kitgen.generator.entagon.builds.forces import Magnet, force_on


@pytest.mark.parametrize("seed", range(12))
def test_the_light_model_agrees_with_magpylib(seed):
    rng = np.random.default_rng(seed)
    size = rng.uniform(3, 12), rng.uniform(1, 10)
    norths = unit(rng.normal(size=(2, 3)))
    centre = unit(rng.normal(size=3)) * (np.hypot(*size) + rng.uniform(0.3, 3))
    ours = force_on(
        Magnet(tuple(centre), tuple(norths[0]), *size), Magnet((0, 0, 0), tuple(norths[1]), *size)
    )
    theirs = by_magpylib([magnet(centre, norths[0], *size)], [magnet([0] * 3, norths[1], *size)])
    assert np.linalg.norm(ours - theirs) < 0.1 * np.linalg.norm(theirs)
