from pathlib import Path

import pytest


@pytest.fixture
def cases(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "benchmarks")
    from soaking import cases

    return cases


def test_an_option_without_a_recipe_is_noticed(cases, monkeypatch):
    monkeypatch.delitem(cases.RECIPES, "kerf")
    assert "entagon --kerf" in cases.without_recipe()


def test_a_case_follows_from_its_seed(cases):
    first, second = ([cases.case_for(seed).command for seed in range(40)] for _ in range(2))
    assert first == second and len(set(first)) > 35
