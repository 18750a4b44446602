"""Uploading one's own pictures for Entagon, in a real Chromium."""

import io

import numpy as np
import pikepdf
from browsing import PHONE, browser, downloaded, makes, page, scrolls_sideways  # noqa: F401
from ink import ROOT
from PIL import Image
from playwright.sync_api import expect

# ruff: noqa: F811


def choose(page, name, data):
    file = {"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": data}
    page.locator(f"#field-art-{name}").set_input_files(file)


def test_a_large_photo_reaches_the_gons_and_a_reprint_says_that_it_is_gone(page, client):
    file = io.BytesIO()
    grain = np.random.default_rng(0).integers(0, 256, (1500, 2000, 3), np.uint8)
    Image.fromarray(grain).save(file, "JPEG", quality=98)
    assert len(file.getvalue()) > 3e6
    page.set_viewport_size(PHONE)
    page.goto("/?card=entagon&seed=1&pick=1")
    makes(page, "--pick")
    page.get_by_text("More options", exact=True).press("Enter")
    expect(page.get_by_text("Your own pictures")).to_be_visible()
    choose(page, "back", b"no picture")
    expect(page.locator("[data-field=art]")).to_contain_text("can't be read")
    choose(page, "back", (ROOT / "tests/samples/knot.heic").read_bytes())
    page.locator("[data-field=art]").get_by_role("button", name="Remove the file").click()
    choose(page, "gate", file.getvalue())
    makes(page, "--art")
    assert not scrolls_sideways(page) and "art=" not in page.url
    page.reload()
    makes(page, "--art")
    path = downloaded(page, "Download PDF")
    with pikepdf.open(path) as pdf:
        assert len(pdf.pages[0].Resources.XObject) == 1
    reprint = client.job("print", {"saved": ("kit.pdf", path.read_bytes())}, pick="1")
    assert "your own pictures" in reprint["result"]["warnings"][0]
    assert client.job("entagon", art="/tmp")["problems"][0]["field"] == "art"
