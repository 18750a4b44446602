"""The JSON of a saved file, which people may edit by hand."""

from __future__ import annotations

import json
import re
from collections import Counter
from pathlib import Path
from typing import Any

from ...generator import GameError
from ...generator.i18n import N_, phrase
from ..errors import InputError, damaged, quoted

TOURNAMENT_FORMAT = "kitgen tournament"
SAVE_AGAIN = N_("Make the board or deck again, and save it as a .json file.")
# A deck may hold somebody's own changes, which a new file would lose.
MEND_IT = N_("Mend that in the file, with a text editor.")


def as_json(value: Any) -> str:
    """On one line."""
    return json.dumps(value, ensure_ascii=False)


def line_by_line(record: dict[str, Any]) -> str:
    """A line for each field, and for each item of a list, so that it is easy to edit."""
    fields = []
    for name, value in record.items():
        text = as_json(value)
        if isinstance(value, list) and value:
            items = ",\n".join(f"    {as_json(item)}" for item in value)
            text = f"[\n{items}\n  ]"
        fields.append(f"  {as_json(name)}: {text}")
    return "{\n" + ",\n".join(fields) + "\n}"


def json_in(text: str, path: Path, way_out: str = SAVE_AGAIN) -> Any:
    """What `text`, the content of `path`, holds. A mistake is refused with its place."""
    is_deck = bool(re.search(r'"kitgen deck"|"deck" *:', text))
    way_out = MEND_IT if is_deck else way_out
    if is_deck:  # what is left when a list's last item is deleted
        text = re.sub(r"\},(\s*\])", r"}\1", text)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        if text.lstrip().startswith("{") and text.count("{") > text.count("}"):
            cause = N_("{path} is cut off before its end.")
        else:
            cause = N_("{path} isn't valid JSON (line {line}, column {column}).")
        facts = {"path": path, "line": error.lineno, "column": error.colno}
        if is_deck and (gon := text.count('"kind"', 0, error.pos)):
            cause = N_("{path} can't be read at gon {gon} or just after it, in line {line}.")
            facts["gon"] = gon
            way_out = N_(
                "Put a comma after each gon, words in quotes, and true or false in small letters."
            )
        raise damaged(None, cause, way_out, **facts) from None
    except GameError as error:
        raise damaged_file(path, quoted(error.problems[0]), way_out) from None
    except (ValueError, RecursionError):
        reason = phrase("It holds a number too long, or lists nested too deep.")
        raise damaged_file(path, reason, way_out) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        ((twice, _),) = Counter(name for name, _ in pairs).most_common(1)
        raise damaged(None, N_('The field "{name}" stands twice.'), name=twice[:40])
    return record


def damaged_file(path: Path, reason: str, way_out: str = SAVE_AGAIN) -> InputError:
    """The error for a file that is wrong for some `reason`."""
    return damaged(None, N_("{path} is damaged. {reason}"), way_out, path=path, reason=reason)
