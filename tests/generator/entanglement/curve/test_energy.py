"""The relaxer's gradient against finite differences."""

import numpy as np
import pytest
from kitgen.generator.entanglement.curve import energy
from kitgen.generator.entanglement.curve.energy import Energy, Goal
from kitgen.generator.entanglement.curve.sketch import random_tangle

TERMS = ("SWERVE", "JERK", "SPRING", "WOBBLE", "KINK", "AREA", "ANGLE", "GAP", "CLEARANCE", "WALL")
STEP = 1e-6  # spacings


def cramped_energy():
    """A rough sketch in too small a frame, with goals that it misses in every way."""
    rng = np.random.default_rng(3)
    tangle = None
    while tangle is None:
        tangle = random_tangle(9, 3, 3, rng)
    sides, areas = tangle.faces()
    wanted_areas = np.where(areas > 0, 0.7, 0)
    goal = Goal(1.5, 1.5, node_gap=1, clearance=0.6, radius=0.5, sides=sides, areas=wanted_areas)
    function = Energy(tangle, goal, with_bends=True)
    jitter = rng.normal(0, 0.02, (len(function.points), 2)) @ (1, 1j)
    return function, function.points + jitter - (0.75 + 0.75j)  # through all four walls


@pytest.mark.parametrize("active", [*zip(TERMS), TERMS], ids="+".join)
def test_the_relaxer_follows_the_true_slope_of_each_term(active, monkeypatch):
    for term in set(TERMS) - set(active):
        monkeypatch.setattr(energy, term, 0.0)
    function, points = cramped_energy()
    total, gradient = function(points)
    assert total > 0.01

    def slope(nudge):
        return (function(points + nudge)[0] - function(points - nudge)[0]) / (2 * STEP)

    nudges = STEP * np.eye(len(points))
    expected = np.array([complex(slope(nudge), slope(1j * nudge)) for nudge in nudges])
    assert np.abs(gradient - expected).max() < 1e-6 * np.abs(expected).max()


def test_no_term_escapes_that_test(monkeypatch):
    for term in TERMS:
        monkeypatch.setattr(energy, term, 0.0)
    function, points = cramped_energy()
    assert function(points)[0] == 0
