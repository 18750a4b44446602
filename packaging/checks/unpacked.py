"""A built app as a user has it: unpacked, on a computer with no Python, never run before."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]
PATIENCE = 180  # seconds
NOBODY = 65534  # root could write to a read-only folder, and read the Python that built the app
AS_A_USER = (
    {"user": NOBODY, "group": NOBODY, "extra_groups": []}
    if sys.platform == "linux" and os.getuid() == 0
    else {}
)


def built_archive():
    (archive,) = (ROOT / "dist").iterdir()
    return archive


def wait_until(is_so):
    end = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < end, "it took too long"
        time.sleep(0.02)


class App:
    """`scratch` is an empty folder, for the app and for its user's home."""

    def __init__(self, archive, scratch):
        self.scratch = scratch.resolve()
        self.scratch.chmod(0o755)
        self.is_for_windows = "-windows-" in archive.name
        self.is_under_wine = self.is_for_windows and sys.platform != "win32"
        self.folder = self._unpack(archive)
        self.home = self.scratch / "Zoë Müller"
        self.home.mkdir()
        self.home.chmod(0o777)
        self._write_browser()

    def start(self, *arguments, program="kitgen.exe", variables=(), **more):
        """`program` is the one to take on Windows."""
        if not self.is_for_windows:
            program = "kitgen.app/Contents/MacOS/kitgen" if sys.platform == "darwin" else "kitgen"
        command = [self.folder / program, *arguments]
        user = AS_A_USER
        if self.is_under_wine:  # which serves only the owner of its prefix
            command, user = [shutil.which("wine"), *command], {}
        environment = self._environment() | dict(variables)
        settings = {"cwd": self.home, "env": environment, "stdin": subprocess.DEVNULL}
        return subprocess.Popen(command, **settings | user | more)

    def run(self, *arguments, **more):
        """Its exit code, stdout and stderr."""
        process = self.start(*arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **more)
        streams = process.communicate(timeout=PATIENCE)
        return process.returncode, *(stream.decode(errors="replace") for stream in streams)

    def double_click(self):
        """The process, and the address that it gives to the browser."""
        before = len(self._opened())
        process = self.start(stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_until(lambda: len(self._opened()) > before or process.poll())
        assert not process.poll(), "it failed to start"
        return process, self._opened()[-1]

    def processes(self):
        """All that run from this copy."""
        return [
            process
            for process in psutil.process_iter(["cmdline"])
            if self.scratch.name in "".join((process.info["cmdline"] or [])[:1])
        ]

    def files(self):
        return {path: path.stat().st_mtime for path in self.folder.rglob("*") if path.is_file()}

    def kill(self):
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()

    def _unpack(self, archive):
        place = self.scratch / "Mes jeux préférés & Żółwie"
        if sys.platform == "darwin":
            subprocess.run(["ditto", "-x", "-k", archive, place], check=True)
        else:
            shutil.unpack_archive(archive, place)
        (folder,) = place.iterdir()
        for path in (folder, *folder.rglob("*")):
            path.chmod(path.stat().st_mode & ~0o222)
        return folder

    def _write_browser(self):
        """It only notes the address."""
        self._notes = self.home / "opened.txt"
        if self.is_for_windows:
            self._browser = self.scratch / "browser.bat"
            self._notes = self.scratch / "opened.txt"
            self._browser.write_text('@>>"%~dp0opened.txt" echo %1\n')
        else:
            self._browser = self.scratch / "browser"
            self._browser.write_text('#!/bin/sh\necho "$1" >>"$HOME/opened.txt"\n')
            self._browser.chmod(0o755)

    def _opened(self):
        return self._notes.read_text().split("\n")[:-1] if self._notes.exists() else []

    def _environment(self):
        kept = ("SYSTEMROOT", "COMSPEC", "WINEPREFIX", "WINEDEBUG", "WINEDLLOVERRIDES")
        ours = dict.fromkeys(["HOME", "USERPROFILE", "LOCALAPPDATA", "TMP", "TMPDIR"], self.home)
        ours |= {"PATH": self.scratch, "BROWSER": self._browser, "LC_ALL": "C.UTF-8"}
        if self.is_under_wine:  # PATH is Linux's, which Wine's programs never see
            ours = {"PATH": os.defpath, "BROWSER": f"Z:{self._browser}", "LC_ALL": "C.UTF-8"}
        inherited = {name: os.environ[name] for name in kept if name in os.environ}
        return inherited | {name: str(value) for name, value in ours.items()}
