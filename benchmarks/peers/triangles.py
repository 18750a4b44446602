"""The peer for the gons: protograf draws 36 triangles of 70 mm, with three circles each."""

import protograf

protograf.Create(filename="triangles.pdf", paper="A4", margin=0.5)
for number in range(36):
    if number and number % 8 == 0:
        protograf.PageBreak()
    x, y = 1 + 8 * (number % 2), 6.5 + 7 * (number % 8 // 2)
    protograf.Triangle(x=x, y=y, side=7)
    for dx, dy in ((3.5, -0.5), (2.2, -2.8), (4.8, -2.8)):
        protograf.Circle(cx=x + dx, cy=y + dy, radius=0.25)
protograf.Save()
