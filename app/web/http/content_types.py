"""The type of each file that is served.

Python would ask the system, and the registry of Windows may call a script plain text. A browser
then refuses to run it.
"""

from __future__ import annotations

from pathlib import PurePath

TYPES = {
    ".3mf": "model/3mf",
    ".css": "text/css",
    ".csv": "text/csv",
    ".dxf": "image/vnd.dxf",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".po": "text/x-gettext-translation",
    ".stl": "model/stl",
    ".svg": "image/svg+xml",
    ".toml": "application/toml",
    ".ttf": "font/ttf",
    ".zip": "application/zip",
}
UNKNOWN = "application/octet-stream"


def content_type(name: str) -> str:
    """The type that goes with the suffix of `name`."""
    return TYPES.get(PurePath(name).suffix.lower(), UNKNOWN)
