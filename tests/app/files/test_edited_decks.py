from pathlib import Path

import pytest
from ink import pdf_texts
from kitgen.app import make

STATION = '    {"kind": "Station"},'


@pytest.fixture
def edited(kitgen):
    """Saves a deck of 34 gons, and changes its lines as someone would in an editor."""

    def edit(change):
        kitgen("entagon --gons 34 --names Ada,Ben --seed 1 --ink low -o d.json")
        lines = Path("d.json").read_text().splitlines()
        first = lines.index('  "deck": [') + 1
        lines[first:-2] = change(lines[first:-2])
        Path("d.json").write_text("\n".join(lines))

    return edit


@pytest.mark.parametrize(
    ("change", "gons", "stations"),
    [
        (lambda deck: [*deck[:9], STATION, STATION, *deck[9:]], 36, 8),
        (lambda deck: deck[:-2], 32, 6),
    ],
    ids=["added", "deleted"],
)
def test_an_edited_deck_is_played_and_printed_with_its_real_counts(
    kitgen, edited, change, gons, stations
):
    edited(change)
    assert kitgen("playtest entagon d.json --games 5 --json").json["gons"] == gons
    report = kitgen("print d.json -o r.pdf --json").json
    assert len(report["deck"]) == gons and report["command"].startswith("kitgen print d.json")
    red = sum(gon["red"] for gon in report["deck"])
    page = pdf_texts("r.pdf")[1]
    assert all(
        words in page for words in (f"{gons} gons", f"Stations: {stations}", f"edges: {red}")
    )


def test_an_edited_deck_gets_the_warnings_of_a_ratio(kitgen, edited):
    edited(lambda deck: [*deck[:4], *['    {"kind": "warp"},'] * 14, *deck[-18:]])
    assert "flat galaxy" in kitgen("print d.json -o again.json").err


def test_the_players_of_a_deck_can_be_edited(kitgen, edited):
    edited(list)
    Path("d.json").write_text(Path("d.json").read_text().replace('"players": 2', '"players": 3'))
    assert kitgen("print d.json -o again.json --json").json["players"] == 3


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda deck: deck[:6] + deck[7:], "33 gons"),
        (lambda deck: deck[:1] + deck[3:], "gon 2 should be a station"),
        (lambda deck: [*deck[:6], '{"kind": "moon"},', *deck[7:]], "Gon 7"),
        (lambda deck: [*deck[:6], '{"kind": "empty", "Red": true},', *deck[7:]], "Gon 7"),
        (lambda deck: [*deck[:6], '{"kind": "empty", "red": "yes"},', *deck[7:]], "gon 7"),
        (lambda deck: [*deck[:6], '{"kind": "asteroids"},', *deck[7:]], "gon 7"),
        (
            lambda deck: [*deck[:6], '{"kind": "empty"}', *deck[7:]],
            "gon 7 or just after it, in line 16",
        ),
        (lambda deck: [gon.replace("asteroids", "station") for gon in deck], "without asteroids"),
    ],
)
def test_a_deck_that_cannot_be_played_names_the_gon_or_the_count_and_keeps_the_edit(
    refused, edited, change, named
):
    edited(change)
    for command in ("print", "playtest entagon"):
        message = refused(f"{command} d.json")
        assert named in message and "save" not in message and "again" not in message


@pytest.mark.parametrize(
    ("share", "red"), [("0", 1), ("0,5", 16), ("50%", 16), ("1/2", 16), ("1", 30)]
)
def test_red_sets_the_share_of_red_edges(share, red):
    (deck,) = make("entagon", red=share, seed=1).pieces
    assert sum(gon.red for gon in deck.gons) == red
    assert not any(gon.red for gon in deck.gons if gon.kind in ("warp", "station"))


def test_a_deck_that_lost_its_format_line_is_told_what_to_put_back(refused, edited):
    edited(list)
    Path("d.json").write_text(Path("d.json").read_text().replace('"format": "kitgen deck",', ""))
    message = refused("print d.json")
    assert '"format": "kitgen deck"' in message and "again" not in message
