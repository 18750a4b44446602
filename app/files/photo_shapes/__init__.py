"""The shape in a picture: a logo, a silhouette, or an outline that was drawn on paper.

`surface` finds what the figure lies on, and `figure` picks it from the marks there and closes it.
`photo_lines.ink` finds the pen's lines, and `drawings.tracing` makes the outline, as for an SVG.
"""

from .reading import outline_in

__all__ = ["outline_in"]
