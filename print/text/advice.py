"""What to install, when no font has a letter."""

from __future__ import annotations

import sys

from fontTools.unicodedata import script_name

from .fallback import script_of

EAST_ASIAN = {
    "Hani": "Chinese/Japanese",
    "Bopo": "Chinese",
    "Hira": "Japanese",
    "Kana": "Japanese",
    "Hang": "Korean",
}
ON_WINDOWS = (
    "Install a font for {writing}: add the language in Settings, under Time & language, or "
    "download {noto}. Or name a font file with {@font}."
)
ON_MACOS = (
    "Install a font for {writing}: download one in Font Book, or add {noto} there. "
    "Or name a font file with {@font}."
)
ON_LINUX = (
    "Install a font for {writing}: {noto} will do, which Debian and Ubuntu have in the package "
    "{package}. Or name a font file with {@font}."
)


def way_to_get(cluster: str) -> tuple[str, dict[str, str]]:
    """The way out of a `Problem` and its values, for the system that kitgen runs on."""
    code = script_of(cluster)
    if not code:
        return "Leave it out, or name a font that has it in black and white with {@font}.", {}
    writing = EAST_ASIAN.get(code) or script_name(code)
    noto = "Noto Sans" if code in ("Latn", "Grek", "Cyrl") else f"Noto Sans {writing}"
    noto, package = ("Noto Sans CJK", "cjk") if code in EAST_ASIAN else (noto, "core")
    way_out = {"win32": ON_WINDOWS, "darwin": ON_MACOS}.get(sys.platform, ON_LINUX)
    return way_out, {"writing": writing, "noto": noto, "package": f"fonts-noto-{package}"}
