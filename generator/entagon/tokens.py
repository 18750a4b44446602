"""The tokens in the box."""

# Of energy and of raw material alike: how many tokens of each value. The need grows little with
# the deck, because players spend as they earn. benchmarks/deck_size.py measures it.
TOKENS = {1: 20, 5: 8}

# The largest total that four players can always hold between them. Each needs up to four ones.
CAPACITY = 5 * TOKENS[5] + 4
