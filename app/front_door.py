"""One call that makes whatever the command line makes."""

from __future__ import annotations

from typing import Any

from ..generator.checks import one_of
from .errors import InputError
from .products import PRODUCTS, product_named
from .products.product import Product


def make(product: str, /, **options: Any) -> Product:
    """What `kitgen PRODUCT` makes, from the same options: `make("board", players=3).save("b.pdf")`.

    An option takes what its flag takes, as text or as Python's own values, and None leaves it out.
    Every bad value is refused now, in one `InputError`. The slow work waits until it is needed.
    """
    if problem := one_of("product", product, PRODUCTS):
        raise InputError.of(problem)
    return product_named(product).ordered(options)
