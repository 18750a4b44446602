"""The country and the language in the settings of Windows and macOS, which few shells pass on."""

from __future__ import annotations

import locale
import os
import re
import sys
from typing import Any

MAC_SETTINGS = "~/Library/Preferences/.GlobalPreferences.plist"
WINDOWS_COUNTRY = 0x5A  # LOCALE_SISO3166CTRYNAME


def desktop_country() -> str:
    """Its two letters, such as `US`. Empty if it isn't known."""
    if sys.platform == "win32":
        import ctypes

        country = ctypes.create_unicode_buffer(9)
        ctypes.windll.kernel32.GetLocaleInfoEx(None, WINDOWS_COUNTRY, country, len(country))
        return country.value
    return country_in(str(_mac_setting("AppleLocale") or locale.setlocale(locale.LC_CTYPE)))


def desktop_language() -> str:
    """The name of a locale that begins with it, such as `de_AT` or `pt-BR`."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    languages = _mac_setting("AppleLanguages") or [locale.setlocale(locale.LC_CTYPE)]
    return str(languages[0])


def country_in(place: str) -> str:
    """The country in `en_US.UTF-8` or `zh-Hans_CA`, or in a Mac's `en_GB@rg=uszzzz`."""
    found = re.search("rg=([a-z]{2})", place) or re.search(r"[_-]([A-Z]{2})\b", place)
    return found[1].upper() if found else ""


def _mac_setting(name: str) -> Any:
    if sys.platform != "darwin":
        return None
    import plistlib

    try:
        with open(os.path.expanduser(MAC_SETTINGS), "rb") as file:
            return plistlib.load(file).get(name)
    except Exception:  # a damaged file fails in many ways, and the defaults will do
        return None
