"""A visitor who plays Entagon by clicking what is drawn, and the engine's view of that game."""

import json

from kitgen.app.products.saved import deck_to_record
from kitgen.generator.entagon import DeckSpec, make_deck
from kitgen.generator.entagon.play.history import History
from kitgen.generator.entagon.record import deck_from_record

# The computer's pause before a move is only there for people.
HURRY = """{
    const later = setTimeout;
    window.setTimeout = (task, delay) => later(task, delay < 1000 ? 0 : delay);
}"""
AT_REST = """async () => {
    const find = () => document.querySelector('.entagon-screen[data-waiting=""]');
    for (const end = Date.now() + 60000; !find() && Date.now() < end; ) {
        await new Promise(requestAnimationFrame);
    }
    const screen = find();
    const all = (selector) => [...screen.querySelectorAll(selector)];
    const numbers = (selector, name) => all(selector).map((each) => +each.getAttribute(name));
    return {
        game: JSON.parse(sessionStorage["kitgen:entagon"]),
        counts: Object.fromEntries(["score", "raw", "energy", "gons", "stack"].map(
            (kind) => [kind, all(`.counter.${kind} data`).map((each) => +each.textContent)])),
        hand: numbers("[data-in-hand]", "data-in-hand"),
        table: numbers("[data-gon]", "data-gon"),
        lit: numbers("[data-gon][data-lit]", "data-gon"),
        yielding: numbers("[aria-label*=' mines '], [aria-label*='into energy']", "data-gon"),
        in_sight: numbers("[data-gon][data-in-sight]", "data-gon"),
        lit_in_hand: numbers("[data-in-hand][data-lit]", "data-in-hand"),
        allowed: all("[data-action]:not(.forbidden)").map((each) => each.dataset.action),
        chosen: all("[data-action][aria-pressed=true]")[0]?.dataset.action,
        is_whole: all(".entagon-decision:not([hidden])").length > 0,
        is_covered: all(".entagon-hand > .primary:not([hidden])").length > 0,
        is_over: screen.matches(".over"),
    };
}"""


def seen(page):
    """What the screen shows once it waits for a person."""
    return page.evaluate(AT_REST)


def history(now):
    game = now["game"]
    return History(deck_from_record(game["deck"]), game["seed"], game["rules"], game["moves"])


def sit_down(page, seats, gons=12, rules="house", seed=1, moves=()):
    """Open the page on a game with a deal that is always the same."""
    deck = deck_to_record(make_deck(DeckSpec(len(seats), gons), seed))
    game = {"deck": deck, "rules": rules, "seed": seed, "seats": seats, "moves": moves}
    page.add_init_script(HURRY)
    page.add_init_script(f"sessionStorage['kitgen:entagon'] ??= {json.dumps(json.dumps(game))}")
    page.goto("/")
    page.locator("#resume").click()


def tap(page, selector):
    """With the mouse, and without Playwright's wait for two still frames."""
    page.locator(selector).click(force=True)


def tap_gon(page, gon):
    """Turn to a lit gon with the table's own button, and click it where it shows."""
    for _ in range(40):
        if page.locator(f'[data-gon="{gon}"][data-in-sight]').count():
            return tap(page, f'[data-gon="{gon}"]')
        tap(page, ".solid-more")
    raise AssertionError(f"gon {gon} never came into sight")


def take_a_step(page, now, rng):
    """One tap of somebody who removes when that is offered, and else looks for a yield."""
    if now["is_covered"]:
        tap(page, ".entagon-hand > .primary")
    elif now["is_whole"]:
        tap(page, ".entagon-decision .primary")
    elif "remove" in now["allowed"] and now["chosen"] != "remove":
        tap(page, "[data-action=remove]")
    elif now["lit_in_hand"]:
        tap(page, f'[data-in-hand="{rng.choice(now["lit_in_hand"])}"]')
    else:
        in_sight = [gon for gon in now["lit"] if gon in now["in_sight"]]
        tap_gon(page, rng.choice(now["yielding"] or in_sight or now["lit"]))
