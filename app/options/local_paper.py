"""The paper that is usual where the user lives."""

import locale
import os
import re

from ...print import Paper

LETTER_COUNTRIES = {
    *("US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR", "SV", "NI", "DO", "BZ"),
    *("United States", "Canada", "Mexico", "Philippines"),  # as Windows names them
}


def local_paper() -> Paper:
    """Letter or A4, by the country of the system's locale."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    place = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    country = re.search("[_-]([A-Za-z ]+)", place)
    return Paper.named("Letter" if country and country[1] in LETTER_COUNTRIES else "A4")
