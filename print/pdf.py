"""Pages as a PDF with embedded fonts, that asks to be printed at its true size."""

from __future__ import annotations

import io
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from reportlab import rl_config

from .bitmap import Bitmap
from .checks import instance, require
from .fonts import Font
from .lengths import MM_PER_POINT
from .page import (
    ONCE,
    ROLE_PENS,
    Document,
    Group,
    Moved,
    Page,
    Path,
    Picture,
    Shape,
    Text,
    leaves,
    marks,
    spelled,
)
from .text.bundled import FONT_LOCK, embeddable, load_reportlab

if TYPE_CHECKING:
    from .text.embedding import EmbeddedFonts

DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", None: "Simplex"}
FILL, STROKE, FILL_AND_STROKE = "f", "S", "B"  # PDF's painting operators

rl_config.useA85 = 0  # plain binary streams are a fifth smaller, and far quicker to write


class _ShapedText:
    """The fonts for text that isn't plain. A document without any never loads their code."""

    is_used = False

    @cached_property
    def fonts(self) -> EmbeddedFonts:
        from .text.embedding import EmbeddedFonts

        self.is_used = True
        return EmbeddedFonts()


def pdf_bytes(document: Document) -> bytes:
    """The file for `document`, the same on every run."""
    load_reportlab()
    from reportlab.pdfgen.canvas import Canvas

    file = io.BytesIO()
    shaped = _ShapedText()
    # Without an initial TrueType font, an unembedded Helvetica would stay in the file.
    font = embeddable(Font.bundled("Regular").path).fontName
    canvas = Canvas(
        file,
        invariant=True,
        pdfVersion=(1, 7),
        initialFontName=font,
        pageCompression=1,
        lang=document.language,
    )
    canvas.setTitle(document.title)
    canvas.setSubject(document.command)
    canvas.setAuthor("")
    canvas.setCreator(document.creator)
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", DUPLEX[document.duplex])
    bookmarks = 0
    said: set[str] = set()
    for index, page in enumerate(document.pages):
        require(instance("pages", page, Page))
        _set_up(canvas, page, document, is_right_hand=index % 2 == 0)
        _draw(canvas, page, shaped, said)
        if page.bookmark:
            bookmarks += 1
            canvas.bookmarkPage(f"mark{bookmarks}")
            canvas.addOutlineEntry(page.bookmark, f"mark{bookmarks}")
        canvas.showPage()
    if bookmarks > 2:
        canvas.showOutline()
    if shaped.is_used:
        shaped.fonts.add_to(canvas._doc)  # pyright: ignore[reportAttributeAccessIssue]
    if attachments := dict(document.attachments):
        _attach(canvas, attachments)
    with FONT_LOCK:
        canvas.save()
    return file.getvalue()


def _attach(canvas: Any, files: Mapping[str, bytes]) -> None:
    from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFString, PDFZCompress

    document, names = canvas._doc, []
    for name, data in sorted(files.items()):
        stream = PDFStream(PDFDictionary({"Type": "/EmbeddedFile"}), data, [PDFZCompress])
        content = PDFDictionary({"F": document.Reference(stream)})
        file = {"Type": "/Filespec", "F": PDFString(name), "UF": PDFString(name), "EF": content}
        names += [PDFString(name), document.Reference(PDFDictionary(file))]
    tree = PDFDictionary({"Names": PDFArray(names)})
    document.Catalog.Names = PDFDictionary({"EmbeddedFiles": tree})


def _set_up(canvas: Any, page: Page, document: Document, is_right_hand: bool) -> None:
    """The page's boxes, and millimetres from its top left corner."""
    scale = 1 / MM_PER_POINT
    bleed = document.bleed
    inner = 0 if document.is_bound else bleed
    before = inner if is_right_hand else bleed
    left, right = scale * before, scale * (page.width + before)
    bottom, top = scale * bleed, scale * (page.height + bleed)
    size = scale * (page.width + inner) + bottom, top + bottom
    canvas.setPageSize(size)
    if bleed:
        canvas.setTrimBox((left, bottom, right, top))
        canvas.setBleedBox((0, 0, *size))
    canvas.addLiteral(f"{scale:.8f} 0 0 {-scale:.8f} {left:.7g} {top:.5f} cm 1 J 1 j")


def _draw(canvas: Any, page: Page, shaped: _ShapedText, said: set[str]) -> None:
    _paint(canvas, page.shapes, {}, shaped, said)
    for role in ROLE_PENS:
        canvas.addLiteral("\n".join(map(_operators, marks(page, role))))


def _paint(
    canvas: Any,
    shapes: Iterable[Shape],
    written: dict[int, str],
    shaped: _ShapedText,
    said: set[str],
) -> None:
    """`written` keeps each path's operators, since a page may show the same one many times."""
    for shape in shapes:
        if isinstance(shape, Moved):
            canvas.addLiteral(f"q {shape.motion.matrix} cm")
            _paint(canvas, shape.shapes, written, shaped, said)
            canvas.addLiteral("Q")
        elif isinstance(shape, Group):
            if shape.classes != ONCE or _is_new(shape, said):
                _paint(canvas, shape.shapes, written, shaped, said)
        elif isinstance(shape, Text):
            _write(canvas, shape, shaped)
        elif shape.picture:
            _show(canvas, shape, shape.picture)
        elif shape.contours and shape.role == "art":
            if id(shape) not in written:
                written[id(shape)] = _operators(shape)
            canvas.addLiteral(written[id(shape)])


def _show(canvas: Any, outline: Path, picture: Picture) -> None:
    """A bitmap is embedded when it is first shown, and only then."""
    document, name = canvas._doc, picture.bitmap.key
    if not document.hasForm(name):
        document.Reference(_image(picture.bitmap), document.getXObjectName(name))
    clip = spelled(outline, "%.2f %.2f m ", "%.2f %.2f l ", f"{'%.2f ' * 6}c ", "h ")
    canvas.addLiteral(f"q {clip}W n {picture.motion.matrix} cm 1 0 0 -1 0 1 cm")
    canvas.doForm(name)
    canvas.addLiteral("Q")


def _image(bitmap: Bitmap) -> Any:
    from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream, PDFZCompress

    image = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": bitmap.width,
        "Height": bitmap.height,
    }
    if bitmap.is_black:
        image |= {"ColorSpace": "/DeviceGray", "BitsPerComponent": 1}
        return PDFStream(PDFDictionary(image), bitmap.image().tobytes(), [PDFZCompress])
    image |= {"ColorSpace": "/DeviceRGB", "BitsPerComponent": 8, "Filter": "/DCTDecode"}
    return PDFStream(PDFDictionary(image), bitmap.data)


def _is_new(group: Group, said: set[str]) -> bool:
    """Whether its words come for the first time, however their rows are parted."""
    rows = (each.text.removesuffix("\\") for each in leaves(group.shapes) if isinstance(each, Text))
    words = "".join(filter(lambda sign: sign.isprintable() and sign != " ", "".join(rows)))
    is_new = words not in said
    said.add(words)
    return is_new


def _write(canvas: Any, text: Text, shaped: _ShapedText) -> None:
    canvas.addLiteral(_colour(text.fill))
    cos, sin = text.turn.real, text.turn.imag
    matrix = cos, sin, sin, -cos, text.at.real, text.at.imag
    if not text.font.is_plain(text.text):
        shown = shaped.fonts.operators(text.font.shaped(text.text), text.size)
        canvas.addLiteral(f"BT {' '.join(f'{part:.6f}' for part in matrix)} Tm {shown} ET")
        return
    run = canvas.beginText()
    run.setFont(embeddable(text.font.path).fontName, text.size)
    run.setTextTransform(*matrix)
    run.textLine(text.text)
    canvas.drawText(run)


def _colour(colour: str) -> str:
    """The operator that sets it for filling. A grey is DeviceGray, which no printer mixes."""
    red, green, blue = (f"{part / 255:.3f}" for part in bytes.fromhex(colour[1:]))
    return f"{red} g" if red == green == blue else f"{red} {green} {blue} rg"


def _operators(path: Path) -> str:
    """Written out directly: reportlab's path objects would take longer than making a board."""
    parts = []
    if path.fill:
        parts.append(_colour(path.fill))
    if path.stroke:
        dashes = " ".join(f"{length:.2f}" for length in path.dash)
        parts.append(f"{_colour(path.stroke).upper()} {path.width:.3f} w [{dashes}] 0 d")
    # A hundredth of a millimetre is finer than any printer. What gets measured has a thousandth.
    point = "%.3f %.3f " if path.id or path.role != "art" else "%.2f %.2f "
    parts.append(spelled(path, f"{point}m ", f"{point}l ", f"{point * 3}c ", "h "))
    if path.fill:
        parts.append(FILL_AND_STROKE if path.stroke else FILL)
    else:
        parts.append(STROKE)
    return " ".join(parts)
