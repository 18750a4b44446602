"""The tokens in the box."""

# Of energy and of raw material alike: how many tokens of each value. The need grows little with
# the deck, because players spend as they earn. benchmarks/deck_size.py measures it.
TOKENS = {1: 20, 5: 16}

# With no more than four ones each, four players can hold any amounts that add up to this.
CAPACITY = 5 * TOKENS[5] + 4
