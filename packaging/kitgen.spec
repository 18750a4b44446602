"""PyInstaller's recipe, which build.py runs. One folder starts sooner than one file."""

import sys
from pathlib import Path

import contents
import PyInstaller
from licences import licences_of
from project import HERE, ICON, LICENCES, SOURCE, VERSION
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

found = Analysis(
    [str(HERE / "start.py")],
    pathex=[str(SOURCE)],
    hiddenimports=contents.hidden_imports(),
    datas=contents.data_files(),
    excludes=contents.excluded_modules(),
    module_collection_mode=contents.LOOSE_MODULES,
)
files = contents.used(found.binaries + found.datas)

bundled = [*found.scripts, *found.pure, *files]
# A link has no content of its own, and nor has a namespace package, whose source is "-".
sources = [Path(source) for _, source, kind in bundled if kind != "SYMLINK" and source != "-"]
bootloader = Path(PyInstaller.__file__)
LICENCES.write_text(licences_of([*sources, bootloader]), "utf-8")

files = contents.with_small_locales(files)
code = PYZ(found.pure)


def program(name: str, **settings: object) -> EXE:
    """A small executable that runs the code."""
    return EXE(code, found.scripts, name=name, exclude_binaries=True, **settings)


if sys.platform == "win32":
    from windows_resource import version_resource

    settings = {"icon": str(ICON), "version": version_resource(), "append_pkg": False}
    windowed = program("kitgen", console=False, **settings)
    COLLECT(windowed, program("console", console=True, **settings), files, name="kitgen")
elif sys.platform == "darwin":
    files.append((LICENCES.name, str(LICENCES), "DATA"))  # the .app is often moved alone
    BUNDLE(
        COLLECT(program("kitgen", console=False), files, name="kitgen"),
        name="kitgen.app",
        icon=str(ICON),
        version=VERSION,
        bundle_identifier="kitgen.app",
        # It has no window of its own, so an icon in the Dock would never answer.
        info_plist={"CFBundleVersion": VERSION, "LSUIElement": True},
    )
else:
    COLLECT(program("kitgen"), files, name="kitgen")
