"""`search` as machine code. Importing this loads numba."""

import numpy as np
from numba.cpython.unsafe import numbers

from ...compiling import compiled_copy
from . import search

mover_wins = compiled_copy(
    search.mover_wins,
    unsigned=np.uint64,
    signed=np.int64,
    NONE=np.uint64(search.NONE),
    ONE=np.uint64(search.ONE),
    GOLDEN_RATIO=np.uint64(search.GOLDEN_RATIO),
    lowest_bit=numbers.trailing_zeros,
)
