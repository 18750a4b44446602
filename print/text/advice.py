"""What to install, when no font has a letter."""

from __future__ import annotations

import sys

from fontTools.unicodedata import script_name

from .fallback import script_of

EAST_ASIAN = {
    "Hani": "Chinese or Japanese",
    "Bopo": "Chinese",
    "Hira": "Japanese",
    "Kana": "Japanese",
    "Hang": "Korean",
}


def way_to_get(cluster: str) -> str:
    """The way out of a `Problem`, for the system that kitgen runs on."""
    code = script_of(cluster)
    if not code:
        return "Leave it out, or name a font that has it in black and white with {@font}."
    writing = EAST_ASIAN.get(code) or script_name(code)
    noto = "Noto Sans" if code in ("Latn", "Grek", "Cyrl") else f"Noto Sans {writing}"
    noto, package = ("Noto Sans CJK", "cjk") if code in EAST_ASIAN else (noto, "core")
    if sys.platform == "win32":
        how = f"add the language in Settings, under Time & language, or download {noto}"
    elif sys.platform == "darwin":
        how = f"download one in Font Book, or add {noto} there"
    else:
        how = f"{noto} will do, which Debian and Ubuntu have in the package fonts-noto-{package}"
    return f"Install a font for {writing}: {how}. Or name a font file with {{@font}}."
