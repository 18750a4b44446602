"""A file that the visitor opens is told by what it holds, whatever its name. Run in a worker."""

from __future__ import annotations

import base64
import re
from pathlib import Path
from typing import Any

from ....generator.i18n import N_
from ....print import Document, Page, to_pdf
from ...errors import too_large, unreadable
from ...files.attached import attached_to, named
from ...files.picture_kinds import PDF_MARK
from ...files.saved_json import TOURNAMENT_FORMAT
from ...files.text import decoded, only_files
from ...products.kit import KitOptions, part_products
from ..security import limits
from .kit_file import look_into_kit
from .reading import saved_in
from .results import Upload

MOST_BYTES = limits.MOST_UPLOAD_MB * limits.MB
PDF_MARK_WITHIN = 1024  # bytes, as readers of PDF have it


def opened(upload: Upload, expected: str = "") -> dict[str, Any]:
    """Its `kind`, and the `upload` that orders are to bring, with what the form begins with.

    With an `expected` kind, "saved" or "kit", it is read as that.
    """
    suffix, kind = _recognised(upload)
    if not kind and not expected:
        cause = N_("{path} is nothing that kitgen can open.")
        way_out = N_("Choose a PDF that kitgen made, a saved .json file or a .toml kit file.")
        raise unreadable(None, cause, way_out, path=upload.name)
    if not upload.name.lower().endswith(suffix):  # the readers go by it
        upload = upload._replace(name=upload.name + suffix)
    kind = expected or kind
    told = {}
    with only_files({upload.name: upload.data}):
        if kind == "kit":
            told["kit"] = look_into_kit(upload.name)
        elif kind == "saved":
            saved = saved_in(upload)
            options = dict(saved.without_files().options)
            told["saved"] = {"product": saved.kind.product, "options": options}
            if suffix == ".pdf":
                upload = _without_pages(upload, saved.kind.name)
    if len(upload.data) > MOST_BYTES:
        cause = N_("{path} holds more than the page takes at once.")
        way_out = N_("Open a file with fewer or smaller boards.")
        raise too_large(None, cause, way_out, path=upload.name)
    data = base64.b64encode(upload.data).decode()
    return {"kind": kind, "upload": {"name": upload.name, "data": data, **told}}


def _recognised(upload: Upload) -> tuple[str, str]:
    """The suffix that it should have, and its kind. A damaged file gets its reader's message."""
    if PDF_MARK in upload.data[:PDF_MARK_WITHIN]:
        return ".pdf", "saved"
    text = decoded(upload.data[:MOST_BYTES])
    if re.search(rf'"format"\s*:\s*"{TOURNAMENT_FORMAT}"', text):
        return ".json", "tournament"
    if re.search(r'"format"\s*:\s*"kitgen |"deck"\s*:', text):
        return ".json", "saved"
    parts, keys = "|".join(part_products()), "|".join(KitOptions.borrowed())
    is_like_kit = re.search(rf"(?im)^[ \t]*(\[\[? *({parts}) *\]|({keys}) *=)", text)
    if is_like_kit or upload.name.lower().endswith(".toml"):
        return ".toml", "kit"
    return "", ""


def _without_pages(pdf: Upload, kind: str) -> Upload:
    """Only what it carries is read, and each order brings it again. Its pages may be large."""
    carried = named(kind, attached_to(Path(pdf.name)))
    return pdf._replace(data=to_pdf(Document("", [Page(10, 10, ())], attachments=carried)))
