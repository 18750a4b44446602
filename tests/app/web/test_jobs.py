import io
import json
import re
import shlex
import zipfile
from pathlib import Path

import pypdfium2
import pytest
from ink import ROOT, open_image
from kitgen.app.web.jobs.making import MAGNET_WARNING
from kitgen.app.web.security import limits

SMALL = {"crossings": "7", "starts": "free", "seed": "1", "paper": "A4"}
NO_LETTER = "\U0010fffd"  # in any font
ENDLESS = {"count": "150", "crossings": "120", "paper": "A4"}


def boards_by_page(job):
    return [page["boards"] for page in job["result"]["pages"]]


def errors(job):
    assert job["state"] == "failed"
    for problem in job["problems"]:
        assert not re.search(r"--[a-z]|U\+|`|command|[Ff]ont|6 to 500|2,000", problem["error"])
    return {problem["field"]: problem["error"] for problem in job["problems"]}


def test_a_job_gives_the_commands_pdf_with_its_pages_and_boards(client, kitgen):
    job = client.job("board", **SMALL, count="3", per_page="2", players="2", names="Zoë,<i>,Cy")
    result = job["result"]
    assert job["read"]["settings"]["players"] == "3"
    assert job["read"]["ruled_out"] == {"players": ["2"]}
    assert (job["progress"], result["magnet_warning"]) == ({"done": 3, "total": 3}, None)
    assert [page["name"] for page in result["pages"]] == [
        "Board 1",
        "Board 3",
        "Entanglement rules",
    ]
    assert boards_by_page(job) == [[0, 1], [2], []]

    kitgen("", *shlex.split(result["command"])[1:], "-o", "b.pdf", "-o", "b.json")
    download = client.ask(f"{job['path']}/file")
    assert download.body == Path("b.pdf").read_bytes()
    for part in ("", "/file", "/boards/0", "/pages/1.png?width=50"):
        assert client.ask(job["path"] + part).headers["Cache-Control"] == "no-store"
    third = client.ask(f"{job['path']}/boards/2").json
    assert third["names"] == ["Cy", "Zoë", "<i>"]
    assert third["board"].items() <= json.loads(Path("b-3.json").read_text()).items()

    picture = open_image(client.ask(f"{job['path']}/pages/2.png?width=300").body)
    page = pypdfium2.PdfDocument("b.pdf")[1]
    assert picture.width == 300
    assert picture.tobytes() == page.render(299.99 / page.get_width()).to_pil().tobytes()
    for missing in ("pages/0.png", "pages/4.png", "boards/3"):
        assert client.ask(f"{job['path']}/{missing}").status == 404
    client.ask(job["path"], method="DELETE")
    assert client.ask(f"{job['path']}/file").status == 404


def test_pages_know_their_boards_in_books_tournaments_and_kits(client, kitgen):
    book = client.job("board", **SMALL, count="4", booklet="true")
    pdf = pypdfium2.PdfDocument(client.ask(f"{book['path']}/file").body)
    printed = [re.findall(r"Game (\d)", page.get_textpage().get_text_range()) for page in pdf]
    assert printed[2:] == [["4", "1"], ["2", "3"]]
    assert boards_by_page(book) == [[], [], [0, 3], [1, 2]]
    assert book["result"]["two_sided"] == "short"
    assert boards_by_page(client.job("board", blank="true")) == [[]]

    event = client.job("tournament", {"list": ("list.txt", b"Al\nBo\nCy\nDi")}, **SMALL, rounds="1")
    assert boards_by_page(event) == [[], [0], [1], [2], [], []]  # the third is a spare
    second_table = event["result"]["facts"]["rounds"][0][1]["names"]
    assert client.ask(f"{event['path']}/boards/1").json["names"] == second_table

    kit = client.job("kit", **SMALL, count="1", only="tokens", backs="duplex")
    archive = zipfile.ZipFile(io.BytesIO(client.ask(f"{kit['path']}/file").body))
    kitgen("", *shlex.split(kit["result"]["command"])[1:], "-o", "k")
    assert {name: archive.read(name) for name in archive.namelist()} == {
        path.name: path.read_bytes() for path in Path("k").iterdir()
    }
    count = sum(len(pypdfium2.PdfDocument(archive.read(name))) for name in archive.namelist())
    assert boards_by_page(kit) == [[0]] + [[]] * (count - 1)
    assert all(page["name"] for page in kit["result"]["pages"])
    assert kit["result"]["magnet_warning"] == MAGNET_WARNING
    assert client.ask(f"{kit['path']}/pages/{count}.png?width=50").status == 200


def test_a_saved_board_is_printed_without_the_files_that_it_names(client, tmp_path):
    made = client.job("board", format="json", **SMALL, players="3", names="Al,Bo")
    saved = client.ask(f"{made['path']}/file").json
    assert (made["result"]["pages"], saved["options"]["names"]) == ([], 'Al,Bo,""')
    saved["options"] |= {"font": str(tmp_path / "a.ttf"), "lang": str(tmp_path / "a.po")}
    poster = client.job("print", {"saved": ("../b.json", json.dumps(saved).encode())}, sheets="2")
    assert boards_by_page(poster) == [[0], [0], [0]]
    assert str(tmp_path) not in json.dumps(poster)


def test_a_cutters_download_holds_the_pdf_and_all_that_comes_with_it(client):
    job = client.job("entagon", format="zip", cutter="silhouette", seed="1", pick="3", ink="low")
    names = zipfile.ZipFile(io.BytesIO(client.ask(f"{job['path']}/file").body)).namelist()
    assert {Path(name).suffix for name in names} == {".pdf", ".svg", ".dxf"}


def test_our_pdfs_open_wherever_a_saved_file_does(client):
    def pdf_of(*order, **options):
        job = client.job(*order, **options)
        return {"saved": ("a.pdf", client.ask(f"{job['path']}/file").body)}

    board, deck = pdf_of("board", crossings="7"), pdf_of("entagon", gons="24", ink="low")
    for product, upload, options in [
        ("solve", board, {}),
        ("playtest entanglement", board, {"games": "2"}),
        ("playtest entagon", deck, {"games": "2"}),
        ("print", deck, {"pick": "3"}),
    ]:
        assert client.job(product, upload, **options)["state"] == "done"
    event = pdf_of("tournament", {"list": ("a", b"Al\nBo\nCy\nDi\nEd")}, **SMALL, rounds="1")
    as_it_is = {"Content-Type": "application/octet-stream"}
    saved = client.ask("/api/jobs/open", event["saved"][1], **as_it_is).json["upload"]["saved"]
    again = client.job("print", event, names=saved["options"]["names"])  # as the form shows them
    seats = [client.ask(f"{again['path']}/boards/{index}").json["names"] for index in (0, 1)]
    assert sorted(name for names in seats for name in names) == ["Al", "Bo", "Cy", "Di", "Ed"]


@pytest.mark.parametrize(
    ("text", "field", "words"),
    [
        ("Ada, Ben, Cy\nDi", "entrants", "one player? Ada, Ben, Cy."),
        ("Ada\n?ucja\nBo", "entrants", "question mark: ?ucja."),
        ("Ada", "entrants", "2 to 500 names"),
        ("Doe;Jo;Pat\nRoe;Al;Kim\nPoe;Ed;Lou", "column", "Tick the first names"),
    ],
)
def test_a_doubt_about_a_list_is_asked_in_the_pages_words(client, text, field, words):
    found = errors(client.job("tournament", {"list": ("a.csv", text.encode())}))
    assert found.keys() == {field} and words in found[field]


def test_no_text_names_a_file_on_the_server(client):
    drawing, names = str(ROOT / "examples/doodle.svg"), str(ROOT / "examples/class-of-30.csv")
    catalogue = str(ROOT / "app/i18n/de.po")
    assert errors(client.job("board", shape=drawing, lang=catalogue)).keys() == {"shape", "lang"}
    assert errors(client.job("board", **{"from": drawing})).keys() == {"from"}
    assert errors(client.job("tournament", list=names)).keys() == {"list"}
    assert errors(client.job("print", saved=drawing)).keys() == {"saved"}
    # An upload that goes by a real file's name is still only what was sent.
    assert "is empty" in errors(client.job("tournament", {"list": (names, b"")}))["list"]
    for product, option in [("board", "font"), ("kit", "file")]:
        (problem,) = client.job(product, **{option: names})["problems"]
        assert problem["field"] == option and problem["error"].endswith("Choose a file.")
    (problem,) = client.job("kit", save_kit=names)["problems"]
    assert problem["error"] == "The page has no option 'save_kit'."


def test_every_bad_field_comes_at_once_with_the_pages_own_limits(client):
    bad = {
        "crossings": "999",
        "count": "many",
        "ink": "red",
        "title": NO_LETTER,
        "names": "A\x01,B",
    }
    found = errors(client.job("board", {"shape": ("me.png", b"\x89PNG")}, **bad, length="long"))
    assert found.keys() == {*bad, "shape"}
    assert "6 to 120" in found["crossings"] and "1 to 150" in found["count"]
    assert NO_LETTER in found["title"]
    unprintable = {"list": ("a", f"Al\nBo\nCy{NO_LETTER}d".encode())}
    assert "Cyd" in errors(client.job("tournament", unprintable))["list"]
    assert "1 to 150" in errors(client.job("puzzles", count="151"))["count"]
    assert "162" in errors(client.job("kit", count="150", booklet="true"))["count"]
    pupils = "\n".join(f"{first}a {last}o" for first in "BDFHLM" for last in "KNPRST").encode()
    assert "180" in errors(client.job("tournament", {"list": ("a", pupils)}, rounds="10"))["rounds"]
    assert errors(client.job("rules", format="stl")).keys() == {"format"}


def test_what_the_page_would_never_send_is_refused(client):
    for body in (
        b"{",
        b"[" * 100_000,
        ["board"],
        {"product": "serve"},
        {"product": "board", "options": {"names": ["A"]}},
        {"product": "board", "uploads": {"from": {"data": "?"}}},
    ):
        response = client.ask("/api/jobs", body)
        assert (response.status, response.json["code"]) == (400, "bad-request")
    for size in (limits.MOST_UPLOAD_MB * limits.MB + 1, limits.MOST_BODY_BYTES):
        response = client.order("tournament", {"list": ("list.txt", bytes(size))})
        assert response.status == 413 and "3 MB" in response.json["error"]


def test_long_jobs_fill_only_their_share_of_the_queue(client):
    paths = []
    while (reply := client.order("board", **ENDLESS)).status == 202:
        paths.append(f"/api/jobs/{reply.json['id']}")
    assert (reply.status, reply.json["busy"], reply.headers["Retry-After"]) == (503, True, "3")
    assert client.order("calibrate").status == 202
    for path in reversed(paths):
        client.ask(path, method="DELETE")
    assert client.ask(paths[0]).status == 404
    assert client.job("board", **SMALL, count="3", per_page="2")["state"] == "done"
