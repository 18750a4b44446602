"""Names reach no disk, and go when they are to be forgotten."""

# ruff: noqa: F811

import base64
import json

from browsing import CHROMIUM, FLAGS, browser, makes, open_file, page  # noqa: F401
from playwright.sync_api import expect

NAME = "Quixlebeth"
CLASS = "/?card=class&crossings=7&starts=free&rounds=1&drawn=1"


def test_the_browsers_profile_holds_no_name_after_it_has_quit(browser, site, tmp_path):
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=CHROMIUM, args=FLAGS, base_url=site, locale="en-GB"
    ) as chromium:
        page = chromium.new_page()
        page.goto(CLASS)
        page.get_by_label("Class list").fill(f"{NAME}\nBen")
        page.get_by_role("button", name="Show a board").click()
        page.get_by_role("button", name="Try this board").click()
        expect(page.locator(".play-seats")).to_contain_text(NAME)
        page.get_by_role("button", name="Back to the sheet").click()
        page.get_by_label("Who plays", exact=True).fill(f"{NAME}\nCy")
        open_file(page, "list", "class.txt", f"{NAME}\nDi".encode())
        expect(page.get_by_label("Who plays", exact=True)).to_have_value(f"{NAME}\nDi")
        makes(page)
        stored = json.dumps(page.evaluate("[{ ...sessionStorage }, history.state]")).encode()
    files = [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    assert any(b"card=class" in data for data in files)  # it does write down what it can
    traces = [NAME.encode(), NAME.encode("utf-16-le"), base64.b64encode(NAME[:9].encode())]
    assert not [trace for trace in traces for data in (*files, stored) if trace in data]
    caches = [path.read_bytes() for path in tmp_path.rglob("Cache_Data/*") if path.is_file()]
    assert any(b"main.js" in data for data in caches)
    assert not any(b"/api/jobs/" in data and b"PNG" in data for data in caches)


def test_forgotten_names_come_back_neither_with_back_nor_from_the_server(page):
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    page.goto("/?card=board&crossings=7&starts=free&drawn=1")
    forget = page.get_by_role("button", name="Forget names and files")
    makes(page)
    expect(forget).to_be_hidden()
    page.get_by_label("Names").fill(f"{NAME}, Ben")
    makes(page, NAME)
    page.reload()
    page.get_by_role("button", name="Try this board").click()
    expect(page.locator("#turn")).to_contain_text(NAME)
    with page.expect_event("load"):
        forget.click()
    expect(page.locator("#turn")).to_have_text("Your turn, Player 1")
    page.go_back()
    assert NAME not in makes(page, "kitgen")
    expect(page.get_by_label("Names")).to_have_value("")
    kept = {address for address in addresses if "/api/tabs/" in address or "/api/jobs/" in address}
    assert kept and not [each for each in kept if NAME.encode() in page.request.get(each).body()]
