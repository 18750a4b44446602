"""Pictures that are uploaded one by one, as `art/gate` and so on, and read as one folder."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from ...options.declaration import Declared
from ...products.entagon.own_art import ART
from .results import Upload

FOLDER = "pictures"


def pictures_among(uploads: Mapping[str, Upload], declared: Declared) -> dict[str, Upload]:
    """Each under the name that it would have in the folder. A reader goes by its content."""
    names = ART.form.choices if ART.form and ART.name in declared else None
    fields = {f"{ART.name}/{name}": str(Path(FOLDER, f"{name}.jpg")) for name in names or ()}
    return {key: Upload(name, uploads[key].data) for key, name in fields.items() if key in uploads}
