"""`kitgen serve` on Windows, with Chromium from Linux as its visitor."""

import re
import shlex
import shutil

import pytest
from builds import (
    LINUX,
    PATIENCE,
    WINDOWS,
    WINDOWS_PYTHON,
    assert_alike,
    finish,
    pdf_text,
    run,
    start,
)
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=1000 * PATIENCE / 3)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A server whose registry gives the page's files wrong types, as some programs leave it."""
    folder = tmp_path_factory.mktemp("server")
    for suffix in ("js", "css", "svg", "html"):
        value = ["/v", "Content Type", "/d", "text/plain", "/f"]
        run(["wine", "reg", "add", rf"HKCR\.{suffix}", *value], folder)
    guess = "import mimetypes; print(mimetypes.guess_type('a.js')[0])"
    assert run([*WINDOWS_PYTHON, "-c", guess], folder)[0] == "text/plain\n"
    server = start([*WINDOWS, "serve", "--port=0", "--no-browser"], folder)
    greeting = server.stdout.readline().decode()
    assert greeting, finish(server)
    yield re.search(r"http://127\.0\.0\.1:[0-9]+", greeting)[0]
    server.kill()
    _, logged = server.communicate(timeout=PATIENCE)  # ends only when its workers have gone too
    assert logged == b"" and list(folder.iterdir()) == []


@pytest.fixture
def page(site):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page, faults = browser.new_page(base_url=site, locale="en-GB"), []
        page.set_default_timeout(1000 * PATIENCE / 3)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        yield page
        browser.close()
    assert faults == []


def test_a_board_is_made_downloaded_and_played(page, tmp_path):
    page.goto("/")
    page.get_by_role("link", name="A quick game").click(timeout=20_000)
    page.get_by_role("radio", name="Short").press("Space")
    page.get_by_label("Names").fill("Ada, Żan")
    expect(page.locator("#command")).to_contain_text("Żan")
    expect(page.locator("#stage")).not_to_have_class("stale")
    page.wait_for_function("() => document.querySelector('#stage img')?.naturalWidth > 0")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click()
    theirs = download.value.path().read_bytes()
    assert "Żan" in pdf_text(theirs)
    words = shlex.split(page.locator("#command").text_content())[1:]
    run([*LINUX, *words, "-o", "b.pdf"], tmp_path)
    (tmp_path / "page.pdf").write_bytes(theirs)  # its footer names no command, so reprint both
    for name in ("b", "page"):
        run([*LINUX, "print", f"{name}.pdf", "-o", f"{name}.png"], tmp_path)
    assert_alike("b.png", *((tmp_path / f"{name}.png").read_bytes() for name in ("b", "page")))

    order = {"product": "board", "options": {"seed": "2", "crossings": "7", "paper": "A4"}}
    job = f"/api/jobs/{page.request.post('/api/jobs', data=order).json()['id']}"
    while page.request.get(job).json()["state"] in ("queued", "working"):
        pass
    game = {"board": page.request.get(f"{job}/boards/0").json()["board"], "moves": []}
    hint = page.request.post("/api/game/hint", data=game, timeout=1000 * PATIENCE)
    assert hint.ok, hint.text()


def test_a_second_server_on_the_port_is_refused(site, tmp_path):
    port = site.rpartition(":")[2]
    _, err = run([*WINDOWS, "serve", "--no-browser", "--port", port], tmp_path, code=2)
    assert f"Port {port} is in use" in err
