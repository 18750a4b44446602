"""A board from a photo, in a real Chromium."""

import base64
import io

import pytest
from browsing import PHONE, browser, downloaded, page, scrolls_sideways  # noqa: F401
from ink import ROOT, pdf_texts
from kitgen.app import load
from kitgen.app.web.security import limits
from paper_knots import CROSSINGS, OVAL, drawn, file_of, with_gaps
from PIL import Image, ImageDraw
from playwright.sync_api import expect

# ruff: noqa: F811

HEIC = (ROOT / "tests/samples/knot.heic").read_bytes()
RAW = {"Content-Type": "application/octet-stream"}
HAND_OVER = """([kind, data]) => {
    const files = new DataTransfer();
    files.items.add(new File([Uint8Array.from(atob(data), (it) => it.charCodeAt(0))], "IMG_7"));
    const more = { bubbles: true, cancelable: true, dataTransfer: files, clipboardData: files };
    document.body.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, more));
}"""


def hand_over(page, kind, data):
    page.evaluate(HAND_OVER, [kind, base64.b64encode(data).decode()])


def test_a_phone_takes_a_photo_settles_its_spots_and_keeps_only_the_line(browser, site, tmp_path):
    with browser.new_page(viewport=PHONE, has_touch=True, is_mobile=True, locale="en-GB") as page:
        sent = []
        page.on("request", lambda request: sent.append(request))
        page.goto(f"{site}/?card=doodle")
        with page.expect_file_chooser() as camera:
            page.get_by_text("Take a photo").tap()
        assert camera.value.element.get_attribute("capture") == "environment"
        (tmp_path / "IMG_7.jpg").write_bytes(file_of(with_gaps()) + bytes(20 * limits.MB))
        camera.value.set_files(tmp_path / "IMG_7.jpg")

        dialog, use = page.locator("dialog[open]"), page.get_by_role("button", name="Use this line")
        expect(dialog).to_contain_text("Spot 1 of 2")
        expect(dialog).to_contain_text("If none is right")
        expect(dialog.locator(".photo-whole .photo-strand-0")).to_have_count(0)
        page.get_by_role("button", name="Way 1").tap()
        expect(dialog).to_contain_text("Spot 2 of 2")
        expect(dialog.locator(".photo-whole .photo-strand-0")).to_have_count(1)
        expect(use).to_be_disabled()
        assert dialog.evaluate("it => it.scrollWidth <= it.clientWidth")
        page.keyboard.press("Enter")
        expect(dialog).to_contain_text(f"Crossings: {CROSSINGS}")
        dialog.get_by_role("button", name="1", exact=True).tap()
        expect(page.get_by_role("button", name="Way 1")).to_have_attribute("aria-pressed", "true")
        use.tap()

        expect(page.locator("#pad")).to_be_hidden()
        expect(page.locator("#sheet")).to_be_in_viewport(ratio=0.9)
        page.reload()
        (tmp_path / "b.pdf").write_bytes(downloaded(page, "Download PDF").read_bytes())
        assert load(tmp_path / "b.pdf").pieces.crossings == CROSSINGS
        assert not scrolls_sideways(page)
        stored = page.evaluate("JSON.stringify([sessionStorage, localStorage, history.state])")
        others = [it.post_data or "" for it in sent if "/api/photos/from?" not in it.url]
        assert len(others) == len(sent) - 1
        for text in (stored, *others):
            assert "/9j/" not in text and "IMG_7" not in text  # a JPEG in base64, and its name
        (forgotten,) = (it.url for it in sent if it.method == "DELETE" and "/photos/" in it.url)
        assert "no longer kept" in page.request.post(forgotten, data=[0, 0]).text()


def test_a_computer_takes_a_dropped_heic_and_says_what_is_wrong_with_other_files(page, tmp_path):
    page.goto("/?card=doodle")
    expect(page.get_by_text("drop or paste")).to_be_visible()
    expect(page.get_by_text("Take a photo")).to_be_hidden()
    hand_over(page, "drop", HEIC)
    expect(page.locator("dialog[open]")).to_contain_text(f"Crossings: {CROSSINGS}")
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator("#pad")).to_be_visible()
    for data, said in (
        (HEIC[:900], "a.heic is damaged"),
        (HEIC + bytes(limits.MOST_PHOTO_MB * limits.MB), "up to 15 MB"),
    ):
        (tmp_path / "a.heic").write_bytes(data)
        page.locator("#main-fields").get_by_label("Open a file").set_input_files(
            tmp_path / "a.heic"
        )
        expect(page.locator("[data-field=from]")).to_contain_text(said)


def test_a_pasted_white_logo_is_a_shape_and_no_command_names_it(page, tmp_path):
    logo = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(logo).polygon([(200, 20), (380, 380), (20, 380)], "white")
    file = io.BytesIO()
    logo.save(file, "PNG")
    page.goto("/?card=party&starts=free&crossings=12")
    expect(page.get_by_text("drop or paste").first).to_be_visible()
    hand_over(page, "paste", file.getvalue())
    expect(page.locator("[data-field=shape] .chosen")).to_be_visible()
    pdf = tmp_path / "b.pdf"
    pdf.write_bytes(downloaded(page, "Download PDF").read_bytes())
    (part,) = load(pdf).pieces.outline.parts
    assert part.area / part.envelope.area == pytest.approx(0.5, abs=0.05)
    assert "--shape" not in " ".join(pdf_texts(pdf))


def test_the_server_refuses_a_photo_past_its_limit_and_a_reading_that_is_none(client):
    large = client.ask("/api/photos/from", bytes(limits.MOST_PHOTO_MB * limits.MB + 1), **RAW)
    assert large.status == 413 and "15 MB" in large.json["error"]
    padded = file_of(drawn()) + bytes(10 * limits.MB)
    path = f"/api/photos/from/{client.ask('/api/photos/from', padded, **RAW).json['id']}"
    assert client.ask(path, b"[]").json["crossings"] == CROSSINGS
    assert {client.ask(path, wrong).status for wrong in (b"[0]", b"{}", b"[")} == {400}


def test_a_traced_shape_serves_a_book_and_a_class(client):
    oval = file_of(drawn(OVAL))
    shape = {"shape": ("Shape", client.ask("/api/photos/shape", oval, **RAW).json["file"].encode())}
    names = {"list": ("a.txt", b"Ada\nBen")}
    for job in (
        client.job("kit", shape, booklet="true", count="1", crossings="12", level="easy"),
        client.job("tournament", shape | names, rounds="1", crossings="12"),
    ):
        assert job["state"] == "done", job
        assert not job["result"]["command"]
