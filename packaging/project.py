"""The project's facts, and where a build keeps its files."""

import runpy
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
VERSION: str = runpy.run_path(str(ROOT / "app/version.py"))["VERSION"]

WORK = ROOT / "build" / "app"
SOURCE = WORK / "source"
LICENCES = WORK / "LICENSES.txt"
ICON = WORK / {"win32": "kitgen.ico", "darwin": "kitgen.icns"}.get(sys.platform, "kitgen.png")
