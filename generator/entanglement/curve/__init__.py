"""From a number of crossings to a smooth, legible curve.

`candidates` runs the steps: a `scaffold` (a plane graph with one strand), its `sketch` as a
`tangle`, `relaxing` that to a `spline` of little `energy`, and holding its `legibility` against
the `floors`.

A seed must keep giving the same curve. So keep the order of the random draws here, and of the
floating-point operations.
"""
