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
NAMES = ["Quixlebeth", "<b>Ben", "Žofie", "Dev", "Eve", "Finn"]


@contextmanager
def serving(port):
    command = [*COMMAND, "serve", f"--port={port}", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:([0-9]+)", process.stdout.readline())
        finally:
            process.terminate()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap_first_seats(page):
    seats = page.locator("#cup-round .cup-table:not(.friendly) button:first-of-type").all()
    for seat in seats:
        seat.press("Space")
    return [seat.get_attribute("value") for seat in seats]


def opened(page, path):
    page.goto("/?card=class")
    page.locator("#cup-open:visible").set_input_files(path)
    expect(page.locator("#cup-heading")).to_be_visible()


def test_a_class_plays_to_its_champion_through_a_reload_and_a_restart(browser):
    with browser.new_context(locale="en-GB") as context:
        page, asked, faults = context.new_page(), set(), []
        context.on("weberror", lambda fault: faults.append(fault.error.stack))
        page.on("request", lambda request: asked.add(request.url))
        with serving(0) as address:
            page.goto(f"{address[0]}/?card=class&crossings=7&starts=free&rounds=1&drawn=1")
            page.get_by_label("Round by round").check()
            page.get_by_label("Class list").fill(NAMES[0])
            page.get_by_label("Class list").fill("\n".join(NAMES))
            button(page, "Start the tournament").click()
            text = " ".join(pdf_texts(downloaded(page, "Print this round")))
            assert all(name in text for name in NAMES) and "--" not in text
            held = [url for url in asked if re.search("/api/(tabs|jobs)/", url)]
            assert any("/tabs/" in url for url in held)
            assert not [url for url in held if b"Quixlebeth" in page.request.get(url).body()]
            expect(page.locator("#cup-lacking")).to_contain_text("1, 2, 3")
            leaders = tap_first_seats(page)
            page.reload()
            expect(page.locator("#cup-round [aria-pressed=true]")).to_have_count(3)
        button(page, "Next round").click()
        expect(page.locator("#cup-error")).to_contain_text("doesn't answer")
        page.close()
        with serving(address[1]):
            page = context.new_page()
            page.goto(address[0])
            button(page, "Go on with the tournament").click()
            button(page, "Next round").dblclick()
            expect(page.locator("#cup-heading")).to_have_text("Round 2 · Play-off")
            tap_first_seats(page)
            button(page, "Next round").click()
            expect(page.locator("#cup-heading")).to_have_text("Round 3 · Final")
            (champion,) = tap_first_seats(page)
            button(page, "Show the champion").click()
            expect(page.locator("#cup-champion")).to_have_text(champion)
            standings, *certificates = pdf_texts(downloaded(page, "Print the certificates"))
            assert champion in leaders and champion in standings and champion in certificates[0]
            assert [sum(name in each for each in certificates) for name in NAMES] == [1] * 6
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
    page.get_by_label("Ada Ek").uncheck()
    page.get_by_label("New players").fill("Cy Roe")
    button(page, "From this round on").click()
    expect(page.locator("dialog .error")).to_contain_text("playing already")
    page.get_by_label("New players").fill("")
    button(page, "From this round on").click()
    expect(page.locator("#cup-notes")).to_contain_text("need new boards: 3")
    winners = tap_first_seats(page)
    button(page, "Correct a result").click()
    button(page.locator("dialog"), "Cy Roe").click()
    button(page, "Save the correction").click()
    button(page, "Absent, back or new").click()
    page.get_by_label("Hal Wu").check()
    page.get_by_label("New players").fill("Kim")
    button(page, "From the next round on").click()
    button(page, "Next round").click()
    expect(page.locator("#cup-heading")).not_to_contain_text("Round 2")
    assert not scrolls_sideways(page)

    page.locator("#cup-open-other").set_input_files(SAMPLE)
    button(page, "Keep the tournament").click()
    shutil.copy(SAMPLE, "cup.json")
    for flags in (
        ["--again", "--absent=Ada Ek"],
        ["--correct=1:Cy Roe"],
        [*(f"--won={name}" for name in winners), "--join=Hal Wu", "--join=Kim"],
    ):
        kitgen("next-round cup.json -o cup.json", *flags)
    assert downloaded(page, "Save the file").read_bytes() == Path("cup.json").read_bytes()


def test_a_late_reply_in_one_tab_undoes_nothing_of_another(browser, site):
    with browser.new_context(base_url=site, locale="en-GB") as context:
        slow, quick, waiting = context.new_page(), context.new_page(), []
        opened(slow, SAMPLE)
        tap_first_seats(slow)
        slow.route("**/api/jobs/tournament", lambda route: waiting.append(route))
        button(slow, "Next round").click()
        quick.goto("/")
        button(quick, "Go on with the tournament").click()
        button(quick, "Next round").click()
        expect(quick.locator("#cup-heading")).to_contain_text("Round 3")
        taps = tap_first_seats(quick)
        waiting[0].continue_()
        expect(slow.locator("#cup-error")).to_contain_text("changed meanwhile")
        expect(slow.locator("#cup-round [aria-pressed=true] bdi")).to_have_text(taps)
        assert len(json.loads(downloaded(slow, "Save the file").read_bytes())["played"]) == 2


def test_a_projector_shows_a_class_of_30_whole_even_if_storage_is_refused(page, tmp_path):
    given = {"list": str(ROOT / "examples/class-of-30.csv"), "swiss": True, "seed": 1}
    cup = SavedTournament.begin(TournamentOptions.read(given))
    cup = recorded(cup, Entries(won=[table["names"][0] for table in cup.facts()["tables"]]))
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
        assert seat.evaluate("(seat) => parseFloat(getComputedStyle(seat).fontSize)") >= least
        button(page, "Close").click()
        page.wait_for_function("() => !document.fullscreenElement")
