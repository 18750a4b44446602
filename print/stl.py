"""Binary STL. The format has no unit; slicers read it as millimetres."""

from __future__ import annotations

import math
import struct

from .mesh import Mesh, Point

HEADER_BYTES = 80
FACET = struct.Struct("<12fH")  # a normal, three corners, and two bytes that nobody reads


def stl_bytes(mesh: Mesh) -> bytes:
    """The file of one part."""
    # A header that began with "solid" would pass for the text form of STL.
    header = f"kitgen, millimetres: {mesh.name}".encode("ascii", "replace")
    chunks = [header[:HEADER_BYTES].ljust(HEADER_BYTES), struct.pack("<I", len(mesh.triangles))]
    for triangle in mesh.triangles:
        a, b, c = (mesh.points[corner] for corner in triangle)
        chunks.append(FACET.pack(*_normal(a, b, c), *a, *b, *c, 0))
    return b"".join(chunks)


def _normal(a: Point, b: Point, c: Point) -> Point:
    ux, uy, uz = (end - start for start, end in zip(a, b, strict=True))
    vx, vy, vz = (end - start for start, end in zip(a, c, strict=True))
    x, y, z = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
    length = math.hypot(x, y, z) or 1
    return x / length, y / length, z / length
