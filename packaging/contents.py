"""What the app holds beyond the imports that PyInstaller can see, and what it leaves out."""

import pickle
import re
import sys
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from project import PROJECT, SOURCE, WORK
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

Entry = tuple[str, str, str]  # a name in the app, its source and its kind

UNUSED_MODULES = [
    # Under the GPL, or linked to a library that is.
    *["readline", "dbm", "_gdbm", "numba.np.ufunc.omppool"],
    # Each would bring native libraries. The page is served by plain HTTP, on this computer only.
    *["ssl", "_ssl", "_hashlib", "curses", "sqlite3", "numba.np.ufunc.tbbpool"],
    # Only Linux has no message window of its own.
    *([] if sys.platform == "linux" else ["tkinter", "_tkinter"]),
    # Large parts of our libraries that kitgen never calls. Take one off the list to use it.
    *["scipy.stats", "scipy.integrate", "PIL._avif", "PIL.AvifImagePlugin", "imageio", "tifffile"],
    *["skimage.io", "skimage.data", "skimage.feature", "skimage.restoration"],
    *["skimage.segmentation", "skimage.metrics"],
    # Tests, and tools for programmers.
    *["test", "numba.tests", "numba.cuda.tests", "numba.testing", "kitgen.app.i18n.update"],
]
UNUSED_FILES = re.compile(
    r"uniseg/docs/|_tcl_data/(tzdata|msgs)/"
    r"|(libstdc\+\+|libgcc_s)\.so"  # every Linux desktop has them
    r"|(api-ms-win-.*|ucrtbase)\.dll",  # and Windows 10 these
    re.IGNORECASE,
)
# A user's translation may be in any language, so every locale stays, but only for its numbers.
LOCALE_KEYS = re.compile(r"locale_id|plural_form|.*number.*|(decimal|percent)_formats")
# Kept as source files, since the LGPL lets users replace them.
LOOSE_MODULES = {"pebble": "py", "bidi": "py"}


def hidden_imports() -> list[str]:
    """Modules that are loaded by name: ours, a font's tables, and what draws an SVG."""
    paths = (path.relative_to(SOURCE).with_suffix("") for path in sorted(SOURCE.rglob("*.py")))
    ours = {".".join(path.parts).removesuffix(".__init__") for path in paths} - {*UNUSED_MODULES}
    return [*sorted(ours), *collect_submodules("fontTools.ttLib.tables"), "resvg_py"]


def data_files() -> list[tuple[str, str]]:
    """Each file with its folder in the app: the page, the catalogues and our font."""
    ours = (path for path in sorted(SOURCE.rglob("*")) if path.is_file() and path.suffix != ".py")
    fonts = collect_data_files("font_source_sans_pro", includes=["**/*.ttf"], excludes=["**/*It.*"])
    return [(str(path), str(path.parent.relative_to(SOURCE))) for path in ours] + fonts


def excluded_modules() -> list[str]:
    """Also all that is installed but no dependency, which a library would import if it could."""
    needed = {"kitgen", *_with_dependencies(PROJECT["project"]["dependencies"])}
    strangers = [
        module
        for module, packages in metadata.packages_distributions().items()
        if module.isidentifier() and needed.isdisjoint(map(canonicalize_name, packages))
    ]
    return sorted({*UNUSED_MODULES, *strangers})


def used(files: list[Entry]) -> list[Entry]:
    """One of PyInstaller's lists of files, without the unused ones."""
    return [file for file in files if not UNUSED_FILES.match(Path(file[0]).as_posix())]


def with_small_locales(files: list[Entry]) -> list[Entry]:
    """The list with copies of Babel's locales that lack their dates, units and names."""
    folder = WORK / "locales"
    folder.mkdir(exist_ok=True)

    def small(name: str, source: str, kind: str) -> Entry:
        if not Path(name).match("babel/locale-data/*.dat"):
            return name, source, kind
        locale = pickle.loads(Path(source).read_bytes())
        copy = folder / Path(name).name
        copy.write_bytes(
            pickle.dumps({key: locale[key] for key in filter(LOCALE_KEYS.match, locale)})
        )
        return name, str(copy), kind

    return [small(*file) for file in files]


def _with_dependencies(requirements: list[str]) -> set[str]:
    names: set[str] = set()
    waiting = list(requirements)
    while waiting:
        requirement = Requirement(waiting.pop())
        name = canonicalize_name(requirement.name)
        applies = not requirement.marker or requirement.marker.evaluate({"extra": ""})
        if applies and name not in names:
            names.add(name)
            waiting += metadata.requires(name) or []
    return names
