"""Slow steps that many commands have in common are worked out once, and not in every test.

A test gets a board or a deck's trial from memory only the first time that it asks for it. So a test
that makes a thing twice still compares two separate makings.
"""

import os
import pickle
import sys
from functools import cache, wraps

from kitgen.generator.entagon.play import advice
from kitgen.generator.entanglement import make

RESULTS = {}  # pickled, so that no two callers share an object
PROCESS = os.getpid()
asked = None  # what this test has asked for, or None if it is to get nothing from memory


def remembering(function):
    @wraps(function)
    def call(*arguments, **named):
        is_random = any(value is None for value in (*arguments, *named.values()))  # the seed
        if asked is None or is_random or os.getpid() != PROCESS:
            return function(*arguments, **named)
        values = [each for each in arguments if not callable(each)]  # a runner changes nothing
        key = function, repr((values, named)), getattr(arguments[0], "drawing", None)
        is_repeat = key in asked
        asked.add(key)
        if key in RESULTS and not is_repeat:
            return pickle.loads(RESULTS[key])
        result = function(*arguments, **named)
        RESULTS[key] = pickle.dumps(result)
        return result

    return call


@cache
def install():
    """Put each stand-in wherever kitgen has imported the function. Later imports find it too."""
    modules = [module for name, module in sys.modules.items() if name.startswith("kitgen.")]
    for function in (make.make_board, advice.objections):
        stand_in = remembering(function)
        for module in modules:
            if vars(module).get(function.__name__) is function:
                setattr(module, function.__name__, stand_in)
