import io
import json
import re
import shlex
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import quote

import pytest


def get(site, path, **headers):
    connection = HTTPConnection(site.removeprefix("http://"), timeout=100)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    body = response.read()
    connection.close()
    return response, body


def test_downloads_are_the_bytes_that_the_shown_commands_give(site, kitgen):
    query = f"seed=4&paper=A4&crossings=12&count=2&gons=10&ink=low&names={quote('Zoë,<i>&')}"

    def run_shown(route, *output):
        kitgen(
            "",
            *shlex.split(json.loads(get(site, f"/api/{route}?{query}")[1])["command"])[1:],
            *output,
        )

    for game in ("board", "entagon"):
        run_shown(game, "-o", "f.pdf", "-o", "f.svg")
        response, body = get(site, f"/api/{game}.pdf?{query}")
        assert body == Path("f.pdf").read_bytes()
        assert re.fullmatch(
            r"attachment; filename=[a-z0-9-]+\.pdf", response.headers["Content-Disposition"]
        )
        assert get(site, f"/api/{game}/2.svg?{query}")[1] == Path("f-2.svg").read_bytes()
    run_shown("kit", "-o", "k")
    archive = zipfile.ZipFile(io.BytesIO(get(site, f"/api/kit.zip?{query}")[1]))
    assert {name: archive.read(name) for name in archive.namelist()} == {
        p.name: p.read_bytes() for p in Path("k").iterdir()
    }


def test_twenty_requests_at_a_time_each_get_their_own_answer(site, kitgen):
    with ThreadPoolExecutor(20) as threads:
        bodies = list(
            threads.map(
                lambda n: get(
                    site,
                    f"/api/board.pdf?crossings=9&paper=A4&seed={n}&title={quote(chr(0x410 + n))}",
                )[1],
                range(20),
            )
        )
    for number, body in enumerate(bodies):
        kitgen(f"board --crossings 9 --seed {number} --title {chr(0x410 + number)} -o b.pdf")
        assert body == Path("b.pdf").read_bytes()


@pytest.mark.parametrize(
    ("path", "status", "field"),
    [
        ("/api/board?crossings=abc", 400, "crossings"),
        ("/api/board?crossings=400&paper=A0", 400, "crossings"),
        ("/api/board.pdf?count=31", 400, "count"),
        ("/api/board?title=a%0D%0A%00", 400, "title"),
        ("/api/board?font=LICENSE", 400, None),
        ("/api/board?output=b.pdf", 400, None),
        ("/api/entagon?gons=35", 400, "gons"),
        ("/api/board/7.svg?crossings=8", 404, None),
        ("/api/play/state?seed=1&crossings=8&moves=999-0", 400, "moves"),
        ("/api/play/hint?seed=1&crossings=8&players=3", 400, None),
        ("/static/../server.py", 404, None),
        ("/api/board?title=" + "x" * 9000, 414, None),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_requests_are_refused_with_their_field(site, path, status, field):
    response, body = get(site, path)
    assert (response.status, json.loads(body)["field"]) == (status, field)


def test_strangers_are_refused(site):
    assert get(site, "/")[0].status == 200
    assert get(site, "/", Host="stranger.example")[0].status == 400
    assert get(site, "/api/form", **{"Sec-Fetch-Site": "cross-site"})[0].status == 403


def test_a_port_in_use_gets_a_clear_message(site, refused):
    assert "is in use" in refused(f"serve --no-browser --port {site.rpartition(':')[2]}")
