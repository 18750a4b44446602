"""The page of a double-clicked app, in Chromium: one visit to each thing that needs a library."""

# ruff: noqa: F811

import io
import re
from random import Random
from urllib.parse import urlsplit
from zipfile import ZipFile

import openpyxl
import psutil
import pytest
from browsing import browser, downloaded, makes, open_file, page  # noqa: F401
from entagon_player import seen, sit_down, take_a_step
from kitgen.app import load
from paper_knots import CROSSINGS, drawn, file_of
from playwright.sync_api import expect
from test_command_line import text_of
from unpacked import PATIENCE, ROOT, wait_until

SMALL = "seed=3&crossings=7&paper=A4"  # the first player can force a win
# The clip makes resvg draw it.
TRIANGLE = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<clipPath id="c"><path d="M50 5 95 95H5Z"/></clipPath>
<rect width="100" height="100" clip-path="url(#c)"/></svg>"""


@pytest.fixture(scope="module")
def site(app):
    _, address = app.double_click()
    return re.match(r"http://127\.0\.0\.1:[0-9]+", address)[0]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def pdf_text(page, name="Download PDF"):
    return "\n".join(text_of(downloaded(page, name).read_bytes()))


def downloaded_board(page, folder):
    (folder / "board.pdf").write_bytes(downloaded(page, "Download PDF").read_bytes())
    return load(folder / "board.pdf").pieces


def test_a_board_is_previewed_and_translated(page):
    page.goto(f"/?card=board&{SMALL}")
    page.locator("#field-names").fill("Ada, Żan")
    makes(page, "Żan")
    page.wait_for_function("() => document.querySelector('#stage img')?.naturalWidth > 0")
    assert "Żan" in pdf_text(page)
    page.get_by_label("Language of this page").select_option("de")
    makes(page, "--lang de")
    assert "Kreuzung" in pdf_text(page, "PDF herunterladen")


def test_the_solver_gives_a_hint_and_the_computer_replies(page):
    page.goto(f"/?card=board&{SMALL}")
    button(page, "Try this board").click()
    with page.expect_response("**/api/game/hint") as hint:
        button(page, "Hint").click()
    assert hint.value.json()["wins"]  # which only a proof can say
    with page.expect_response("**/api/game/computer") as reply:
        page.locator(".offer.hinted").press("Enter")
    assert reply.value.ok
    page.wait_for_function("() => JSON.parse(sessionStorage['kitgen:game']).moves.length === 2")


def test_the_computer_plays_entagon(page):
    sit_down(page, ["person", "hard"])
    with page.expect_response("**/computer") as reply:
        for _ in range(12):
            take_a_step(page, seen(page), Random(1))
    assert reply.value.ok


def test_entagon_comes_as_pdf_3mf_and_dxf(page):
    page.goto("/?card=entagon&gons=10&only=tiles&seed=1")
    assert "Gon faces" in pdf_text(page)
    page.locator("#other-formats summary").click()
    drawings = downloaded(page, "DXF")
    assert b"LWPOLYLINE" in ZipFile(drawings).read(ZipFile(drawings).namelist()[0])
    page.get_by_role("radio", name="3D-printed").check()
    makes(page, "--build printed")
    files = ZipFile(downloaded(page, page.locator("#download").inner_text()))
    model = next(name for name in files.namelist() if name.endswith(".3mf"))
    assert b"<triangle " in ZipFile(files.open(model)).read("3D/3dmodel.model")


@pytest.mark.parametrize("kind", ["jpg", "heic"])
def test_a_photo_becomes_a_board(page, kind, tmp_path):
    photo = file_of(drawn()) if kind == "jpg" else (ROOT / "tests/samples/knot.heic").read_bytes()
    (tmp_path / f"knot.{kind}").write_bytes(photo)
    page.goto("/?card=doodle")
    page.locator("#main-fields").get_by_label("Open a file").set_input_files(
        tmp_path / f"knot.{kind}"
    )
    button(page, "Use this line").click()
    assert downloaded_board(page, tmp_path).crossings == CROSSINGS


def test_an_svg_gives_the_shape(page, tmp_path):
    page.goto("/?card=party&starts=free&crossings=12")
    open_file(page, "shape", "triangle.svg", TRIANGLE)
    expect(page.locator("[data-field=shape] .chosen")).to_be_visible()
    (part,) = downloaded_board(page, tmp_path).outline.parts
    assert part.area / part.envelope.area == pytest.approx(0.5, abs=0.05)


def test_a_class_from_a_workbook_plays_swiss_rounds(page):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name in ("Name", "Ada", "Ben", "Cy", "Żaneta"):
        book.active.append([name])
    book.save(file)
    page.goto("/?card=class&crossings=7&starts=free&rounds=2&drawn=1")
    page.get_by_label("Round by round").check()
    open_file(page, "list", "class.xlsx", file.getvalue())
    expect(page.get_by_label("Who plays", exact=True)).to_have_value(re.compile("Żaneta"))
    button(page, "Start the tournament").click()
    expect(page.locator("#cup-heading")).to_contain_text("Round 1")
    for seat in page.locator("#cup-round .cup-table:not(.friendly) button:first-of-type").all():
        seat.press("Space")
    button(page, "Next round").click()
    expect(page.locator("#cup-heading")).to_contain_text("Round 2")
    assert "Żaneta" in pdf_text(page, "Print this round")


def test_puzzles_are_made(page):
    page.goto("/?card=puzzles&count=2&level=easy&seed=1")
    assert "puzzle" in pdf_text(page).lower()


def test_a_second_start_goes_to_the_first_and_quit_leaves_no_process(app, site, page):
    second, address = app.double_click()
    assert address.startswith(site) and second.wait(PATIENCE) == 0
    page.goto(address)
    running = app.processes()
    assert len(running) > 1  # the server and its workers
    owners = [psutil] if app.is_under_wine else running  # Wine's own server holds the sockets
    sockets = (each for owner in owners for each in owner.net_connections() if each.laddr)
    port = urlsplit(site).port
    assert {each.laddr.ip for each in sockets if each.laddr.port == port} == {"127.0.0.1"}
    button(page, "Quit").click()
    wait_until(lambda: not app.processes())
