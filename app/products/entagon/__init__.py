"""`kitgen entagon`: the gons, tokens, rules and build guide.

`options` turns what is asked for into a deck and a `Kit`, and `product` makes pages and facts of
those. `cutting` writes the files for a cutter, and `meshes` those for a 3D printer. `suggestions`
has the commands that the guide prints, and `advice` the closing lines in the terminal.
"""

from .product import EntagonKit

PRODUCT = EntagonKit
