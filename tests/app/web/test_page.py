"""The form, the preview and the downloads, in a real Chromium."""

import math
import re
from pathlib import Path
from zipfile import ZipFile

from browsing import (  # noqa: F401
    PHONE,
    browser,
    downloaded,
    makes,
    open_file,
    page,
    scrolls_sideways,
)
from ink import pdf_texts
from kitgen.layouts.entagon.cutters import PICTURE_WIDTH_MM
from playwright.sync_api import expect

# ruff: noqa: F811

SMALL = "/?card=board&crossings=7&drawn=1"
UNTRIED = "gons=24"  # a smaller deck would first be tried in hundreds of simulated games


def test_a_parent_on_a_phone_makes_a_board_by_keyboard_and_loses_nothing(page):
    page.set_viewport_size(PHONE)
    page.goto("/")
    expect(page.locator("#first-cards a")).to_have_count(8)
    assert not scrolls_sideways(page)
    page.get_by_role("link", name="A quick game").press("Enter")
    expect(page.get_by_role("heading", name="A quick game")).to_be_focused()
    page.get_by_role("radio", name="Short").press("Space")
    seed = re.search(r"--seed \d+", makes(page, "--crossings 20", "--paper A4"))[0]

    page.get_by_label("Names").press_sequentially("Ada, <b>&, Żan")
    (text,) = pdf_texts(downloaded(page, "Download PDF"))  # asked for while it is still drawing
    assert "Żan" in text and "<b>&" in text and f"Lucky number: {seed.split()[1]}" in text
    expect(page.get_by_role("radio", name="3", exact=True)).to_be_checked()
    assert "Ada" not in page.url
    page.go_back()
    expect(page.get_by_label("Names")).to_have_value("")
    page.go_forward()
    page.reload()
    makes(page, "Żan", seed)

    page.get_by_text("More options").press("Enter")
    expect(page.get_by_label("Lucky number")).to_have_value("")
    page.get_by_label("Crossings").fill("999")
    page.get_by_label("Margin").fill("wide")
    expect(page.locator("#error-crossings")).to_contain_text("120")
    expect(page.locator("#error-margin")).to_contain_text("wide")
    expect(page.get_by_role("radio", name="Short")).to_be_checked()
    assert not scrolls_sideways(page)
    page.get_by_label("Margin").fill("")
    page.get_by_label("Crossings").fill("9")
    command = makes(page, "--crossings 9")
    expect(page.get_by_role("radio", name="Short")).not_to_be_checked()

    page.get_by_role("link", name="All games").press("Enter")
    page.get_by_role("link", name="A class").press("Enter")
    expect(page.locator("#status")).to_contain_text("Add the names")
    page.get_by_role("link", name="All games").press("Enter")
    page.get_by_role("link", name="A quick game").press("Enter")
    makes(page, command)
    page.get_by_label("Language of this page").select_option("de")
    makes(page, "--lang de", seed, "Żan")


def test_late_and_failing_replies(page):
    held = []
    page.route("**/api/jobs", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/jobs"):
        page.goto(SMALL)
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_label("Names").fill("Ada, Ben")
    command = makes(page, "Ada")
    with page.expect_request(lambda request: request.method == "DELETE"):
        held[0].continue_()
    assert makes(page) == command

    full = {"status": 503, "json": {"error": "Full", "busy": True}}
    page.route("**/api/jobs", lambda route: route.fulfill(**full), times=1)
    page.get_by_label("Names").fill("Cy, Di")
    expect(page.locator("#status")).to_contain_text("Many people")
    page.route("**/api/jobs/*", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#status")).to_contain_text("doesn't answer")
    page.route("**/pages/*", lambda route: route.fulfill(status=404), times=1)
    page.get_by_role("button", name="Try again").click()
    makes(page, "Cy")
    page.route("**/file", lambda route: route.fulfill(status=404), times=1)
    assert "Di" in pdf_texts(downloaded(page, "Download PDF"))[0]


def test_the_board_in_view_is_played(page):
    page.goto(f"{SMALL}&count=3")
    makes(page, "--count 3")
    page.get_by_role("button", name="Enlarge").click()
    page.locator("#zoom").get_by_role("button", name="Next page").click()
    page.keyboard.press("Escape")
    page.wait_for_function("() => !history.state.isZoomed && history.state.page === 2")
    with page.expect_request("**/boards/1"):
        page.get_by_role("button", name="Try this board").click()
    expect(page.locator(".play-screen")).to_be_visible()
    page.reload()
    expect(page.locator(".play-screen")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("button", name="Back to your game")).to_be_visible()


def test_a_saved_poster_opens_as_saved_and_each_setting_can_be_cleared(page, kitgen):
    saved_with = "--paper A2 --tile A4 --lang de --title Pokal --names Ada,Ben --labels"
    kitgen(f"board --crossings 7 --seed 1 {saved_with} -o b.pdf -o b.json")
    page.goto("/?card=print")
    open_file(page, "saved", "scan.pdf", b"%PDF-1.4")
    expect(page.locator(".chooser")).to_contain_text(re.compile("carries no board|is damaged"))
    for name in ("b.json", "b.pdf"):
        open_file(page, "saved", name, Path(name).read_bytes())
        expect(page.locator("[data-field=saved] .chosen")).to_contain_text(name)
        kitgen(f"print {name} -o again.pdf")
        assert downloaded(page, "Download PDF").read_bytes() == Path("again.pdf").read_bytes()
    page.reload()
    page.get_by_text("More options").click()
    expect(page.locator("[data-field=build]")).to_have_count(0)
    expect(page.get_by_label("Language of the sheets")).to_have_value("de")
    expect(page.get_by_label("Title")).to_have_value("Pokal")
    for label in ("Title", "Names"):
        page.get_by_label(label).fill("")
    page.get_by_label("Print in pieces on").select_option("")
    page.get_by_label("Number the segments").uncheck()
    kitgen("board --crossings 7 --seed 1 --paper A2 --lang de -o plain.pdf")
    assert pdf_texts(downloaded(page, "Download PDF")) == pdf_texts("plain.pdf")


def test_the_board_that_is_picked_is_the_one_that_is_made_and_bookmarked(page):
    page.goto(f"{SMALL}&starts=free")
    page.get_by_label("Names").fill("Ada, Ben, Cy")
    page.get_by_text("Pick another board").click()
    page.get_by_role("button", name="Show six boards").click()
    offer = page.locator("#boards button").first
    offer.click()
    makes(page, "--players 3", f"--seed {offer.get_attribute('data-seed')} ")
    offered = offer.locator("img").get_attribute("src").partition("/pages")[0]
    download = downloaded(page, "Download PDF")
    assert page.request.get(f"{offered}/file").body() == download.read_bytes()
    assert "players=3" in page.url and "Ada" not in page.url


def test_lost_gons_need_their_deck_and_a_printed_kit_comes_with_its_3mf(page):
    page.goto(f"/?card=entagon&{UNTRIED}&ink=low&only=tiles&drawn=1")
    expect(page.locator("[name=backs]:checked")).to_have_value("none")
    expect(page.locator("[name=backs][value=separate]")).to_be_disabled()
    page.get_by_text("More options", exact=True).click()
    expect(page.get_by_label("Middle layer")).to_be_hidden()
    page.get_by_role("radio", name="3D-printed").check()
    names = ZipFile(downloaded(page, "Download PDF and 3D files")).namelist()
    assert {Path(name).suffix for name in names} == {".pdf", ".3mf"}
    page.get_by_label("Only these triangles").fill("3, 7")
    expect(page.locator("#error-pick")).to_contain_text("your own deck")
    expect(page.get_by_label("Lucky number")).to_have_attribute("placeholder", "")
    page.get_by_label("Lucky number").fill("5")
    makes(page, "--pick 3,7", "--seed 5")


def test_a_teacher_picks_the_columns_and_corrects_the_entrants(page):
    page.goto("/?card=class&crossings=7&starts=free&rounds=1&drawn=1")
    entrants = page.get_by_label("Who plays", exact=True)
    table = "1;Doe;Jo;Pat\n2;Roe;Al;Kim\n3;Poe;Ed;Lou\n4;Sommer;Frau;Lee"
    open_file(page, "list", "4b.csv", table.encode())
    expect(page.locator("#error-column")).to_contain_text("Which columns")
    for column in (3, 2):
        page.get_by_label(f"Column {column}").check()
    expect(entrants).to_have_value("Jo Doe\nAl Roe\nEd Poe\nFrau Sommer")
    expect(page.locator("#error-entrants")).to_contain_text("one player? Frau Sommer.")
    page.get_by_role("button", name="These names are right").click()
    assert "Frau Sommer" in pdf_texts(downloaded(page, "Download PDF"))[0]
    entrants.fill("")
    expect(page.locator("#error-entrants")).to_contain_text("one on each line")
    entrants.fill("Jo Doe\nAl Roe\nEd Poe\nChloé")
    page.reload()
    plan = pdf_texts(downloaded(page, "Download PDF"))[0]
    assert "Chloé" in plan and "Sommer" not in plan and "Doe" not in page.url

    open_file(page, "list", "broken.xlsx", b"PK\x03\x04")
    expect(page.locator("#error-list")).not_to_be_empty()
    for shown_before in (entrants, page.locator("#sheet")):
        expect(shown_before).to_be_hidden()
    page.get_by_role("button", name="Remove the file").click()
    page.get_by_label("Class list").fill("Ada\nBen\nŽofie\nDev")
    expect(entrants).to_have_value("Ada\nBen\nŽofie\nDev")
    expect(page.locator("#class-table")).to_be_hidden()
    page.get_by_role("button", name="Show a board").click()
    page.get_by_role("button", name="Try this board").click()
    expect(page.locator("#which-boards button")).to_have_count(2)


def test_a_doodle_is_previewed_and_outlives_a_file_a_reload_and_back(page):
    page.goto("/?card=doodle&drawn=1")
    expect(page.locator("#status")).to_contain_text("Draw a line")
    pad = page.locator(".pad-paper")
    pad.scroll_into_view_if_needed()
    box = pad.bounding_box()
    for step in range(61):  # a Lissajous figure with seven crossings
        turn = 0.2 + step * math.tau / 60
        page.mouse.move(
            box["x"] + box["width"] * (0.5 + 0.42 * math.sin(3 * turn)),
            box["y"] + box["height"] * (0.5 + 0.42 * math.sin(2 * turn)),
        )
        if not step:
            page.mouse.down()
    page.mouse.up()
    drawn = downloaded(page, "Download PDF").read_bytes()
    rings = "".join(f'<circle cx="{x}" r="40" fill="none" stroke="red"/>' for x in (0, 50))
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 150 100">{rings}</svg>'
    open_file(page, "from", "rings.svg", svg.encode())
    page.wait_for_function("() => document.querySelector('#faults img')?.naturalWidth > 100")
    expect(pad).to_be_hidden()
    page.get_by_role("button", name="Remove the file").click()
    expect(page.locator("#pad-advice")).to_contain_text("Ready!")
    assert downloaded(page, "Download PDF").read_bytes() == drawn
    page.reload()
    assert downloaded(page, "Download PDF").read_bytes() == drawn
    line = page.locator(".pad-ink").get_attribute("points")
    page.get_by_role("button", name="Clear").click()
    expect(page.locator("#status")).to_contain_text("Draw a line")
    page.get_by_role("link", name="All games").click()
    page.reload()
    page.go_back()
    expect(page.locator("#pad-advice")).to_contain_text("Draw one long line")
    page.go_back()
    expect(page.locator(".pad-ink")).to_have_attribute("points", line)
    assert downloaded(page, "Download PDF").read_bytes() == drawn
    on_disk = page.evaluate("JSON.stringify([history.state, sessionStorage, localStorage])")
    assert "points" not in on_disk
    page.go_forward()
    expect(page.locator(".pad-ink")).to_have_attribute("points", "")


def test_magnets_get_their_warning_and_a_booklet_its_advice_on_turning(page):
    page.goto(f"/?card=entagon&build=pair&ink=low&{UNTRIED}&only=tiles&backs=duplex&drawn=4")
    expect(page.locator("#magnet-warning")).to_contain_text("Swallowed magnets")
    expect(page.locator("[name=backs]:checked")).to_have_value("separate")  # it needs thick card
    expect(page.locator("#two-sided")).to_be_hidden()
    page.goto(f"{SMALL}&booklet=true")
    expect(page.locator("#two-sided")).to_contain_text("short edge")


def test_a_cricuts_owner_is_told_the_width_and_to_try_one_sheet(page):
    page.goto("/?card=entagon&cutter=cricut&pick=3&ink=low&seed=1")
    names = ZipFile(downloaded(page, "Download PDF and cutter files")).namelist()
    assert {Path(name).suffix for name in names} == {".pdf", ".png"}
    expect(page.locator("#actual-size")).to_contain_text(f"{PICTURE_WIDTH_MM / 10:g} cm wide")
    expect(page.locator("#actual-size")).to_contain_text("test one sheet first")
