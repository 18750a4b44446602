"""The form, the preview and the downloads, in a real Chromium."""

import json
import math
import re

from browsing import PHONE, browser, page, scrolls_sideways  # noqa: F401
from ink import pdf_texts
from kitgen.layouts.entagon.cutters import PICTURE_WIDTH_MM
from playwright.sync_api import expect

# ruff: noqa: F811

SMALL = "/?card=board&crossings=7&drawn=1"


def makes(page, *flags):
    """Wait until the preview is of a command with these flags, and give the command."""
    for flag in flags:
        expect(page.locator("#command")).to_contain_text(flag)
    expect(page.locator("#stage")).not_to_have_class("stale")
    return page.locator("#command").text_content()


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).press("Enter")
    return download.value.path()


def test_a_parent_on_a_phone_makes_a_board_by_keyboard_and_loses_nothing(page):
    page.set_viewport_size(PHONE)
    page.goto("/")
    expect(page.locator("#first-cards a")).to_have_count(7)
    assert not scrolls_sideways(page)
    page.get_by_role("link", name="A quick game").press("Enter")
    expect(page.get_by_role("heading", name="A quick game")).to_be_focused()
    page.get_by_role("radio", name="Short").press("Space")
    seed = re.search(r"--seed \d+", makes(page, "--crossings 20", "--paper A4"))[0]

    page.get_by_label("Names").press_sequentially("Ada, <b>&, Żan")
    (text,) = pdf_texts(downloaded(page, "Download PDF"))  # asked for while it is still drawing
    assert "Żan" in text and "<b>&" in text and seed in text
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


def test_the_board_in_view_is_played_and_a_saved_one_opens_again(page):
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

    page.goto(SMALL)
    page.get_by_text("Other kinds of file").click()
    saved = downloaded(page, "Save it").read_bytes()
    assert json.loads(saved)["options"]["seed"] == "1"
    page.goto("/?card=print")
    file = {"name": "mine.json", "mimeType": "application/json", "buffer": saved}
    page.locator("#field-saved").set_input_files(file)
    makes(page, "kitgen")
    page.reload()
    makes(page, "kitgen")
    expect(page.locator("[data-field=labels]")).to_have_count(1)
    expect(page.locator("[data-field=build]")).to_have_count(0)


def test_a_pasted_class_list_is_read_back(page):
    page.goto("/?card=class&crossings=7&rounds=1&drawn=1")
    page.get_by_label("Class list").fill("Ada\nBen\nChloé\nDev")
    expect(page.locator("#entrants li")).to_have_text(["Ada", "Ben", "Chloé", "Dev"])
    assert "Ada" not in page.url
    page.get_by_role("button", name="Show a board").click()
    page.get_by_role("button", name="Try this board").click()
    expect(page.locator("#which-boards button")).to_have_count(2)


def test_a_doodle_is_previewed_and_outlives_a_reload(page):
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
    makes(page, "kitgen")
    page.reload()
    makes(page, "kitgen")
    page.get_by_role("button", name="Clear").click()
    expect(page.locator("#status")).to_contain_text("Draw a line")


def test_bookmarks_of_version_1_0_open_the_same_kits(page):
    page.goto(
        "/?game=board&players=3&length=short&variant=fork&paper=Letter&names=A%2CB%2CC"
        "&title=Cup&labels=true&landscape=true&seed=4&deal=9"
    )
    assert makes(page, "kitgen") == (
        "kitgen board --players 3 --crossings 28 --variant fork --seed 4 --lang en "
        "--paper Letter --landscape --labels --title Cup --names A,B,C"
    )
    assert "names" not in page.url and "Cup" not in page.url
    page.goto(
        "/?game=entagon&players=2&magnets=pair&ink=low&paper=A4&crossings=12&gons=18&side=6cm"
        "&magnet_size=6x2&backs=duplex&flip=short&seed=4&deal=4"
    )
    assert makes(page, "kitgen") == (
        "kitgen entagon --players 2 --gons 18 --side 60 --build pair --magnet-size 6x2 "
        "--ink low --backs duplex --flip short --seed 4 --lang en --paper A4"
    )
    expect(page.locator("#magnet-warning")).to_contain_text("Swallowed magnets")
    expect(page.locator("#warnings")).to_contain_text("one-sided")  # this build needs thick card
    expect(page.locator("#two-sided")).to_be_hidden()
    page.goto(f"{SMALL}&booklet=true")
    expect(page.locator("#two-sided")).to_contain_text("short edge")


def test_a_cricuts_owner_is_told_the_width_and_to_try_one_sheet(page):
    page.goto("/?card=entagon&cutter=cricut&pick=3&ink=low&drawn=1")
    expect(page.locator("#actual-size")).to_contain_text(f"{PICTURE_WIDTH_MM / 10:g} cm wide")
    expect(page.locator("#actual-size")).to_contain_text("test one sheet first")
