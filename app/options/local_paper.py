"""The paper that is usual where the user lives."""

import os

from ...print import Paper
from ..desktop import country_in, desktop_country

LETTER_COUNTRIES = {
    *("US", "CA", "MX", "PH", "CL", "CO", "VE", "CR"),
    *("GT", "PA", "PR", "SV", "NI", "DO", "BZ"),
}


def local_country() -> str:
    """That of the system's locale. Empty if it names none."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    place = next(filter(None, settings), None)
    return country_in(place) if place else desktop_country()


def local_paper() -> Paper:
    """Letter or A4, by that country."""
    return Paper.named("Letter" if local_country() in LETTER_COUNTRIES else "A4")
