"""Seeds: a fresh one, and many from one."""

from random import Random, SystemRandom

FRESH_SEEDS = 1_000_000  # short enough to type from a sheet
LARGEST_SEED = 999_999_999_999


def fresh_seed() -> int:
    """A seed that nothing predicts."""
    return SystemRandom().randrange(FRESH_SEEDS)


def seed_series(seed: int, count: int) -> list[int]:
    """`seed` and then others, all different. Neighbouring seeds give unrelated series."""
    rng = Random(seed)
    series = {seed: None}  # a set that keeps its order
    while len(series) < count:
        series[rng.randrange(1000 * FRESH_SEEDS)] = None
    return list(series)


def part_seed(seed: int, rank: int) -> int:
    """The seed of a kit's part that has `rank` others of its kind before it."""
    return Random(f"{seed} {rank}").randrange(FRESH_SEEDS) if rank else seed
