"""From a number of crossings to a smooth, legible curve.

`candidates` runs the steps. A `scaffold` is a random plane graph. Its `sketch` is a rough line, a
`tangle`, with a crossing on every edge. `relaxing` makes that a `spline` of low `energy`, and
`legibility` measures it against the `floors`, the least sizes that are easy to read.

A node is a crossing, and a knot is any point that the spline is made to pass. A spacing is the side
of the square that each crossing would have if they shared the area equally.

A seed must keep giving the same curve. So keep the order of the random draws here, and of the
floating-point operations.
"""
