"""The licences of all that the app holds. Each file is traced to the package that installed it."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path
from platform import python_version
from typing import NamedTuple

from project import HERE, ROOT, SOURCE, VERSION, WORK

PYTHON_HOME = Path(sys.base_prefix).resolve()
STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib")).resolve()
LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
NO_PLAIN_TEXT = (".py", ".pyc", ".html", ".rtf", ".docx")
# The licence of Python for Windows has the terms of Microsoft's runtime too.
PYTHON_RUNTIME = re.compile(r"libpython3|(vcruntime|msvcp)140", re.IGNORECASE)
RULE = "=" * 79
PREFACE = """\
kitgen is under the MIT licence. This app also holds the works listed below, each under its own
licence, whose text follows. A text may also speak of parts that the app leaves out.

The source of each Python package, by its name and version, is at https://pypi.org. Libraries
under the LGPL are separate files in the app, which you may replace with your own versions.
"""


class Package(NamedTuple):
    """Its name with its version, and the files of its licence."""

    title: str
    licences: tuple[Path, ...]


def licences_of(files: Iterable[Path]) -> str:
    """One text for all these files. It stops the build if any of them has no licence."""
    owners = {file: _owner(file.resolve()) for file in files}
    lacking = [str(file) for file, owner in owners.items() if not (owner and owner.licences)]
    if lacking:
        listed = "\n".join(sorted(lacking))
        sys.exit(f"Leave these out in contents.py, or find their licence in licences.py:\n{listed}")
    packages = sorted(filter(None, set(owners.values())), key=lambda each: each.title.lower())
    parts = [PREFACE, *(f"  {package.title}" for package in packages)]
    for package in packages:
        for licence in package.licences:
            text = licence.read_text("utf-8", errors="replace")
            parts.append(f"\n{RULE}\n{package.title}: {licence.name}\n{RULE}\n\n{text}")
    return "\n".join(parts)


def _owner(file: Path) -> Package | None:
    if file.is_relative_to(SOURCE) or file.is_relative_to(HERE):
        return Package(f"kitgen {VERSION}", (ROOT / "LICENSE",))
    if package := _files_of_wheels().get(file):
        return package
    if "site-packages" in file.parts:
        return None
    if file.is_relative_to(STANDARD_LIBRARY) or file == WORK / "kitgen" / "base_library.zip":
        return _python()
    if package := _files_of_conda().get(file):
        return package
    if name := _files_of_debian().get(str(file).removeprefix("/usr")):
        return _debian_package(name)
    # Linux's Python may live in /usr, among strangers.
    came_with_python = sys.platform != "linux" and file.is_relative_to(PYTHON_HOME)
    return _python() if came_with_python or PYTHON_RUNTIME.match(file.name) else None


@cache
def _python() -> Package:
    found = (*PYTHON_HOME.glob("LICENSE*.txt"), *STANDARD_LIBRARY.glob("LICENSE.txt"))
    return Package(f"Python {python_version()}", found)


@cache
def _files_of_wheels() -> dict[Path, Package]:
    """A wheel's licences also cover the native libraries that it brings."""
    owners = {}
    for wheel in metadata.distributions():
        home = Path(str(wheel.locate_file(""))).resolve()
        files = wheel.files or []
        licences = (home / file for file in files if _is_licence(Path(file)))
        package = Package(f"{wheel.name} {wheel.version}", tuple(licences))
        owners |= {home / file: package for file in files}
    return owners


@cache
def _files_of_conda() -> dict[Path, Package]:
    owners = {}
    for path in PYTHON_HOME.glob("conda-meta/*.json"):
        record = json.loads(path.read_text("utf-8"))
        folder = Path(record["extracted_package_dir"], "info", "licenses")
        licences = (file for file in sorted(folder.rglob("*")) if file.is_file())
        package = Package(
            f"{record['name']} {record['version']}", tuple(filter(_is_licence, licences))
        )
        if record["name"] == "python":
            package = _python()
        owners |= {PYTHON_HOME / file: package for file in record["files"]}
    return owners


@cache
def _files_of_debian() -> dict[str, str]:
    """Each file's package. The paths lack "/usr", since dpkg may know /usr/lib as /lib."""
    lines = _dpkg("--search", "*").splitlines() if shutil.which("dpkg-query") else []
    pairs = (line.partition(": ") for line in lines)
    return {path.removeprefix("/usr"): name for name, _, path in pairs}


@cache
def _debian_package(name: str) -> Package | None:
    notice = Path("/usr/share/doc", name.partition(":")[0], "copyright")
    if not notice.is_file():
        return None
    cited = re.findall(r"/usr/share/common-licenses/[\w.+-]*\w", notice.read_text("utf-8"))
    title = _dpkg("--show", "--showformat=${Package} ${Version}", name)
    return Package(title, (notice, *filter(Path.is_file, map(Path, sorted(set(cited))))))


def _dpkg(*arguments: str) -> str:
    return subprocess.check_output(["dpkg-query", *arguments], encoding="utf-8", errors="replace")


def _is_licence(file: Path) -> bool:
    return bool(LICENCE_NAME.search(str(file))) and file.suffix.lower() not in NO_PLAIN_TEXT
