"""One click to a PDF, and a printer that is measured once."""

# ruff: noqa: F811

import json
from zipfile import ZipFile

import pypdfium2
from browsing import PHONE, browser, downloaded, makes, page, scrolls_sideways  # noqa: F401
from ink import pdf_texts
from playwright.sync_api import expect

LETTER_POINTS = (612, 792)
ONE_GON = "/?card=entagon&pick=3&ink=low&seed=1&backs=duplex"


def test_one_click_gives_boards_and_rules_on_the_paper_shown_which_can_be_adjusted(page):
    page.set_viewport_size(PHONE)
    page.goto("/")
    expect(page.get_by_role("button", name="For a class")).to_be_in_viewport(ratio=1)
    page.get_by_label("Paper in your printer").select_option("Letter")
    path = downloaded(page, "For tonight")
    *boards, rules = pdf_texts(path)
    assert len(boards) >= 4 and "rules" in rules.lower()
    assert {tuple(map(round, each.get_size())) for each in pypdfium2.PdfDocument(path)} == {
        LETTER_POINTS
    }
    expect(page.locator("#ready-status")).to_have_text("Downloaded: For tonight.pdf")
    expect(page.locator("#ready-advice")).to_contain_text(f"Pages: {len(boards) + 1}.")
    assert not scrolls_sideways(page)
    page.get_by_role("button", name="Adjust it").click()
    assert downloaded(page, "Download PDF").read_bytes() == path.read_bytes()


def test_a_measured_printer_corrects_later_kits_but_no_file_to_cut(page):
    def svgs():
        page.locator("#other-formats").evaluate("(details) => { details.open = true; }")
        files = ZipFile(downloaded(page, "SVG"))
        return [files.read(name) for name in files.namelist()]

    page.goto("/?card=calibrate")
    page.get_by_label("Offset of the backs").fill("-1.5 0.5")
    page.get_by_label("What the 100 mm rulers measure").fill("99 100")
    page.get_by_role("radio", name="Short edge").check()
    expect(page.locator("#printer li")).to_have_count(3)
    stored = json.loads(page.evaluate("Object.values(localStorage).join()"))
    assert stored == {"flip": "short", "offset": "-1.5 0.5", "scale": "99 100"}

    page.goto(f"{ONE_GON}&flip=long")
    makes(page, "--offset -1.5 0.5", "--scale 99 100")
    expect(page.locator("#printer")).to_contain_text("-1.5 0.5")
    assert "offset" not in page.url
    while_remembered = svgs()
    page.get_by_text("More options", exact=True).click()
    page.get_by_role("radio", name="No backs").check()
    expect(page.get_by_label("Offset of the backs")).to_be_hidden()
    assert "--offset" not in makes(page, "--backs none", "--scale 99 100")

    page.get_by_role("radio", name="On the reverse").check()
    page.get_by_role("button", name="Forget these measurements").click()
    assert "--scale" not in makes(page, "--backs duplex")
    assert svgs() == while_remembered
    assert page.evaluate("localStorage.length") == 0
