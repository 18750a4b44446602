"""What a kit holds: its pieces in pictures, and the pages that they are on."""

from __future__ import annotations

from ....generator.entagon.gon import KINDS
from ....generator.entagon.tokens import TOKENS
from ....print.page import Shape, degrees, placed
from ....print.shapes import polygon, stroked
from ...flow import WIDTH, column_width, columns, stack, table
from ...i18n import tr, tr_plural, translatable
from ...style import BODY, RULE, WHITE
from ...typeset import Block, caption, scaled_later
from ..art.face import art_in_deck
from ..art.ships import SHIPS
from ..art.tokens import TOKEN_KINDS, token
from ..art.track import TRACK_SIZE, track
from ..art.triangle import RIM_MM, TO_RIM_MM, triangle
from ..page_plan import PagePlan, page_ranges
from .steps.job import Job

PICTURE_MM = 36.0  # high
GON_SCALE = 0.3
TRACK_SCALE = 0.54
TOKEN_STEP_MM = 14.5
SHIP_STEP_MM = 16.0
PAGES_COLUMN_MM = 30

PART_NAMES = {
    "guide": translatable("*Build guide.* Begin here."),
    "tiles": translatable("*Gons:* the triangles that galaxies are made of."),
    "tokens": translatable("*Tokens* and the other small pieces."),
    "box": translatable("*The box,* or its label."),
    "rules": translatable("*Rules.* Staple them, and keep them with the game."),
}


def pieces(job: Job) -> Block:
    """The gons, tokens and ships, each with their number, and any track."""
    gons = job.kit.gons_to_make(job.deck)
    tokens = len(TOKEN_KINDS) * sum(TOKENS.values())
    players, spare = job.deck.players, spare_ships(job)
    ships = SHIPS[: players + spare]
    in_use = tr_plural("{count} ship", "{count} ships", players)
    if spare:
        in_use = tr_plural(
            "{ships} ships + {count} spare", "{ships} ships + {count} spares", spare, ships=players
        )
    fleet: list[Shape] = []
    for seat, ship in enumerate(ships):
        at = SHIP_STEP_MM * complex(seat % 2 - 0.5, seat // 2 - (len(ships) > 2) / 2)
        fleet += placed(ship.picture(job.kit.brush), at, 0.7)
    pictures = [
        (_gons(job), tr_plural("{count} gon", "{count} gons", gons)),
        (_tokens(job), tr_plural("{count} token", "{count} tokens", tokens)),
        (fleet, in_use),
    ]
    if rounds := job.kit.rule_set.last_rounds:
        with scaled_later(TRACK_SCALE):
            art = placed([track(rounds, job.kit.brush)], -TRACK_SIZE / 2)
        pictures.append((placed(art, by=TRACK_SCALE), tr("1 track and its marker")))
    width = column_width(len(pictures))
    centre = complex(width, PICTURE_MM) / 2
    cells = (
        stack(Block(placed(shapes, centre), PICTURE_MM), caption(words, width, 1.2 * BODY), gap=0)
        for shapes, words in pictures
    )
    return stack(columns(*cells), _mix(job), Block([], 0))


def _mix(job: Job) -> Block:
    """How many gons of each kind there are, to check a finished kit by."""
    gons = [job.deck.gons[number - 1] for number in job.kit.numbers(job.deck)]
    text = tr(
        "Warp gates: {warp} · Stations: {station} · Asteroid fields: {asteroids} · "
        "Empty sectors: {empty} · With toothed edges: {red}",
        **{kind: sum(gon.kind == kind for gon in gons) for kind in KINDS},
        red=sum(gon.red for gon in gons),
    )
    return caption(text, WIDTH, BODY)


def spare_ships(job: Job) -> int:
    """The sheets have a ship for every seat. A 3D printer makes only the players'."""
    return 0 if job.method.plastic else len(SHIPS) - job.deck.players


def table_of_contents(job: Job, plan: PagePlan, guide_start: int) -> Block:
    """The pages of each part. The guide's are those from `guide_start`."""
    pages = plan.parts | {"guide": range(guide_start, plan.parts["guide"].stop)}
    rows = [(page_ranges(numbers), tr(PART_NAMES[part])) for part, numbers in pages.items()]
    if "box" not in pages:
        extra = tr("*A box* is an extra: add *--only box,* or choose it under *Parts to print.*")
        if labels := job.sheet.labels:
            extra = tr("*A box* is an extra: choose it under “{field}”.", field=labels("only", ""))
        rows.append(("–", extra))
    return table([(tr("Pages"), tr("What")), *rows], (PAGES_COLUMN_MM, WIDTH - PAGES_COLUMN_MM))


def _gons(job: Job) -> list[Shape]:
    """A warp gate, a field and a station, side to side."""
    kinds = [gon.kind for gon in job.deck.gons]
    inradius = TO_RIM_MM + RIM_MM
    card = stroked(RULE, 0.6, polygon(triangle(inradius)), fill=WHITE)
    shapes: list[Shape] = []
    for place, kind in enumerate(("warp", "asteroids", "station"), -1):
        art = art_in_deck(job.deck, kinds.index(kind) + 1, job.kit.brush)
        at = inradius * complex(1.9 * place, 0.5 if place else -0.5)
        shapes += placed([card, *art], at, degrees(0 if place else 180))
    return placed(shapes, by=GON_SCALE)


def _tokens(job: Job) -> list[Shape]:
    shapes: list[Shape] = []
    for row, kind in enumerate(TOKEN_KINDS):
        for column, value in enumerate(TOKENS):
            at = complex(column - (len(TOKENS) - 1) / 2, row - 0.5) * TOKEN_STEP_MM
            shapes += placed(token(kind, value, job.kit.brush), at)
    return shapes
