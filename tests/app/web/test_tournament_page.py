"""A teacher runs a tournament in the page."""

# ruff: noqa: F811

import json
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from browsing import PHONE, browser, downloaded, page, scrolls_sideways  # noqa: F401
from ink import COMMAND, pdf_texts
from kitgen.app.products.tournament import Entries, SavedTournament, TournamentOptions, recorded
from playwright.sync_api import expect

ROOT = Path(__file__).parents[3]
SAMPLE = ROOT / "tests/samples/tournaments/cup-v1.json"
NAMES = ["Quixlebeth", "<b>Ben", "Žofie", "Dev", "Eve", "Eve"]
LONG_NAME = "Maximilian-Alexander Featherstonehaugh"
SIZE = "(node) => parseFloat(getComputedStyle(node).fontSize)"
LINES_OF_LAST_WORD = """({ firstChild: text, clientWidth }) => {
  const word = new Range();
  word.setStart(text, text.data.lastIndexOf(" ") + 1);
  word.setEnd(text, text.length);
  return word.getBoundingClientRect().width <= clientWidth && word.getClientRects().length;
}"""


@contextmanager
def serving():
    command = [*COMMAND, "serve", "--port=0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:[0-9]+", process.stdout.readline())[0]
        finally:
            process.terminate()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def shows(page, selector, text):
    """Looks often, where `expect` would wait up to a second between looks."""
    has_it = "([selector, text]) => document.querySelector(selector)?.textContent.includes(text)"
    page.wait_for_function(has_it, arg=[selector, text], polling=20)


def tap_first_seats(page):
    seats = page.locator("#cup-round .cup-table:not(.friendly) button:first-of-type")
    for seat in seats.all():
        seat.press("Space")
    return seats.evaluate_all("(seats) => seats.map((seat) => seat.value)")


def opened(page, path):
    page.goto("/?card=class")
    page.locator("#cup-open:visible").set_input_files(path)
    shows(page, "#cup-heading", "Round")


def test_a_class_plays_to_its_champion_through_a_reload_and_a_restart(browser, site):
    """It goes on at the shared server, which has never seen it, with only the browser's storage."""
    asked, faults = set(), []
    with serving() as address, browser.new_context(locale="en-GB") as context:
        page = context.new_page()
        context.on("weberror", lambda fault: faults.append(fault.error.stack))
        page.on("request", lambda request: asked.add(request.url))
        page.goto(f"{address}/?card=class&crossings=7&starts=free&rounds=1&drawn=1")
        page.get_by_label("Round by round").check()
        page.get_by_label("Class list").fill(NAMES[0])
        page.get_by_label("Class list").fill("\n".join(NAMES))
        button(page, "Start the tournament").click()
        shows(page, "#cup-notes", "rename them under “Absent, back or new”")
        text = " ".join(pdf_texts(downloaded(page, "Print this round")))
        assert all(name in text for name in NAMES) and "--" not in text
        held = [url for url in asked if re.search("/api/(tabs|jobs)/", url)]
        assert any("/tabs/" in url for url in held)
        assert not [url for url in held if b"Quixlebeth" in page.request.get(url).body()]
        shows(page, "#cup-lacking", "1, 2, 3")
        leaders = tap_first_seats(page)
        page.reload()
        expect(page.locator("#cup-round [aria-pressed=true]")).to_have_count(3)
        context.set_offline(True)
        button(page, "Next round").click()
        shows(page, "#cup-error", "doesn't answer")
        (stored,) = context.storage_state()["origins"]
    storage = {"origins": [stored | {"origin": site}]}
    with browser.new_context(locale="en-GB", storage_state=storage) as context:
        page = context.new_page()
        context.on("weberror", lambda fault: faults.append(fault.error.stack))
        page.goto(site)
        button(page, "Go on with the tournament").click()
        button(page, "Next round").dblclick()
        shows(page, "#cup-heading", "Round 2 · Play-off")
        button(page, "Show on a projector").click()
        expect(button(page, "Next round")).to_be_hidden()
        tap_first_seats(page)
        button(page, "Next round").click()
        shows(page, "#cup-heading", "Round 3 · Final")
        (champion,) = tap_first_seats(page)
        button(page, "Show the champion").click()
        shows(page, "#cup-champion", champion)
        expect(page.locator("#cup-leaders i")).to_have_text(["1", "2"])
        button(page, "Close").click()
        standings, *certificates = pdf_texts(downloaded(page, "Print the certificates"))
        assert champion in leaders and champion in standings
        assert champion.split()[0] in certificates[0]
        assert [sum(name in each for each in certificates) for name in NAMES] == [1, 1, 1, 1, 2, 2]
        button(page, "Forget names and files").click()
        with page.expect_download() as offered:
            button(page.locator("dialog"), "Save the file").click()
        assert SavedTournament.load(offered.value.path()).champion == champion
        with page.expect_event("load"):
            page.locator("dialog [value=proceed]").click()
        expect(page.locator("#home-heading")).to_be_visible()
        assert page.evaluate("localStorage.length") == 0
    assert faults == []


def test_changes_give_the_same_file_as_the_command_line(page, kitgen):
    page.set_viewport_size(PHONE)
    opened(page, SAMPLE)
    button(page, "Absent, back or new").click()
    page.get_by_label("Ada Ek", exact=True).uncheck()
    page.get_by_label("New players").fill("Cy Roe")
    button(page, "From this round on").click()
    shows(page, "dialog .error", "playing already")
    page.get_by_label("New players").fill("")
    button(page, "From this round on").click()
    shows(page, "#cup-notes", "Print table 3 again: page 3.")
    winners = tap_first_seats(page)
    button(page, "Correct a result").click()
    button(page.locator("dialog"), "Cy Roe").click()
    button(page, "Save the correction").click()
    button(page, "Absent, back or new").click()
    page.get_by_label("Hal Wu", exact=True).check()
    page.get_by_label("New players").fill("Kim")
    button(page, "From the next round on").click()
    button(page, "Absent, back or new").click()
    button(page, f"Rename {winners[0]}").click()
    page.get_by_label("Name", exact=True).fill(f" {LONG_NAME}")
    page.keyboard.press("Enter")
    shows(page, "#cup-round [aria-pressed=true]", LONG_NAME)
    button(page, "Next round").click()
    shows(page, "#cup-heading", "We have a champion!")
    assert not scrolls_sideways(page)

    page.locator("#cup-open-other").set_input_files(SAMPLE)
    button(page, "Keep the tournament").click()
    shutil.copy(SAMPLE, "cup.json")
    for flags in (
        ["--again", "--absent=Ada Ek"],
        ["--correct=1:Cy Roe"],
        [*(f"--won={name}" for name in winners), "--join=Hal Wu", "--join=Kim"],
        [f"--rename={winners[0]}={LONG_NAME}"],
    ):
        kitgen("next-round cup.json -o cup.json", *flags)
    assert downloaded(page, "Save the file").read_bytes() == Path("cup.json").read_bytes()


def test_a_late_reply_in_one_tab_undoes_nothing_of_another(browser, site):
    with browser.new_context(base_url=site, locale="en-GB") as context:
        slow, waiting = context.new_page(), []
        opened(slow, SAMPLE)
        tap_first_seats(slow)
        slow.route("**/api/jobs/tournament", lambda route: waiting.append(route))
        button(slow, "Next round").click()
        quick = context.new_page()  # only now, since a click in a background tab is slow
        quick.goto("/")
        button(quick, "Go on with the tournament").click()
        button(quick, "Next round").click()
        shows(quick, "#cup-heading", "Round 3")
        taps = tap_first_seats(quick)
        waiting[0].continue_()
        shows(slow, "#cup-error", "changed meanwhile")
        expect(slow.locator("#cup-round [aria-pressed=true] bdi")).to_have_text(taps)
        assert len(json.loads(downloaded(slow, "Save the file").read_bytes())["played"]) == 2


def test_a_projector_shows_a_class_of_30_whole_even_if_storage_is_refused(page, tmp_path):
    given = {"list": str(ROOT / "examples/class-of-30.csv"), "swiss": True, "seed": 1}
    cup = SavedTournament.begin(TournamentOptions.read(given))
    cup = recorded(cup, Entries(won=[table["names"][0] for table in cup.facts()["tables"]]))
    cup = recorded(cup, Entries(rename=[(cup.names[0], LONG_NAME)], absent=[cup.names[1]]))
    (tmp_path / "cup.json").write_bytes(cup.to_json())
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('refused'); }")
    opened(page, tmp_path / "cup.json")
    expect(page.get_by_text("can't keep the tournament")).to_be_visible()
    for width, height, least in ((1024, 768, 24), (1920, 1080, 38)):
        page.set_viewport_size({"width": width, "height": height})
        button(page, "Show on a projector").click()
        expect(page.locator("#cup-desk")).to_be_hidden()
        expect(page.locator("#cup-leaders")).to_be_in_viewport(ratio=1)
        seat = page.locator("#cup-round button").last
        assert seat.evaluate(SIZE) >= least
        assert page.locator(".cup-free").evaluate(SIZE) == seat.evaluate(SIZE)
        assert page.locator("#cup-round bdi", has_text=LONG_NAME).evaluate(LINES_OF_LAST_WORD) == 1
        button(page, "Close").click()
        page.wait_for_function("() => !document.fullscreenElement")
