"""Build the app for this system from this checkout, and leave one archive in dist/.

pip install ".[app]" && python packaging/build.py
"""

import io
import platform
import shutil
import subprocess
import sys
import tarfile
from importlib.util import find_spec
from pathlib import Path

import PyInstaller.__main__
import resvg_py
from PIL import Image
from project import HERE, ICON, LICENCES, PROJECT, ROOT, SOURCE, VERSION, WORK

DIST = ROOT / "dist"
FROZEN = WORK / "frozen"
FOLDER = WORK / "download" / f"kitgen-{VERSION}"  # what the user unpacks
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
MOST_MB = 150
ICON_PIXELS = 1024
XZ_PRESET = 3  # the higher ones take minutes longer


def main() -> None:
    """Freeze, add what the user reads, and compress."""
    if SYSTEM == "linux" and not find_spec("_tkinter"):
        sys.exit("The app needs Tk for its messages. On Debian or Ubuntu, install python3-tk.")
    shutil.rmtree(DIST, ignore_errors=True)
    make_folder()
    archive = compressed()
    megabytes = archive.stat().st_size / 1e6
    if megabytes > MOST_MB:
        sys.exit(f"{archive} has {megabytes:.0f} MB, and the limit is {MOST_MB}.")
    DIST.mkdir()
    print(f"Wrote {shutil.move(archive, DIST)} ({megabytes:.0f} MB)")


def make_folder() -> None:
    """The app, with its note and its licences."""
    for folder in (SOURCE, FROZEN, FOLDER.parent):
        shutil.rmtree(folder, ignore_errors=True)
    _copy_source()
    _draw_icon()
    PyInstaller.__main__.run(
        [str(HERE / "kitgen.spec"), f"--workpath={WORK}", f"--distpath={FROZEN}"]
    )

    FOLDER.parent.mkdir()
    if SYSTEM == "macos":
        FOLDER.mkdir()
        (FROZEN / "kitgen.app").rename(FOLDER / "kitgen.app")
    else:
        (FROZEN / "kitgen").rename(FOLDER)
    if SYSTEM == "windows":
        # A shell prefers kitgen.com to kitgen.exe. Both find their code in kitgen.pkg.
        (FOLDER / "console.exe").rename(FOLDER / "kitgen.com")
        (FOLDER / "console.pkg").unlink()
    if SYSTEM == "linux":
        shutil.copy(ICON, FOLDER)  # a Linux program can't hold its icon
    shutil.copy(LICENCES, FOLDER)
    note = (HERE / "note.txt").read_text("utf-8").format(version=VERSION)
    (FOLDER / "README.txt").write_text(note, "utf-8")


def _copy_source() -> None:
    """Lay the folders out as one package, since PyInstaller can't follow an editable install."""
    for package, folder in PROJECT["tool"]["setuptools"]["package-dir"].items():
        unused = shutil.ignore_patterns("__pycache__", ".*", "*.d.ts")
        shutil.copytree(ROOT / folder, SOURCE.joinpath(*package.split(".")), ignore=unused)
    # This makes it win over an installed kitgen. Its old date keeps PyInstaller's cache valid.
    marker = SOURCE / "kitgen" / "__init__.py"
    marker.touch()
    shutil.copystat(HERE / "start.py", marker)


def _draw_icon() -> None:
    """The page's logo. Pillow adds the smaller sizes that an .ico or .icns holds."""
    logo = (ROOT / "app/web/static/icon.svg").read_text("utf-8")
    png = resvg_py.svg_to_bytes(logo, width=ICON_PIXELS, height=ICON_PIXELS)
    Image.open(io.BytesIO(bytes(png))).save(ICON)


def compressed() -> Path:
    """The folder as the kind of archive that this system opens by a double click."""
    stem = f"{FOLDER}-{SYSTEM}-{platform.machine().lower()}"
    if SYSTEM == "windows":
        return Path(shutil.make_archive(stem, "zip", FOLDER.parent, FOLDER.name))
    if SYSTEM == "macos":  # zipfile would lose the links within the .app
        subprocess.run(["ditto", "-c", "-k", "--keepParent", FOLDER, f"{stem}.zip"], check=True)
        return Path(f"{stem}.zip")
    with tarfile.open(f"{stem}.tar.xz", "w:xz", preset=XZ_PRESET) as archive:
        archive.add(FOLDER, FOLDER.name, filter=_without_owner)
    return Path(f"{stem}.tar.xz")


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


if __name__ == "__main__":
    main()
