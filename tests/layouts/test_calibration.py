import numpy as np
import pytest
from ink import (
    Svg,
    middle,
    paths,
    points,
)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_reading_against_the_light_is_the_offset_that_cures_the_printer(kitgen, flip):
    fault = 2 - 4j  # how far this printer moves its second side

    def readings(flags=""):
        kitgen(f"calibrate --flip {flip} {flags} -o c.svg")
        front, at = Svg("c-1.svg"), middle(points(Svg("c-2.svg").by_id("pointer"))) + fault
        seen = 210 - at.conjugate() if flip == "long" else at.conjugate() + 297j
        found = []
        for name, axis in (("x", np.real), ("y", np.imag)):
            numbers = [
                p
                for p in paths(front.by_id(f"scale-{name}"))
                if p.get("aria-label", " ")[-1].isdigit()
            ]
            found.append(
                int(
                    min(numbers, key=lambda p: abs(axis(middle(points(p)) - seen))).get(
                        "aria-label"
                    )
                )
            )
        return found

    assert readings() == [-2, 4]
    assert readings("--offset -2 4") == [0, 0]


def test_the_rulers_are_true(kitgen):
    kitgen("calibrate --paper Letter -o c.svg")
    assert [
        abs(np.diff(points(paths(ruler)[0]))[0]).round(2)
        for ruler in Svg("c-1.svg").by_class("ruler")
    ] == [
        100,
        100,
    ]


@pytest.mark.parametrize(("offset", "has_head"), [(0, True), (-8, False)])
def test_the_backs_head_gives_way_to_a_cross_that_is_moved_onto_it(kitgen, offset, has_head):
    kitgen(f"calibrate --paper 140x140 --margin 25 --offset 0 {offset} -o c.svg")
    assert ("Back: turn this side to the light" in Svg("c-2.svg").texts()) == has_head
