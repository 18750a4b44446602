"""Entagon's table in a browser, and the pictures on it."""

# ruff: noqa: F811

import pytest
from browsing import PHONE, browser, page, scrolls_sideways  # noqa: F401
from kitgen.app.products.saved import deck_to_record
from kitgen.app.web.entagon.art import MOST_AT_ONCE, PIECES, drawn
from kitgen.generator.entagon import DeckSpec, make_deck
from kitgen.generator.entagon.play.galaxy import Galaxy
from playwright.sync_api import expect
from solids import DECK, grown, mount, scene

# For each side of a gon: whether the canvas has a belt's warm colours there. The hinges say where.
BELTS = """(gon) => {
    const hinges = [0, 1, 2].map((side) => ({ gon, side }));
    table.show({ ...shown, hinges });
    const spots = [...document.querySelectorAll("[data-side]")]
        .map(({ style }) => [parseFloat(style.left), parseFloat(style.top)]);
    const middle = [0, 1].map((axis) => spots.reduce((sum, at) => sum + at[axis], 0) / 3);
    const pen = document.querySelector(".solid-stage canvas").getContext("2d");
    return spots.map((spot) => {
        const [x, y] = spot.map((value, axis) => value + 0.35 * (middle[axis] - value));
        const { data } = pen.getImageData(x - 8, y - 8, 16, 16);
        return data.reduce((sum, value, at) => sum + [value, 0, -value, 0][at % 4], 0) > 0;
    });
}"""
# The sign of the area between the middles of sides 0, 1 and 2.
IS_CLOCKWISE = """() => {
    const [a, b, c] = [...document.querySelectorAll("[data-side]")]
        .map((button) => button.getBoundingClientRect());
    return (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
}"""


def asked(client, deck, names):
    return client.ask("/api/entagon/art", {"deck": deck_to_record(deck), "names": names})


def test_each_deck_gets_its_own_faces(client):
    for deck in (DECK, make_deck(DeckSpec(gons=180), seed=6), DECK):
        names = [0, len(deck.gons) - 1, *PIECES]
        assert asked(client, deck, names).json["pictures"] == drawn(deck, names)


@pytest.mark.parametrize("names", [[66], [-1], [True], ["hat"], [[0]], 3, [0] * (MOST_AT_ONCE + 1)])
def test_pictures_that_do_not_exist_are_refused(client, names):
    assert asked(client, DECK, names).status == 400


def test_belts_reach_the_sides_that_the_engine_says_and_no_face_is_mirrored(page):
    fields = [gon for gon, each in enumerate(DECK.gons) if each.kind == "asteroids"][:8]
    galaxy = Galaxy(*fields[:2], 1).grown(fields[0], 1, fields[2:4], (2, 1))
    shown = scene(galaxy, Galaxy(*fields[4:6], 2), Galaxy(*fields[6:]))
    mount(page, shown)
    page.evaluate("(scene) => { window.shown = scene; }", shown)
    for gon in fields:
        assert page.evaluate(BELTS, gon) == [k in DECK.gons[gon].asteroid_sides for k in range(3)]
        assert page.evaluate(IS_CLOCKWISE)  # as on paper


def test_on_a_phone_tab_brings_every_lit_gon_to_where_a_click_picks_it(page):
    page.set_viewport_size(PHONE)
    gons = [*range(0, 40, 3), 40, 41]
    mount(page, scene(grown(40), Galaxy(40, 41), lit=[{"gon": gon} for gon in gons]))
    page.locator(".solid-stage").focus()
    for gon in gons:
        page.keyboard.press("Tab")
        box = page.locator(f"[data-gon='{gon}'][data-in-sight]:focus").bounding_box(timeout=3000)
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert page.evaluate("picks") == gons
    assert not scrolls_sideways(page)


def test_a_drag_picks_nothing_and_one_click_finds_the_ship_again(page):
    mount(page, scene(Galaxy(0, 1), ships=[0, None]))
    box = page.locator(".solid-stage").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 0.87 * box["height"], y, steps=3)
    page.mouse.up()
    page.get_by_role("button", name="Out of sight: Ship 1").click(timeout=3000)
    expect(page.locator("[data-gon='0']")).to_have_attribute("data-in-sight", "")
    assert page.evaluate("picks") == []


def test_a_move_that_is_cut_short_ends_as_it_would_have(page):
    smaller = grown(4)
    before = scene(smaller, ships=[0, 1])
    after = scene(smaller.grown(1, 2, (4, 5), (0, 1)), ships=[4, 1])
    mount(page, before)
    page.emulate_media(reduced_motion="no-preference")
    act = """async (move) => {
        const done = table.animate(...move);
        const hasMoved = table.element.hasAttribute("data-moving");
        table.skip();
        await done;
        return [hasMoved, document.querySelectorAll("[data-gon]").length];
    }"""
    change = {"lid": 1, "pair": [4, 5]}
    assert page.evaluate(act, [before, after, change]) == [True, 6]
    expect(page.locator("[data-gon='4']")).to_have_attribute("aria-label", "Gon 5, Ship 1")
    assert page.evaluate(act, [after, before, change]) == [True, 4]


def test_a_finger_turns_the_solid_and_scrolls_the_page_from_the_sky(page):
    page.set_viewport_size(PHONE)
    mount(page, scene(grown(4)))
    device = page.context.new_cdp_session(page)
    device.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    box = page.locator(".solid-stage").bounding_box()

    def swipe_up(x):
        y = box["y"] + box["height"] / 2
        for kind, rise in [("touchStart", 0), *(("touchMove", 25 * k) for k in range(1, 7))]:
            touch = {"type": kind, "touchPoints": [{"x": x, "y": y - rise}]}
            device.send("Input.dispatchTouchEvent", touch)
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    before = page.locator(".solid-gons").inner_html()
    swipe_up(box["x"] + box["width"] / 2)
    assert page.locator(".solid-gons").inner_html() != before
    assert page.evaluate("[scrollY, picks]") == [0, []]
    swipe_up(box["x"] + 8)
    assert page.evaluate("scrollY") > 0


def test_faces_arrive_though_the_server_was_away_at_first(page):
    page.route("**/api/entagon/art", lambda route: route.abort(), times=1)
    mount(page, scene(Galaxy(0, 1)))
    middle = """() => {
        const canvas = document.querySelector(".solid-stage canvas");
        const [x, y] = [canvas.width / 2 - 30, canvas.height / 2 - 30];
        return new Set(canvas.getContext("2d").getImageData(x, y, 60, 60).data).size;
    }"""
    assert page.evaluate(middle) > 50  # a blank face has one colour
