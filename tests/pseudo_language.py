"""A made-up language: English in accented letters, and 40% longer."""

import re
import string
from functools import cache

import polib
from kitgen.app.i18n import TEMPLATE

FILE = "long.po"
GROWTH = 0.4
# No plain letter is left, so an English word stands out. The widths are nearly the same.
ACCENTED = str.maketrans(
    string.ascii_letters, "áþçđéƒğħíĵķłḿńóρğŕšţúνŵχýžÁΒÇĐÉΓĞĦÍĴĶŁḾŃÓΡØŔŠŢÚÝŴΧÝŽ"
)
FIELD_OR_WORD = re.compile(r"(\{\w+\})|([A-Za-z]+)")


def lengthened(message):
    """Each word repeats its start, and makes up for spaces and signs. Fields and stars stay."""
    letters = sum(len(word) for _, word in FIELD_OR_WORD.findall(message))
    wanted = GROWTH * len(re.sub(r"\{\w+\}|\*", "", message))
    seen = added = 0

    def longer(match):
        nonlocal seen, added
        field, word = match.groups()
        if field:
            return field
        seen += len(word)
        more = -int(-wanted * seen // letters) - added
        added += more
        return (word + (word.lower() * more)[:more]).translate(ACCENTED)

    return FIELD_OR_WORD.sub(longer, message)


@cache
def catalogue_text():
    """What `--lang` takes as a file."""
    catalogue = polib.pofile(str(TEMPLATE))
    for entry in catalogue:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: lengthened(entry.msgid), 1: lengthened(entry.msgid_plural)}
        else:
            entry.msgstr = lengthened(entry.msgid)
    return str(catalogue)
