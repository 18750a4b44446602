"""Users' SVG files, read as a pen's strokes or as a silhouette.

`document` parses the file, `figures` finds what shows, and `paper` takes the background away.
svgelements reads the `paths` and `coordinates`, and the colours in `styles`.
`strokes` goes on from there. For a `silhouette`, resvg does the `rendering`, and `tracing` finds
the outline in its pixels.
"""

from .limits import MOST_BYTES
from .reading import Strokes, read_outline, read_strokes

__all__ = ["MOST_BYTES", "Strokes", "read_outline", "read_strokes"]
