"""The puzzle book's card, in a real Chromium."""

from zipfile import ZipFile

from browsing import browser, downloaded, makes, page  # noqa: F401
from playwright.sync_api import expect

# ruff: noqa: F811


def test_the_book_has_its_own_trim_size_and_comes_as_two_files(page):
    page.goto("/?card=paperback&count=13&level=easy&drawn=1")
    page.get_by_label("Author").fill("Ada")
    makes(page, "--book", "--paper 152.4x228.6mm", "--ink low", "--author Ada")
    expect(page.get_by_role("radio", name="Black inside")).to_be_checked()
    expect(page.get_by_text("This book's lucky number is 1.")).to_be_visible()
    assert "Ada" not in page.url
    with ZipFile(downloaded(page, "Download 2 files")) as files:
        stem = "entanglement-puzzle-book-seed1"
        assert files.namelist() == [f"{stem}.pdf", f"{stem}-cover.pdf"]
    page.goto("/?card=paperback&count=1&paper=A4")  # the visitor's usual paper, but chosen
    expect(page.get_by_label("Paper", exact=True)).to_have_value("A4")
    expect(page.locator("#error-count")).to_contain_text("24 to 828 pages")
