"""The page in a real Chromium."""

import os
import re
import shutil

import pytest
from ink import (
    open_image,
    pdf_texts,
    pictures,
    unlike,
)
from playwright.sync_api import Error, expect, sync_playwright

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(
                executable_path=shutil.which("chromium") or shutil.which("chromium-browser")
            )
        except Error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(
                "Chromium is not installed: playwright install chromium"
            )
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser, site):
    page, faults = browser.new_page(base_url=site), []
    page.set_default_timeout(60_000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on(
        "request",
        lambda request: request.url.startswith((site, "data:")) or faults.append(request.url),
    )
    yield page
    page.close()
    assert faults == []


def test_make_a_kit_download_it_and_bookmark_it(page, tmp_path):
    page.goto("/?paper=A4")
    page.get_by_label("Players").select_option("3")
    page.get_by_label("Names").fill("Ada, <b>&, Żaneta")
    expect(page.locator("#command")).to_contain_text("<b>&")
    third = page.locator("#boards button").nth(2)
    third.click()
    expect(third).to_have_attribute("aria-pressed", "true")
    command = page.locator("#command").inner_text()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download PDF").click()
    (text,) = pdf_texts(download.value.path())
    assert (
        command in text
        and "Żaneta" in text
        and f"--seed {third.get_attribute('data-seed')}" in command
    )
    page.goto(page.url)
    expect(page.locator("#command")).to_have_text(command)
    page.get_by_role("button", name="More boards").click()
    expect(page.locator("#command")).not_to_have_text(command)
    page.get_by_role("radio", name="Entagon").check()
    expect(page.locator("#shopping")).to_contain_text("171")


def test_a_bad_value_is_explained_beside_its_field_and_the_others_stay(page):
    page.goto("/?names=Ada,Ben&crossings=abc")
    expect(page.locator("#error-crossings")).to_contain_text("Crossings can't be 'abc'")
    expect(page.get_by_label("Names")).to_have_value("Ada,Ben")
    page.get_by_label("Crossings").fill("12")
    expect(page.locator("#command")).to_contain_text("--crossings 12")
    expect(page.locator("#error-crossings")).to_be_empty()


def test_every_bad_value_is_shown_at_once_and_by_its_label(page):
    page.goto("/?game=entagon&gons=35&side=10")
    expect(page.locator("#error-gons")).to_contain_text("works is Gons: 36")
    expect(page.locator("#error-side")).to_contain_text("Side of a gon can't be 10")


def test_of_a_length_and_a_size_the_one_set_last_stays(page):
    page.goto("/?crossings=9&seed=1")
    page.get_by_label("Length").select_option("short")
    expect(page.locator("#command")).to_contain_text("--crossings 20")
    page.get_by_text("More options").click()
    page.get_by_label("Crossings").fill("10")
    expect(page.locator("#command")).to_contain_text("--crossings 10")


def test_a_late_answer_never_replaces_a_newer_one(page):
    held = []
    page.route(re.compile(r"api/board\?.*crossings=9"), lambda route: held.append(route))
    with page.expect_request(re.compile("crossings=9")):
        page.goto("/?crossings=9&seed=1")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_text("More options").click()
    page.get_by_label("Crossings").fill("10")
    expect(page.locator("#command")).to_contain_text("--crossings 10")
    held[0].continue_()
    expect(page.locator("#boards button")).to_have_count(6)
    expect(page.locator("#command")).to_contain_text("--crossings 10")


def begin(page, query):
    page.goto(f"/?seed=2&crossings=7&{query}")
    page.get_by_role("button", name="Try this board").press("Enter")
    expect(page.locator("#offers button").first).to_be_focused()


@pytest.mark.parametrize("query", ["variant=classic", "variant=fork&players=3"])
def test_play_to_the_end_against_the_computer_by_keyboard_on_a_phone(page, query):
    page.set_viewport_size({"width": 360, "height": 740})
    begin(page, query)
    while "wins!" not in page.locator("#turn").inner_text():
        page.keyboard.press("Enter")
        expect(page.locator("#offers button:focus, #restart:focus")).to_have_count(1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.evaluate(
        "[...document.querySelectorAll('input, select')].every((input) => input.labels.length)"
    )


def test_undo_and_the_solvers_hint(page, kitgen):
    kitgen("board --seed 2 --crossings 7 -o b.json")
    solution = kitgen("solve b.json --json").json
    begin(page, "paper=A4")
    page.get_by_label("Player 2").select_option("person")
    page.get_by_role("button", name=f"Trace segment {solution['line'][0]}", exact=True).click()
    expect(page.locator("#turn")).to_contain_text("Player 2")
    if solution["winner"] == 1:
        page.get_by_role("button", name="Undo").click()
        expect(page.locator("#turn")).to_contain_text("Player 1")
    else:
        solution = kitgen("solve b.json --json --moves", solution["line"][0]).json
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#advice")).to_contain_text("You can force a win")
    assert sorted(map(int, page.locator(".winning").all_inner_texts())) == solution["winning_moves"]
    page.get_by_role("button", name="New game").click()
    page.locator("#offers button").first.click()
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_gons_look_in_the_browser_as_in_the_pdf(page, kitgen):
    kitgen("entagon --seed 1 --gons 18 --only tiles -o t.pdf")
    (ours,) = pictures("t.pdf", 96, [0])
    page.set_viewport_size({"width": ours.width, "height": ours.height})
    page.goto("/api/entagon/1.svg?seed=1&gons=18&paper=A4")
    gons = (0, 0, ours.width - 100, ours.height)  # the footers differ by the command
    assert unlike(ours.crop(gons), open_image(page.screenshot()).crop(gons)) < 0.002


@pytest.mark.parametrize(
    ("address", "command"),
    [
        (
            "game=board&players=3&length=short&variant=fork&paper=Letter&names=A%2CB%2CC"
            "&title=Cup&count=2&labels=true&landscape=true&seed=4&deal=9",
            "kitgen board --players 3 --crossings 28 --count 2 --variant fork --seed 4 "
            "--paper Letter --landscape --labels --title Cup --names A,B,C",
        ),
        (
            "game=entagon&players=2&magnets=pair&ink=low&paper=A4&crossings=12&gons=18&side=6cm"
            "&magnet_size=6x2&backs=duplex&flip=short&seed=4&deal=4",
            "kitgen entagon --players 2 --gons 18 --side 60 --build pair --magnet-size 6x2 "
            "--ink low --backs duplex --flip short --seed 4 --paper A4",
        ),
    ],
    ids=["board", "entagon"],
)
def test_a_bookmark_of_version_1_0_opens_the_same_kit(page, address, command):
    page.goto(f"/?{address}")
    expect(page.locator("#command")).to_have_text(command)
