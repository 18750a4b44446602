"""The server works out a tournament's steps and sheets from its file, and keeps nothing."""

import base64
import json
from pathlib import Path

import pytest
from ink import pdf_texts

ROOT = Path(__file__).parents[3]
CUP = json.loads((ROOT / "tests/samples/tournaments/cup-v1.json").read_text("utf-8"))


def changed(**options):
    return CUP | {"options": CUP["options"] | options}


def step(client, cup, **entries):
    saved = {"name": "cup.json", "data": base64.b64encode(json.dumps(cup).encode()).decode()}
    order = {"product": "next-round", "uploads": {"saved": saved}, "entries": entries}
    return client.ask("/api/jobs/tournament", order)


def printed(client, cup):
    return client.job("next-round", {"saved": ("cup.json", json.dumps(cup).encode())})


def test_a_round_is_delivered_once_and_reads_no_file_on_the_server(client, tmp_path):
    job = printed(client, changed(lang=str(ROOT / "app/i18n/de.po"), crossings="7", starts="free"))
    assert "de.po, which isn't here" in job["result"]["warnings"][0]
    (tmp_path / "round.pdf").write_bytes(client.ask(f"{job['path']}/file").body)
    text = " ".join(pdf_texts(tmp_path / "round.pdf"))
    assert "Round 2 of 2" in text and "Ada Ek" in text and "--" not in text
    for part in ("", "/file", "/pages/1.png", "/boards/0"):
        assert client.ask(job["path"] + part).status == 404


def test_the_pages_limits_hold_for_a_saved_tournament(client):
    long = changed(crossings="121", per_page="1", paper="A3")
    assert "6 to 120" in step(client, long).json["error"]
    assert "6 to 120" in printed(client, long)["problems"][0]["error"]
    extra = [f"Child {number}" for number in range(289)]
    crowd = CUP | {"entrants": CUP["entrants"] + extra, "absent": CUP["absent"] + extra}
    assert "at most 300" in step(client, crowd).json["error"]


def test_a_mistyped_newcomer_is_shown_no_more(client):
    joined = json.loads(step(client, CUP, join=["Olivier"]).json["file"])
    facts = step(client, joined, absent=["Olivier"]).json["facts"]
    assert (facts["entrants"], facts["absent"]) == (CUP["entrants"], CUP["absent"])


@pytest.mark.parametrize(
    ("cup", "entries", "ending"),
    [
        (CUP, {"won": ["Ada Ek"]}, "table 5 (Di Oak, Jo New)."),
        (CUP, {"correct": [["1", "Ada Ek"]]}, "Reload the page."),
        (CUP, {"rename": ["Ada Ek"]}, "Reload the page."),
        (CUP, {"won": "Ada Ek"}, "Reload the page."),
        ({"format": "kitgen board"}, {}, "not a tournament. Choose another file."),
    ],
)
def test_a_refusal_names_no_command(client, cup, entries, ending):
    reply = step(client, cup, **entries)
    assert reply.status == 400 and reply.json["error"].endswith(ending)
