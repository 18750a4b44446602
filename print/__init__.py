"""The page model, paper, fonts, and the writers that make files of pages. It knows no game."""

from .errors import PrintError
from .fonts import Font
from .formats import to_3mf, to_dxf, to_pdf, to_png, to_stl, to_svg
from .lengths import parse_length
from .mesh import Mesh, Model
from .page import Document, Page
from .paper import Paper
from .printer import Printer

__all__ = [
    "Document",
    "Font",
    "Mesh",
    "Model",
    "Page",
    "Paper",
    "PrintError",
    "Printer",
    "parse_length",
    "to_3mf",
    "to_dxf",
    "to_pdf",
    "to_png",
    "to_stl",
    "to_svg",
]
