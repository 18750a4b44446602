"""Bring the page's catalogues up to date with the source. Each gets every text, to be filled in.

python -m kitgen.app.web.update_words
"""

from __future__ import annotations

import ast
import html
import json
import re
from collections.abc import Iterator
from pathlib import Path

from ...generator.entanglement.doodle.places import REGIONS
from ..i18n import ENGLISH, LANGUAGES
from . import messages, wording
from .description import page_description
from .speech import FOLDER, sentences

ROOT = Path(__file__).parents[2]
STATIC = Path(__file__).parent / "static"
# The modules whose refusals and warnings a visitor is likely to meet. Others stay in English.
TELLING = """
    app/files/class_list/reading app/files/class_list/table
    app/files/class_list/workbooks app/files/drawings/limits app/files/drawings/strokes
    app/files/drawings/silhouette
    app/files/meshes app/options/option app/options/parsing app/options/shared app/options/sheets
    app/products/board app/products/board_options app/products/curves app/products/print
    app/products/entagon_cutting layouts/entagon/sheets/picture_sheet
    app/products/tournament generator/checks generator/entagon/builds/build
    generator/entagon/builds/pair generator/entagon/builds/plastic_sizes
    generator/entagon/builds/sizes generator/entagon/deck generator/entagon/play/advice
    generator/entanglement/doodle/doubts generator/entanglement/doodle/drawing
    generator/entanglement/doodle/loop generator/entanglement/doodle/places
    generator/entanglement/make generator/entanglement/spec layouts/booklet layouts/entagon/kit
    layouts/entagon/sheets/packing layouts/entanglement/frame layouts/poster layouts/style
    print/lengths print/paper print/printer app/web/play/*
""".split()  # noqa: SIM905
TELLERS = {"Problem", "GameProblem", "refused", "refusal", "Expected", "DrawingError", "phrase"}
TOLD = re.compile(r"cause|way_out|reason|^[A-Z_]+$")  # the names that such texts are given
IN_SCRIPT = re.compile(r'\bt\(\s*("(?:[^"\\]|\\.)*")')
IN_MARKUP = re.compile(r'\sdata-t(?:\s[^<>]*)?>([^<]+)<|\sdata-t-[a-z-]+="([^"]+)"')


def texts() -> list[str]:
    """Every English text that the page can show in another language."""
    found: list[str] = []
    page_description(lambda text: found.append(text) or text)
    found += [*_in_static_files(), wording.MAGNET_WARNING]
    found += [text for name, text in vars(messages).items() if name.isupper()]
    for path in (path for pattern in TELLING for path in sorted(ROOT.glob(f"{pattern}.py"))):
        found += [sentence for text in _templates_in(path) for sentence in sentences(text)]
    found += [region for row in REGIONS for region in row]
    return list(dict.fromkeys(found))


def _in_static_files() -> Iterator[str]:
    for path in sorted(STATIC.rglob("*.js")):
        yield from map(json.loads, IN_SCRIPT.findall(path.read_text("utf-8")))
    for text, attribute in IN_MARKUP.findall((STATIC / "index.html").read_text("utf-8")):
        yield " ".join(html.unescape(text or attribute).split())


def _templates_in(path: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in TELLERS:
            is_phrase = getattr(node.func, "id", "") == "phrase"
            found = (text for argument in node.args for text in _texts_of(argument))
            yield from (text for text in found if is_phrase or text.endswith((".", "?")))
        elif isinstance(node, ast.Assign) and TOLD.search(ast.unparse(node.targets[0])):
            yield from (text for text in _texts_of(node.value) if text.endswith((".", "?")))


def _texts_of(node: ast.expr) -> list[str]:
    """Those that an expression can be. An option's name within `{@...}` is left out."""
    if isinstance(node, ast.Constant):
        return [node.value] if isinstance(node.value, str) and " " in node.value else []
    if isinstance(node, ast.IfExp):
        return _texts_of(node.body) + _texts_of(node.orelse)
    if isinstance(node, ast.Tuple):
        return [text for item in node.elts for text in _texts_of(item)]
    spliced = re.fullmatch(r"""'([^']*\{@)' \+ [\w.]+ \+ (?:'(.*)'|"(.*)")""", ast.unparse(node))
    return ["".join(spliced.groups(""))] if spliced else []


def main() -> None:
    """Write the files."""
    import polib

    wanted = texts()
    for code in (code for code in LANGUAGES if code != ENGLISH):
        path = FOLDER / f"{code}.po"
        old = polib.pofile(str(path)) if path.exists() else polib.POFile()
        known = {entry.msgid: entry.msgstr for entry in old}
        new = polib.POFile(wrapwidth=100)
        new.header = "The words of kitgen's page. Model-made; no native speaker has checked them."
        new.metadata = {"Language": code, "Content-Type": "text/plain; charset=UTF-8"}
        new.extend(polib.POEntry(msgid=text, msgstr=known.get(text, "")) for text in wanted)
        path.write_text(str(new), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
