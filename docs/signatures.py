"""Rewrite the end of api.md from the code: every public name, with its signature.

python docs/signatures.py
"""

import dataclasses
import importlib
import inspect
import re
import textwrap
from pathlib import Path

PAGE = Path(__file__).with_name("api.md")
HEADING = "## Signatures\n"
PACKAGES = (
    "app",
    "generator",
    "generator.entanglement",
    "generator.entagon",
    "layouts",
    "layouts.entanglement",
    "layouts.entagon",
    "print",
)
METHODS = {
    "app.Product": ("save", "facts", "warnings", "pages"),
    "app.Saved": ("save",),
    "generator.entanglement.Game": ("begin", "moves", "play", "trace"),
    "generator.entagon.Build": ("doubts",),
    "generator.entagon.Game": ("begin", "moves", "play", "winners", "as_seen_by"),
    "layouts.entagon.Kit": ("unused",),
    "print.Paper": ("named",),
}
LINE_LENGTH = 116
NO_BREAK = "\N{NO-BREAK SPACE}"


class Verbatim(str):
    def __repr__(self) -> str:
        return str(self)


def plain(annotation: object) -> object:
    """As the source has it, without the quotes and modules that Python adds."""
    if annotation is inspect.Parameter.empty:
        return annotation
    text = getattr(annotation, "__forward_arg__", annotation)
    text = text if isinstance(text, str) else inspect.formatannotation(text)
    return Verbatim(re.sub(r"\bkitgen[\w.]*\.", "", text))


def short(default: object) -> object:
    if dataclasses.is_dataclass(default) or "<" in repr(default) or len(repr(default)) > 50:
        return default if default is inspect.Parameter.empty else Verbatim("...")
    return default


def heading_of(name: str, thing: object) -> str:
    """Spaces within a parameter don't break, so that a line ends only between two."""
    if inspect.isclass(thing) and issubclass(thing, Exception):
        return f"class {name}({', '.join(base.__name__ for base in thing.__bases__)})"
    signature = inspect.signature(thing)
    parameters = [
        each.replace(annotation=plain(each.annotation), default=short(each.default))
        for each in signature.parameters.values()
        if each.name != "self"
    ]
    returns = signature.empty if inspect.isclass(thing) else plain(signature.return_annotation)
    text = str(signature.replace(parameters=parameters, return_annotation=returns))
    for each in parameters:
        text = text.replace(str(each), str(each).replace(" ", NO_BREAK))
    return name + text.replace(" -> ", f"{NO_BREAK}->{NO_BREAK}")


def entry(name: str, thing: object) -> str:
    summary = " ".join(inspect.getdoc(thing).split("\n\n")[0].split())
    lines = textwrap.wrap(heading_of(name, thing), LINE_LENGTH, subsequent_indent=" " * 8)
    lines += textwrap.wrap(
        summary, LINE_LENGTH, initial_indent="    # ", subsequent_indent="    # "
    )
    return "\n".join(lines).replace(NO_BREAK, " ")


def section(package: str) -> str:
    module = importlib.import_module(f"kitgen.{package}")
    entries = []
    for name in module.__all__:
        thing = getattr(module, name)
        entries.append(entry(name, thing))
        for method in METHODS.get(f"{package}.{name}", ()):
            entries.append(entry(f"{name}.{method}", getattr(thing, method)))
    return "\n".join([f"### `kitgen.{package}`", "", "```pyi", *entries, "```", ""])


def page() -> str:
    prose = PAGE.read_text("utf-8").split(HEADING)[0]
    note = "A default of `...` is the usual value, such as A4 for a `Paper`.\n"
    return "\n".join([prose + HEADING, note, *map(section, PACKAGES)])


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
