"""What a frozen program without a console has to arrange with each system."""

from __future__ import annotations

import os
import sys

PARENT_PROCESS = -1  # ATTACH_PARENT_PROCESS
DETACHED = "KITGEN_DETACHED"  # marks the environment of the process that a Mac's click starts


def keep_libraries_to_ourselves() -> None:
    """PyInstaller makes every child load the app's libraries, which can break a browser."""
    folder = getattr(sys, "_MEIPASS", None)
    if folder is None:
        return
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # our own children then find them afresh
    if sys.platform == "win32":
        import ctypes

        os.add_dll_directory(folder)  # unlike PyInstaller's setting, this isn't inherited
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    elif sys.platform != "darwin":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original


def attach_console() -> None:
    """Windows gives a windowed program no console. Write to that of whoever typed the command."""
    if sys.platform == "win32":
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(PARENT_PROCESS):
            fill_in_streams("CONIN$", "CONOUT$")


def fill_in_streams(source: str = os.devnull, sink: str = os.devnull) -> None:
    """Open the standard streams that the program was started without."""
    for name, path, mode in (("stdin", source, "r"), ("stdout", sink, "w"), ("stderr", sink, "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(path, mode, buffering=1, encoding="utf-8"))  # noqa: SIM115


def hand_over_on_mac() -> bool:
    """Start a detached copy to do the work, and tell whether this process may now exit.

    While the process that was clicked runs, macOS starts no other for a further click.
    """
    if sys.platform != "darwin" or not hasattr(sys, "frozen") or os.environ.pop(DETACHED, None):
        return False
    import subprocess

    subprocess.Popen([sys.executable], env=os.environ | {DETACHED: "1"}, start_new_session=True)
    return True
