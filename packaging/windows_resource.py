"""The name and version that Windows shows in a program's Properties and in the Task Manager."""

from packaging.version import Version
from project import VERSION
from PyInstaller.utils.win32 import versioninfo as resource

ENGLISH, UNICODE = 0x0409, 0x04B0


def version_resource() -> resource.VSVersionInfo:
    """For PyInstaller's `EXE`."""
    numbers = (*Version(VERSION).release, 0, 0, 0)[:4]
    fields = {
        "ProductName": "kitgen",
        "FileDescription": "kitgen",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "LegalCopyright": "MIT licence. See LICENSES.txt.",
    }
    strings = [resource.StringStruct(*field) for field in fields.items()]
    return resource.VSVersionInfo(
        resource.FixedFileInfo(numbers, numbers),
        [
            resource.StringFileInfo([resource.StringTable(f"{ENGLISH:04X}{UNICODE:04X}", strings)]),
            resource.VarFileInfo([resource.VarStruct("Translation", [ENGLISH, UNICODE])]),
        ],
    )
