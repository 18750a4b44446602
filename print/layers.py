"""The layers of an SVG or a DXF, and those that each kind of cutter gets."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence

from .page import Group, Moved, Page, Role, Shape, marks, role_of

# In the order of the work: a piece that is cut free may shift, so the cuts come last.
LAYERS: dict[str, Role] = {
    "engrave": "art",
    "magnets": "magnet",
    "fold": "fold",
    "holes": "hole",
    "cut": "cut",
}
LASER, SILHOUETTE, CRICUT = CUTTERS = ("laser", "silhouette", "cricut")
USUAL_LAYERS: dict[str | None, tuple[str, ...]] = {
    None: ("engrave", "magnets", "fold", "cut"),
    LASER: tuple(LAYERS),
    # A blade's programs cut every line that they import, so folds are only printed.
    SILHOUETTE: ("holes", "cut"),
    CRICUT: ("holes", "cut"),
}
# LightBurn sorts by these very colours. Folds and magnets' places are both scored lightly.
PALETTE = {
    "engrave": "#000000",
    "magnets": "#0000ff",
    "fold": "#0000ff",
    "holes": "#00e000",
    "cut": "#ff0000",
}
HAIRLINE_MM = 0.07  # shows on a screen; some lasers' drivers engrave a wide line, and don't cut it
REGISTRATION = "registration"  # the id of the group with the marks that a cutter looks for


def layers_of(
    page: Page, names: Collection[str] = (), cutter: str | None = None
) -> dict[str, Sequence[Shape]]:
    """What lies on each of the layers `names`, or on the usual ones. Empty ones are left out.

    The shapes of all but `engrave` are paths with their pens. Without a cutter, holes lie first on
    `cut` unless their own layer is named.
    """
    names = names or USUAL_LAYERS[cutter]
    found: dict[str, Sequence[Shape]] = {}
    for name, role in LAYERS.items():
        if name not in names:
            continue
        if role == "art":
            found[name] = page.shapes if any(_art_in(page.shapes)) else ()
            continue
        paths = marks(page, role)
        if cutter:
            pen = {"stroke": PALETTE[name], "width": HAIRLINE_MM, "dash": ()}
            paths = [path._replace(**pen) for path in paths]
        elif role == "cut" and "holes" not in names:
            paths = marks(page, "hole") + paths
        found[name] = [path._replace(role="art") for path in paths]
    return {name: shapes for name, shapes in found.items() if shapes}


def _art_in(shapes: Iterable[Shape]) -> Iterator[bool]:
    for shape in shapes:
        if isinstance(shape, Group | Moved):
            yield from _art_in(shape.shapes)
        else:
            yield role_of(shape) == "art"
