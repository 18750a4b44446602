"""Photos, scans and drawings as people really save them, each as an upright picture in sRGB."""

from __future__ import annotations

import io
import math
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import pi_heif
from PIL import ExifTags, Image, ImageCms, ImageOps

from ...generator.i18n import N_
from ..errors import InputError, too_large, unreadable
from .picture_kinds import MOST_MEGAPIXELS, PDF_MARK

FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "TIFF", "BMP", "GIF")
SAVE_AS = N_("Save it as JPEG or PNG.")
BAND_ROWS = 128  # of the reduced picture

pi_heif.register_heif_opener()


class Snapshot(NamedTuple):
    """A photo, or the first of a scan's `pages`. It is RGB, or RGBA if it has an opacity."""

    image: Image.Image
    pages: int = 1


def snapshot_in(data: bytes, path: Path, longest: int) -> Snapshot:
    """The picture or the PDF in `data`, with at most `longest` pixels each way."""
    if data.startswith(PDF_MARK):
        with _refusing(path):
            return _first_page(data, path, longest)
    image = _upright(data, path, longest, max)
    image.thumbnail((longest, longest), Image.Resampling.LANCZOS)
    return Snapshot(image)


def upright_rgb(data: bytes, path: Path, enough: int) -> Image.Image:
    """The picture in `data`, on white where it is transparent, and without its metadata.

    It may come smaller than it is, but with `enough` pixels each way. Refusals name `path`.
    """
    return on_white(_upright(data, path, enough, min))


def on_white(image: Image.Image) -> Image.Image:
    """An RGB or RGBA picture as it looks on paper."""
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image if image.mode == "RGBA" else None)
    return paper


def _upright(
    data: bytes, path: Path, enough: int, side: Callable[[tuple[int, int]], int]
) -> Image.Image:
    with _refusing(path), closing(Image.open(io.BytesIO(data), formats=FORMATS)) as image:
        _check_pixels(image.width * image.height)
        share = enough / side(image.size)
        image.draft(None, (math.ceil(share * image.width), math.ceil(share * image.height)))
        image.load()
        small = _reduced(image, max(1, side(image.size) // enough))
        orientation = ExifTags.Base.Orientation
        small.getexif()[orientation] = image.getexif().get(orientation, 1)
        ImageOps.exif_transpose(small, in_place=True)
        return _in_srgb(small, image.info.get("icc_profile"))


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # on sizes, and on odd metadata
            yield
    except InputError:
        raise
    except Image.DecompressionBombError:
        cause = N_("{path} has more than {most} million pixels.")
        way_out = N_("Save a smaller copy.")
        raise too_large(None, cause, way_out, path=path, most=MOST_MEGAPIXELS) from None
    except Exception:  # a damaged file fails in many ways
        cause = N_("{path} is damaged, or is no picture that kitgen reads.")
        raise unreadable(None, cause, SAVE_AS, path=path) from None


def _check_pixels(count: int) -> None:
    if count > MOST_MEGAPIXELS * 1e6:
        raise Image.DecompressionBombError


def _first_page(data: bytes, path: Path, longest: int) -> Snapshot:
    import pypdfium2
    from pypdfium2.raw import FPDF_ERR_PASSWORD

    try:
        pdf = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code != FPDF_ERR_PASSWORD:
            raise
        raise unreadable(None, N_("{path} needs a password."), SAVE_AS, path=path) from None
    with closing(pdf):
        page = pdf[0]
        scans = (each for each in page.get_objects() if isinstance(each, pypdfium2.PdfImage))
        _check_pixels(sum(math.prod(scan.get_px_size()) for scan in scans))
        scale = (longest - 0.01) / max(page.get_size())  # pdfium rounds up
        image = page.render(scale=scale).to_pil()  # pyright: ignore[reportArgumentType]
        return Snapshot(image.convert("RGB"), len(pdf))


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    """It goes band by band, since each whole copy of a large photo takes 200 MB."""
    mode = _plain(image.crop((0, 0, 1, 1))).mode
    small = Image.new(mode, (math.ceil(image.width / factor), math.ceil(image.height / factor)))
    for row in range(0, small.height, BAND_ROWS):
        bottom = min(image.height, (row + BAND_ROWS) * factor)
        band = image.crop((0, row * factor, image.width, bottom))
        small.paste(_plain(band).reduce(factor), (0, row))
    return small


def _plain(image: Image.Image) -> Image.Image:
    """With a byte for each channel, and no palette."""
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would cut off at 255
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("L", "CMYK", "RGB") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    opacity = image.getchannel("A") if image.mode == "RGBA" else None
    colours = image.convert("RGB") if opacity else image
    if profile:
        with suppress(ImageCms.PyCMSError):  # as in viewers, a profile that doesn't fit is ignored
            srgb = ImageCms.createProfile("sRGB")
            managed = ImageCms.profileToProfile(
                colours, io.BytesIO(profile), srgb, outputMode="RGB"
            )
            colours = managed or colours
    bare = Image.new("RGB", image.size)  # a copy would bring the metadata along
    bare.paste(colours)
    if opacity:
        bare.putalpha(opacity)
    return bare
