"""Writing files so that nothing is lost: all of them appear whole, or none does."""

from __future__ import annotations

import os
import re
import stat
import sys
import time
from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from ..errors import too_large, unwritable
from .text import as_path

LONGEST_NAME = 240  # bytes, leaving room for a page number
WINDOWS_SIGNS = re.compile(r'[<>:"|?*\x00-\x1f]')
WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[1-9¹²³]|conin\$|conout\$) *(\.|\Z)", re.I)
# On Windows a file can't be renamed while a virus scanner reads it, as one does each new file.
PAUSES = (0.02, 0.05, 0.1, 0.3, 0.5)  # seconds


def checked_target(name: object, suffixes: Collection[str]) -> Path:
    """The path of a file to write. What could not be written later is refused now."""
    path = as_path("path", name)
    _check_name(path.name)
    check_folder(path.parent)
    if os.path.islink(path):
        check_folder(_behind_links(path).parent)
    if len(os.fsencode(path.name)) > LONGEST_NAME:
        cause, way_out = "The name {start}… is too long.", "Shorten it to {most} letters."
        raise too_large(None, cause, way_out, start=path.name[:30], most=LONGEST_NAME)
    if path.is_dir():
        example = path / f"game.{next(iter(suffixes))}"
        way_out = "Give a file's name, such as {example}."
        raise unwritable(None, "{path} is a folder.", way_out, path=path, example=example)
    if suffix_of(path) not in suffixes:
        cause = "Can't tell a format from the name {name!r}."
        known = ", ".join(f".{suffix}" for suffix in suffixes)
        raise unwritable(None, cause, "End it with one of: {known}.", name=str(path), known=known)
    return path


def _check_name(name: str) -> None:
    """Windows would refuse these late, or hide the content in a device or in another file."""
    if sys.platform != "win32":
        return
    if sign := WINDOWS_SIGNS.search(name):
        cause = "Windows allows no {sign!r} in a name such as {name}."
        raise unwritable(None, cause, "Leave it out.", sign=sign[0], name=name)
    if device := WINDOWS_DEVICE.match(name):
        cause = "Windows keeps the name {name} for a device."
        raise unwritable(None, cause, "Choose another.", name=device[1])


def suffix_of(path: Path) -> str:
    """The format that a file's name stands for, such as `pdf`."""
    return path.suffix.lower().removeprefix(".")


def check_folder(folder: Path) -> None:
    """Refuse a folder that is missing, or in which no file can be made."""
    if not os.path.isdir(folder):
        way_out = "Make it first, or choose another."
        raise unwritable(None, "There is no folder {folder}.", way_out, folder=folder)
    try:
        probe = _scratch(folder)
        probe.touch()
        probe.unlink()
    except OSError as error:
        cause = "Can't write in the folder {folder}: {reason}."
        reason = error.strerror
        raise unwritable(None, cause, "Choose another.", folder=folder, reason=reason) from None


def has_content(path: Path, data: bytes | None) -> bool:
    """Whether the file holds just `data`."""
    try:
        return (
            path.is_file() and path.stat().st_size == len(data or b"") and path.read_bytes() == data
        )
    except PermissionError:  # somebody else's, or locked by a program
        return False


def free_name(path: Path, data: bytes | None = None) -> Path:
    """`path`, or one like it that doesn't exist or already holds `data`."""
    others = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    names = chain([path], others)
    return next(name for name in names if not os.path.lexists(name) or has_content(name, data))


def _scratch(folder: Path) -> Path:
    return folder / f".kitgen-{os.urandom(6).hex()}.tmp"


def _behind_links(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _take_permissions(scratch: Path, old: Path) -> None:
    """As far as this user and this kind of disk allow."""
    status = old.stat()
    if sys.platform != "win32":
        for owner, group in ((-1, status.st_gid), (status.st_uid, -1)):
            with suppress(OSError):
                os.chown(scratch, owner, group)
    with suppress(OSError):
        scratch.chmod(stat.S_IMODE(status.st_mode))


def _rename(old: Path, new: Path, shown: Path) -> None:
    """`shown` is the name that the user knows the file by."""
    if sys.platform != "win32":
        old.replace(new)
        return
    for pause in PAUSES:
        with suppress(PermissionError):
            old.replace(new)
            return
        time.sleep(pause)
    raise PermissionError(
        f"Can't replace {shown}: it is open in another program, or protected. "
        "Close it there, or choose another name."
    )


def _remove(scratch: Path) -> None:
    """A failure is not raised, since it would hide how the delivery itself went."""
    with suppress(OSError):
        try:
            scratch.unlink()
        except PermissionError:  # Windows removes no read-only file
            scratch.chmod(stat.S_IWRITE)
            scratch.unlink()


class Delivery:
    """Files are written under scratch names, and take their own when the `with` block ends well."""

    def __init__(self) -> None:
        self._names: dict[Path, None] = {}
        self._staged: dict[Path, Path] = {}  # the scratch for each file, with links followed
        self._spent: list[Path] = []  # the old files, once all new ones are in place
        self._new_folder: Path | None = None

    @property
    def paths(self) -> list[Path]:
        """The files added so far."""
        return list(self._names)

    def make_folder(self, folder: Path) -> None:
        """Make `folder` if it is missing. It goes again if the delivery fails."""
        if not folder.is_dir():
            _check_name(folder.name)
            self._new_folder = folder
            folder.mkdir()

    def add(self, files: Iterable[tuple[Path, bytes]]) -> None:
        """Write each file under a scratch name beside its own, or beside its link's target."""
        for path, data in files:
            real, way_out = _behind_links(path), "Move it, or choose another name."
            if real.is_dir():
                cause = "{path} is a folder, and a file of that name is to be written."
                raise unwritable(None, cause, way_out, path=path)
            is_there = os.path.lexists(real)
            if is_there and not real.is_file():
                cause = "{path} is no ordinary file, so it can't be replaced."
                raise unwritable(None, cause, way_out, path=path)
            self._names[path] = None
            scratch = self._staged.setdefault(real, _scratch(real.parent))
            if is_there:
                scratch.touch(0o600)  # the old file may be private
            scratch.write_bytes(data)

    def __enter__(self) -> Delivery:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        try:
            if error is None:
                self._commit()
                self._new_folder = None
        finally:
            try:
                self._tidy()
            except KeyboardInterrupt:  # it came in the middle of tidying
                self._tidy()
                raise

    def _tidy(self) -> None:
        for scratch in chain(self._staged.values(), self._spent):
            _remove(scratch)
        if self._new_folder:
            with suppress(OSError):
                self._new_folder.rmdir()

    def _commit(self) -> None:
        set_aside = {path: _scratch(path.parent) for path in self._staged if os.path.lexists(path)}
        try:
            for path, scratch in self._staged.items():
                if path in set_aside:
                    _take_permissions(scratch, path)
                    _rename(path, set_aside[path], path)
                _rename(scratch, path, path)
            self._spent = list(set_aside.values())
        except BaseException:
            self._roll_back(set_aside)
            raise

    def _roll_back(self, set_aside: dict[Path, Path]) -> None:
        """It goes by what is on the disk, since Ctrl-C may have come between any two steps."""
        for path, scratch in self._staged.items():
            if path in set_aside:
                if os.path.lexists(set_aside[path]):
                    _rename(set_aside[path], path, path)
            elif not scratch.exists():
                path.unlink(missing_ok=True)
