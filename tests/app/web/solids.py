"""Entagon's table alone on the page, with galaxies from the engine."""

from random import Random

from kitgen.app.products.saved import deck_to_record
from kitgen.generator.entagon import DeckSpec, make_deck
from kitgen.generator.entagon.play.galaxy import Galaxy

DECK = make_deck(DeckSpec(players=4, gons=66), seed=5)

MOUNT = """async ([deck, scene]) => {
    const { Art } = await import("/static/entagon/solid/art.js");
    const { Table } = await import("/static/entagon/solid/table.js");
    const art = new Art(deck);
    window.picks = [];
    const note = (pick) => picks.push(pick);
    window.table = new Table({ art, onPick: note, onPickHinge: note });
    document.querySelector("main").prepend(table.element);
    table.show(scene);
    await art.load(["back", ...scene.galaxies.flatMap(({ faces }) => faces.map(({ gon }) => gon))]);
    table.show(scene);
    table.skip();
}"""


def grown(faces, seed=1):
    """A galaxy of the first so many gons, placed at random."""
    rng, galaxy = Random(seed), Galaxy(0, 1)
    for gon in range(2, faces, 2):
        lid = rng.choice([each for each in galaxy.faces if galaxy.has_room_over(each)])
        turns = rng.randrange(3), rng.randrange(3)
        galaxy = galaxy.grown(lid, rng.randrange(3), (gon, gon + 1), turns)
    return galaxy


def scene(*galaxies, **marks):
    def faces(galaxy):
        return [
            {"gon": gon, "corners": [list(galaxy.points[corner]) for corner in face]}
            for gon, face in galaxy.faces.items()
        ]

    listed = [{"id": number, "faces": faces(each)} for number, each in enumerate(galaxies)]
    return {"galaxies": listed, **marks}


def mount(page, shown):
    page.goto("/")
    page.evaluate(MOUNT, [deck_to_record(DECK), shown])
