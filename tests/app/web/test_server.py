import errno
import os
import re
import shlex
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection
from ipaddress import ip_address
from pathlib import Path
from select import select

import pytest
from kitgen.app.web import serving
from kitgen.app.web.http import visitor
from kitgen.app.web.security import limits
from kitgen.app.web.server import create_app


def test_downloads_are_the_bytes_that_the_shown_commands_give(client, kitgen):
    for product, suffix, options in [
        ("board", "svg", {"crossings": "7", "names": "Zoë,<i>&"}),
        ("entagon", "pdf", {"gons": "24", "ink": "low"}),  # a size that needs no trial
    ]:
        job = client.job(product, format=suffix, seed="4", paper="A4", **options)
        kitgen("", *shlex.split(job["result"]["command"])[1:], "-o", f"f.{suffix}")
        response = client.ask(f"{job['path']}/file")
        assert response.body == Path(f"f.{suffix}").read_bytes()
        assert re.fullmatch(
            rf"attachment; filename=[a-z0-9-]+\.{suffix}", response.headers["Content-Disposition"]
        )


def test_jobs_at_the_same_time_each_get_their_own_answer(client):
    titles = [chr(0x410 + number) for number in range(12)]

    def command(title):
        return client.job("board", crossings="7", seed="4", title=title)["result"]["command"]

    with ThreadPoolExecutor(len(titles)) as threads:
        assert all(map(str.__contains__, threads.map(command, titles), titles))


def test_a_request_knows_when_its_client_has_gone():
    gone = []
    environ = {"waitress.client_disconnected": lambda: bool(gone)}
    with create_app().test_request_context(environ_base=environ):
        is_waiting = visitor.is_waiting()
    assert is_waiting()
    gone.append(True)
    assert not is_waiting()


@pytest.mark.parametrize(
    ("product", "options", "field"),
    [
        ("board", {"crossings": "400", "paper": "A0"}, "crossings"),
        ("board", {"title": "a\r\n\0"}, "title"),
        ("board", {"output": "b.pdf"}, None),
        ("entagon", {"gons": "35"}, "gons"),
    ],
)
def test_bad_options_are_refused_with_their_field(client, product, options, field):
    assert [problem["field"] for problem in client.job(product, **options)["problems"]] == [field]


def test_no_path_leads_out_of_the_static_folder(client):
    assert client.ask("/static/../server.py").status == 404


def test_strangers_are_refused(client):
    for host, status in [
        ("localhost", 200),
        ("[::1]:8642", 200),
        ("school.EXAMPLE.:8642", 200),
        ("stranger.example", 400),
        ("school.example.stranger.example", 400),
        ("", 400),
    ]:
        assert client.ask("/", Host=host).status == status
    assert client.ask("/api/page", **{"Sec-Fetch-Site": "cross-site"}).status == 403
    for headers, status in [
        ({"Origin": "http://school.example:8642"}, 202),
        ({"Origin": "http://school.example:8000"}, 403),
        ({"Origin": "http://stranger.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Referer": "http://stranger.example/school.example:8642"}, 403),
        ({"Content-Type": "text/plain"}, 403),
    ]:
        order = {"product": "print"}
        assert (
            client.ask("/api/jobs", order, Host="school.example:8642", **headers).status == status
        )


@pytest.mark.skipif(sys.platform != "linux", reason="It looks into /proc.")
def test_a_large_upload_is_never_in_a_file(server, client):
    connection = HTTPConnection(client.host)
    connection.request("POST", "/api/jobs", bytes(5_000_000), {"Content-Length": "5000001"})
    for _ in range(100):  # each turn of the server's loop reads a little more of it
        client.ask("/static/icon.svg")
    files = []
    for link in Path(f"/proc/{server.pid}/fd").iterdir():
        with suppress(OSError):
            files.append(os.readlink(link))
    connection.close()
    assert files and not [name for name in files if name.endswith("(deleted)")]


@pytest.mark.skipif(sys.platform != "linux", reason="It looks into /proc.")
def test_unfinished_uploads_take_little_memory_and_keep_nobody_out(server, client):
    def memory():
        status = Path(f"/proc/{server.pid}/status").read_text()
        return 1000 * int(re.search(r"VmRSS:\s*(\d+)", status)[1])

    before, part = memory(), bytes(5 * limits.MB)
    stalled = [HTTPConnection(client.host) for _ in range(50)]
    for connection in stalled:
        with suppress(ConnectionError):
            connection.request("POST", "/api/jobs", part, {"Content-Length": len(part) + 1})
    room = limits.MOST_INCOMING_BYTES // len(part)
    while len(select([each.sock for each in stalled], [], [], 60)[0]) < len(stalled) - room:
        assert memory() - before < 3 * limits.MOST_INCOMING_BYTES
    assert memory() - before < 3 * limits.MOST_INCOMING_BYTES
    assert client.order("print", {"saved": ("large.json", bytes(limits.MB))}).status == 202
    for connection in stalled:
        connection.close()


def test_a_crash_logs_no_name(caplog):
    app = create_app()
    app.add_url_rule("/<name>", view_func=lambda name: int(name))
    response = app.test_client().get("/Lovelace")
    assert response.status_code == 500 and "ValueError" in caplog.text
    assert "Lovelace" not in caplog.text + response.text


def test_the_others_are_told_where_to_go():
    def greeting(host, *allowed):
        address = ip_address(host)
        return serving.greeting(address, 80, serving.shared_names(address, allowed))

    assert greeting("127.0.0.1").count("\n") == 0
    assert "only from this computer" in greeting("127.0.0.1", "school.example")
    assert "others: http://192.0.2.1:80/\n" in greeting("192.0.2.1")
    told = greeting("0.0.0.0", "http://School.example:80/", "2001:db8::1")
    assert "at http://127.0.0.1:80/" in told
    assert "others: http://school.example:80/ or http://[2001:db8::1]:80/\n" in told


def test_bad_ways_to_serve_get_clear_messages(site, refused, monkeypatch):
    assert "is in use" in refused(f"serve --no-browser --port {site.rpartition(':')[2]}")

    def no_such_address(*_, **__):
        raise OSError(errno.EADDRNOTAVAIL, "")

    monkeypatch.setattr(socket.socket, "bind", no_such_address)
    assert "doesn't have the address" in refused("serve --host 127.0.0.2")
    assert "Add --allow-host" in refused("serve --host 0.0.0.0")
    assert "A name belongs to --allow-host" in refused("serve --host school.example")
    assert "no name or address" in refused("serve --allow-host *")
