"""One call that makes whatever the command line makes."""

from __future__ import annotations

from typing import Any

from ..generator.checks import one_of
from ..generator.errors import in_python
from .errors import InputError
from .products import PRODUCTS, product_named
from .products.product import Product


def make(product: str, /, **options: Any) -> Product:
    """What `kitgen PRODUCT` makes, from the same options: `make("board", players=3).save("b.pdf")`.

    An option takes what its flag takes, as text or as Python's own values, and None leaves it out.
    `--from` is `from_`, and takes points too.
    Every bad value is refused now, in one `InputError`. The slow work waits until it is needed.
    """
    if problem := one_of("product", product, PRODUCTS):
        raise InputError.of(problem)
    given = {
        name[:-1] if in_python(name[:-1]) == name else name: value
        for name, value in options.items()
    }
    return product_named(product).ordered(given)
