"""Writing files so that nothing is lost: all of them appear whole, or none does."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from types import TracebackType

from .errors import InputError

LONGEST_NAME = 240  # bytes, leaving room for a page number


def checked_target(name: str, formats: Collection[str]) -> Path:
    """Refuse now what could not be written later."""
    path = Path(os.path.expanduser(name))
    check_folder(path.parent)
    if len(os.fsencode(path.name)) > LONGEST_NAME:
        raise InputError(
            f"The name {path.name[:30]}… is too long. Shorten it to {LONGEST_NAME} letters."
        )
    if path.is_dir():
        raise InputError(f"{name} is a folder. Give a file's name, such as {path / 'game.pdf'}.")
    if path.suffix.lower()[1:] not in formats:
        raise InputError(
            f"Can't tell a format from the name {name!r}. End it with one of: .{', .'.join(formats)}."
        )
    return path


def check_folder(folder: Path) -> None:
    if not os.path.isdir(folder):
        raise InputError(f"There is no folder {folder}. Make it first, or choose another with -o.")
    try:
        probe = _scratch(folder)
        probe.touch()
        probe.unlink()
    except OSError as error:
        raise InputError(
            f"Can't write in the folder {folder}: {error.strerror}. Choose another with -o."
        ) from None


def free_name(path: Path, data: bytes | None = None) -> Path:
    """`path`, or one like it that doesn't exist or already holds `data`."""
    names = (
        path.with_name(f"{path.stem}-{number}{path.suffix}") if number > 1 else path
        for number in count(1)
    )
    return next(
        name
        for name in names
        if not os.path.lexists(name) or (name.is_file() and name.read_bytes() == data)
    )


def _scratch(folder: Path) -> Path:
    return folder / f".kitgen-{os.urandom(6).hex()}.tmp"


class Delivery:
    """Files are written under scratch names, and take their own only when the `with` block ends well."""

    def __init__(self) -> None:
        self._staged: dict[Path, Path] = {}
        self._new_folder: Path | None = None

    @property
    def paths(self) -> list[Path]:
        return list(self._staged)

    def make_folder(self, folder: Path) -> None:
        if not folder.is_dir():
            self._new_folder = folder
            folder.mkdir()

    def add(self, files: Iterable[tuple[Path, bytes]]) -> None:
        for path, data in files:
            if path.is_dir():
                raise InputError(
                    f"{path} is a folder, and a file of that name is to be written. Move it, or change -o."
                )
            self._staged.setdefault(path, _scratch(path.parent)).write_bytes(data)

    def __enter__(self) -> Delivery:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        try:
            if error is None:
                self._commit()
                self._new_folder = None
        finally:
            for scratch in self._staged.values():
                scratch.unlink(missing_ok=True)
            if self._new_folder:
                with suppress(OSError):
                    self._new_folder.rmdir()

    def _commit(self) -> None:
        replaced = {path: _scratch(path.parent) for path in self._staged if os.path.lexists(path)}
        try:
            for path, scratch in self._staged.items():
                if path in replaced:
                    path.replace(replaced[path])
                scratch.replace(path)
        except BaseException:
            for path, scratch in self._staged.items():
                if path in replaced and os.path.lexists(replaced[path]):
                    replaced[path].replace(path)
                elif path not in replaced and not scratch.exists():
                    path.unlink(missing_ok=True)
            raise
        for old in replaced.values():
            old.unlink()
