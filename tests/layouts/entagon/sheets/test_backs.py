from collections import Counter

import numpy as np
import pytest
from ink import Svg, paths, pictures, points, unlike
from PIL import Image


@pytest.mark.parametrize(
    "flags",
    ["", "--build pair --ink low", "--build dots --ink black", "--build bands", "--art art"],
)
def test_a_back_is_the_same_from_all_sides_and_its_markings_lie_on_white(kitgen, tmp_path, flags):
    (tmp_path / "art").mkdir()
    Image.linear_gradient("L").resize((500, 500)).save("art/back.png")
    kitgen(f"entagon --seed 1 --pick 1 --backs duplex {flags} -o t.pdf -o t.svg")
    svg, (picture,) = Svg("t-2.svg"), pictures("t.pdf", 127, [1])
    centre = 5 * points(paths(svg.by_class("back")[0])[0]).mean()
    x, y = round(centre.real), round(centre.imag)
    first, *turned = (
        picture.rotate(angle, Image.Resampling.BILINEAR, center=(centre.real, centre.imag)).crop(
            (x - 70, y - 70, x + 70, y + 70)
        )
        for angle in (0, 120, 240)
    )
    assert np.asarray(first).std() > 20
    assert max(unlike(first, other) for other in turned) < 0.01
    if (marks := svg.by_id("magnets")) is not None:
        for at in (5 * points(path)[0] for path in paths(marks)):
            beside = np.asarray(picture.crop((at.real - 2, at.imag - 2, at.real + 3, at.imag + 3)))
            assert (beside.min(axis=2) > 230).mean() > 0.15


@pytest.mark.parametrize("flags", ["--gons 42", "--gons 48 --paper Letter"])
def test_a_shifted_back_says_nothing_of_its_kind(kitgen, flags):
    """A shift shows one way on the gons that point left, and another on those that point right."""
    line = f"entagon {flags} --seed 1 --only tiles --backs none --ink low -o t.svg --json"
    for file in kitgen(line).json["files"]:
        lean = Counter()
        for gon in Svg(file).by_class("gon"):
            corners = points(paths(gon)[0])
            tip = corners[0] - corners.mean()
            if int(gon.get("id")[4:]) > 4:
                lean[gon.get("class")] += np.sign(tip.real + tip.imag)
        assert all(abs(surplus) <= 2 for surplus in lean.values())
