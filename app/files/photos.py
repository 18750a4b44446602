"""Photos and drawings as people really save them, each as an upright picture in sRGB."""

from __future__ import annotations

import io
import warnings
from contextlib import suppress
from pathlib import Path

from PIL import Image, ImageCms, ImageOps

from ...generator.i18n import N_
from ..errors import InputError, too_large, unreadable

MOST_BYTES = 50_000_000
MOST_MEGAPIXELS = 70  # a phone's 64 fit
FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "GIF")
SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".tif", ".tiff", ".bmp", ".gif")
SAVE_AS = N_("Save it as JPEG or PNG.")


def upright_rgb(data: bytes, path: Path, enough: int) -> Image.Image:
    """The picture in `data`, on white where it is transparent, and without its metadata.

    A JPEG may come smaller than it is, but with `enough` pixels each way. Refusals name `path`.
    """
    try:
        with warnings.catch_warnings(action="ignore"):  # on sizes, and on odd metadata
            image = Image.open(io.BytesIO(data), formats=FORMATS)
            if image.width * image.height > MOST_MEGAPIXELS * 1e6:
                raise Image.DecompressionBombError
            image.draft(None, (enough, enough))
            ImageOps.exif_transpose(image, in_place=True)
            return _on_white(image)
    except Image.DecompressionBombError:
        raise _too_many_pixels(path) from None
    except Exception:  # a damaged file fails in many ways
        cause = N_("{path} is damaged, or is no picture that kitgen reads.")
        raise unreadable(None, cause, SAVE_AS, path=path) from None


def _too_many_pixels(path: Path) -> InputError:
    cause = N_("{path} has more than {most} million pixels.")
    return too_large(None, cause, N_("Save a smaller copy."), path=path, most=MOST_MEGAPIXELS)


def _on_white(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would cut off at 255
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    opacity = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    colours = image if image.mode in ("L", "CMYK", "RGB") else image.convert("RGB")
    if profile:
        with suppress(ImageCms.PyCMSError):  # as in viewers, a profile that doesn't fit is ignored
            srgb = ImageCms.createProfile("sRGB")
            managed = ImageCms.profileToProfile(
                colours, io.BytesIO(profile), srgb, outputMode="RGB"
            )
            colours = managed or colours
    paper = Image.new("RGB", image.size, "white")
    paper.paste(colours, mask=opacity)
    return paper
