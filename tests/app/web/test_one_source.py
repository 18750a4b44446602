"""After any edits, the form, the address, the preview and the download say the same."""

# ruff: noqa: F811

from pathlib import Path
from random import Random

import pypdfium2
import pytest
from browsing import browser, downloaded, makes, page  # noqa: F401
from ink import open_image
from playwright.sync_api import expect

# Each begins small, so that it is quick. A smaller deck would first be tried in simulated games.
STARTS = {
    "board": ("/?card=board&crossings=8&starts=free", "board"),
    "entagon": ("/?card=entagon&gons=36&ink=low&only=tiles", "entagon"),
}
TYPED = {
    "names": ["", "Ada", "Ada, Ben, Cy", "Doe, Jo; Roe, Al", "Sam, Sam, Eve, Ida"],
    "title": ["", "Sunday cup"],
    "crossings": ["", "9", "11"],
    "gons": ["36", "38"],
    "count": ["1", "2"],
    "seed": ["", "7"],
    "margin": ["", "12"],
}
NAMED = {"Ada": 1, "Ada, Ben, Cy": 3, "Doe, Jo; Roe, Al": 2, "Sam, Sam, Eve, Ida": 4}
CLICKED = {
    "players": ["2", "3", "4"],
    "length": ["short"],
    "shape": ["", "heart"],
    "variant": ["classic", "fork"],
    "build": ["bands", "dots", "flap", "pair"],
    "backs": ["separate", "duplex", "fold", "none"],
    "ink": ["low", "black"],
}
LISTED = {"paper": ["A4", "Letter", "A3"], "lang": ["en", "pl"]}
SWITCHED = ["labels", "landscape", "pockets"]

# What a person reads off the screen, without the page's own state.
SHOWN = """(fields) => Object.fromEntries(fields.map((field) => {
    const box = field.querySelector("[type=text]:not([hidden])");
    const list = field.querySelector("select");
    const ticked = [...field.querySelectorAll("input:checked")].map((input) => input.value);
    const unset = field.dataset.field === "seed" ? box.placeholder : "";
    return [field.dataset.field, box?.value || list?.value || ticked.join(",") || unset];
}))"""


def edit(page, rng):
    """One step of a visitor, who doesn't wait for the preview."""
    page.locator("#more-options").evaluate("(details) => { details.open = true; }")
    offered = page.locator(".field").evaluate_all("(all) => all.map((it) => it.dataset.field)")
    names = [name for name in (*TYPED, *CLICKED, *LISTED, *SWITCHED) if name in offered]
    name = rng.choice([*names, "names", "names", "another", "reload", "back"])
    field = page.locator(f"[data-field={name}]")
    if name in TYPED:
        field.locator("input").fill(rng.choice(TYPED[name]))
    elif name in CLICKED:
        choice = field.locator(f"[value='{rng.choice(CLICKED[name])}']")
        choice.evaluate_all("(all) => all[0]?.click()")  # it may be ruled out, or not on offer
    elif name in LISTED:
        field.locator("select").select_option(rng.choice(LISTED[name]))
    elif name in SWITCHED:
        field.locator("input").evaluate("(box) => box.click()")
    elif name == "another":
        page.locator("#another").click()
    elif name == "reload":
        page.reload()
    elif page.evaluate("navigation.canGoBack"):
        page.evaluate("navigation.back().finished.then(() => {})")
    expect(page.locator("[data-field=names]")).to_be_attached()


def shown(page):
    makes(page)
    return {k: v for k, v in page.locator(".field:not(.idle)").evaluate_all(SHOWN).items() if v}


def flags(values):
    if names := values.get("names"):  # the command line wants a place for every seat
        blanks = int(values["players"]) - NAMED[names]
        values = values | {"names": names + (';""' if ";" in names else ',""') * blanks}
    return [
        f"--{name.replace('_', '-')}" + ("" if value == "on" else f"={value}")
        for name, value in values.items()
    ]


def check(page, kitgen, command):
    values = shown(page)
    download = downloaded(page, "Download PDF").read_bytes()
    kitgen(command, *flags(values), "-o", "made.pdf")
    assert download == Path("made.pdf").read_bytes(), values

    preview = open_image(page.request.get(page.locator("#sheet").get_attribute("src")).body())
    first = pypdfium2.PdfDocument(download)[0]
    printed = first.render((preview.width - 0.01) / first.get_width()).to_pil()
    assert preview.tobytes() == printed.tobytes()

    assert not [word for word in ("Ada", "Doe", "Sam", "Sunday") if word in page.url]
    with page.context.browser.new_page(locale="es-MX") as elsewhere:
        elsewhere.goto(page.url)
        public = {name: values[name] for name in values.keys() - {"names", "title"}}
        assert shown(elsewhere) == public


@pytest.mark.parametrize(("card", "seed"), [("board", 1), ("entagon", 3)])
def test_the_download_is_the_command_lines_for_the_values_shown(page, kitgen, card, seed):
    address, command = STARTS[card]
    rng = Random(seed)
    page.goto(f"{address}&drawn={seed}")
    expect(page.locator("[data-field=names]")).to_be_attached()
    for _ in range(12):
        edit(page, rng)
    check(page, kitgen, command)
