"""The uncertainty of a share that was counted in simulated games."""

import math

MOST_GAMES = 1_000_000  # in one playtest
Z_95 = 1.96  # standard errors to either side of a 95% interval


def margin(rate: float, games: int) -> float:
    """How far the 95% Wilson interval reaches from `rate`.

    Unlike the usual formula, it isn't 0 at 0% or 100%.
    """
    weight = Z_95**2 / games
    centre = (rate + weight / 2) / (1 + weight)
    variance = rate * (1 - rate) / games + weight / (4 * games)
    half_width = Z_95 * math.sqrt(variance) / (1 + weight)
    return abs(centre - rate) + half_width


def mean_with_margin(counts: dict[int, int]) -> tuple[float, float]:
    """The mean of a histogram that isn't empty, and the half-width of its 95% interval.

    It is Student's t interval, which is infinitely wide for a single game.
    """
    from scipy.special import stdtrit

    total = sum(counts.values())
    mean = sum(value * count for value, count in counts.items()) / total
    if total == 1:
        return mean, math.inf
    squares = sum((value - mean) ** 2 * count for value, count in counts.items())
    variance = max(squares, 1) / (total - 1)  # never 0: a few equal games prove no certainty
    return mean, float(stdtrit(total - 1, 0.975)) * math.sqrt(variance / total)


def quantile(counts: dict[int, int], share: float) -> int:
    """The least value of a histogram that `share` of it does not exceed; 0 if it is empty."""
    wanted = share * sum(counts.values())
    seen = 0
    for value in sorted(counts):
        seen += counts[value]
        if seen >= wanted:
            return value
    return 0
