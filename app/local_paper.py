"""The paper that is usual where the user lives."""

import locale
import os
import re

from ..print import Paper

LETTER_COUNTRIES = {
    "US",
    "CA",
    "MX",
    "PH",
    "CL",
    "CO",
    "VE",
    "CR",
    "GT",
    "PA",
    "PR",
    "SV",
    "NI",
    "DO",
    "BZ",
}
LETTER_COUNTRIES |= {"United States", "Canada", "Mexico", "Philippines"}  # as Windows names them


def local_paper() -> Paper:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), None)
    country = re.search("[_-]([A-Za-z ]+)", name or locale.setlocale(locale.LC_CTYPE))
    return Paper.named("Letter" if country and country[1] in LETTER_COUNTRIES else "A4")
