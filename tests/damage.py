"""Seeded random damage to the text that people give kitgen."""

import re

SPLINTERS = [
    b"-1",
    b"0",
    b"1e999",
    b"9" * 5000,
    b"null",
    b"true",
    b"[]",
    b"{}",
    b'""',
    b"nan",
    b"\xff",
    b"\0",
    b"\n",
    b" ",
    b"../x",
    b"2.5",
    b"\\ud800",
    b",",
    b"7",
]


def damaged(data, rng):
    for _ in range(rng.choice((1, 1, 2))):
        words = list(re.finditer(rb"[\w.]+", data)) or [re.match(b"", data)]
        # The ends of a file hold its structure; the middle is mostly coordinates.
        start, end = rng.choice(rng.choice((words, words[:60], words[-20:]))).span()
        cut = rng.randrange(len(data) + 1)
        data = rng.choice(
            (
                data[:start] + rng.choice(SPLINTERS) + data[end:],
                data[:start] + rng.choice(SPLINTERS) + data[end:],
                data[:start] + rng.choice(words)[0] + data[end:],
                data[:cut] + rng.choice(SPLINTERS) + data[cut:],
                data[:cut] + data[cut + rng.randrange(1, 30) :],
            )
        )
    return data
