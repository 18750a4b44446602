"""The rules of Entagon in our words. Each ruling has the name that the engine knows it by."""

from __future__ import annotations

from ....print import Page
from ...flow import beside, column_width, columns, flow, heading, masthead, numbered, prose, stack
from ...style import SMALL, SOFT_INK, Sheet
from ...typeset import Block
from ...words import dotted, tr, translatable
from ..kit import Kit
from .rulebook_pictures import Diagrams

PICTURE_LEFT_MM = 104  # of a picture beside text

OURS = {
    "deck": translatable(
        "The four starting gons are part of the deck, and a quarter of its empty and asteroid "
        "gons have red edges."
    ),
    "belts": translatable(
        "You mine 1 raw material, and 1 more for each side where this gon's belt meets a "
        "neighbour's."
    ),
    "stations": translatable("You convert on the station's own gon. If it has a belt, mine first."),
    "clash": translatable(
        "Mine and convert before the clash; being put down yields nothing. Of several ships, you "
        "clash with the next in turn."
    ),
    "crowd": translatable(
        "Without two free gons in reach there is no clash, and the ships share the gon."
    ),
    "collisions": translatable("The new gons may not pass through the galaxy."),
    "pairs": translatable("Gons go in pairs only."),
    "tips": translatable(
        "The pair and the third gon must meet at a tip where no others do. A flat galaxy is taken "
        "whole."
    ),
    "last ordinary": translatable("The last ordinary gon may go together with a station."),
    "stuck galaxy": translatable(
        "If no pair in a galaxy may go, its stations count as ordinary for one removal."
    ),
    "gates": translatable("If no neighbour is left, it goes to any warp gate."),
    "last galaxy": translatable(
        "The last galaxy can't be taken until the stack is empty. Taking it ends the game."
    ),
    "last gons": translatable(
        "Whoever holds two gons must place them on their turn, and the game doesn't end before."
    ),
    "blockade": translatable(
        "Ships no longer clash on warp gates, so that nobody can block the way for ever."
    ),
    "paying": translatable("A single energy buys nothing, and counts as none."),
    "no station": translatable(
        "With no station left in play, the asteroid fields no longer count."
    ),
    "ties": translatable(
        "In a tie, the most tokens left wins, raw material and energy together. If that is equal "
        "too, share the win."
    ),
}


def rulebook_pages(sheet: Sheet, kit: Kit) -> list[Page]:
    """The rules, which are the same for every deck, with pictures in the kit's ink."""
    pictures = Diagrams(kit.brush)
    blocks = [
        *_introduction(sheet),
        pictures.kinds(),
        _set_up(pictures),
        *_turn_and_draw(),
        _move(pictures),
        *_place(pictures),
        *_remove(pictures),
        _ending(),
    ]
    return flow(blocks, sheet, tr("Entagon rules"))


def _ruling(name: str) -> str:
    """One of our rulings, with the dagger that marks it as ours."""
    return tr("{ruling}†", ruling=tr(OURS[name]))


def _with_rulings(sentences: str, *names: str) -> str:
    return " ".join((sentences, *map(_ruling, names)))


def _introduction(sheet: Sheet) -> list[Block]:
    facts = dotted(tr("Rules"), tr("2 to 4 players"), tr("20 to 60 minutes"))
    aim = tr(
        "Together you grow a universe of triangles, called *gons,* that join into solids, called "
        "*galaxies.* You mine it for raw material, turn that into energy, and spend the energy to "
        "take the universe apart. *Whoever takes most of it wins.*"
    )
    credit = tr(
        "Entagon was made at Global Game Jam 2012 by Filip Pokorny and Ales Zvolanek, with "
        "support from Tomas Pokorny and Stefan Durmek. The wording and pictures are ours, and *† "
        "marks our rulings,* where their rules are silent or would stall."
    )
    return [
        masthead("Entagon", facts, sheet),
        prose(aim),
        prose(credit, size=SMALL, colour=SOFT_INK),
    ]


def _set_up(pictures: Diagrams) -> Block:
    galaxy = tr(
        "The first player folds the four *starting gons,* marked with gold stars, into a "
        "tetrahedron in any order. This is the first galaxy."
    )
    ships = tr(
        "Going clockwise from the first player's left, each player puts the ship of the player to "
        "their *right* on a free gon."
    )
    hands = tr(
        "Shuffle the other gons into a face-down *stack.* Everyone draws two, and keeps them "
        "hidden. The tokens are the bank; change five ones for a 5 whenever you can."
    )
    texts = (_with_rulings(galaxy, "deck"), ships, hands)
    steps = [numbered(number, prose(text, width=94)) for number, text in enumerate(texts, 1)]
    return stack(heading(tr("Set-up")), beside(stack(*steps), pictures.set_up(), PICTURE_LEFT_MM))


def _turn_and_draw() -> list[Block]:
    turn = tr(
        "Play goes to the left. On your turn do *one* of four things: draw, move, place or remove."
    )
    draw = tr(
        "Take the top gon of the stack, while it lasts. If you now hold three, you *must place* "
        "on your next turn."
    )
    return [stack(heading(tr("Your turn")), prose(turn)), stack(heading(tr("Draw")), prose(draw))]


def _move(pictures: Diagrams) -> Block:
    move = tr(
        "Move your ship to a gon that shares a side with yours, or from one warp gate to any other."
    )
    station = tr("*Station.* All your raw material becomes as much energy.")
    clash = tr(
        "*Another ship: a clash.* Its owner puts your ship on a free gon one or two steps away, "
        "and you then do the same to theirs."
    )
    text = prose(
        move,
        _with_rulings(tr("*Asteroid field.*"), "belts"),
        _with_rulings(station, "stations"),
        _with_rulings(clash, "clash", "crowd"),
        width=102,
    )
    return stack(heading(tr("Move")), beside(text, pictures.mining(), PICTURE_LEFT_MM + 2))


def _place(pictures: Diagrams) -> list[Block]:
    place = tr("Add two gons from your hand to any galaxy. A ship on the lifted gon stays on it.")
    new_galaxy = tr(
        "If one of your two gons is a *warp gate,* they found a new galaxy instead. Join them "
        "back to back on all three sides. This is a *flat galaxy:* its two gons neighbour each "
        "other, and it grows like any other."
    )
    return [
        stack(heading(tr("Place")), prose(_with_rulings(place, "collisions")), pictures.placing()),
        beside(prose(new_galaxy, width=98), pictures.flat_galaxy(), PICTURE_LEFT_MM),
    ]


def _remove(pictures: Diagrams) -> list[Block]:
    remove = tr(
        "Pay *2 energy,* take two neighbouring gons from any galaxy, and keep them. Repeat as "
        "long as you like and can pay."
    )
    flattening = tr("A tetrahedron that loses two gons becomes a flat galaxy.")
    order = tr(
        "*The order.* Stations may go only when their galaxy has nothing left but stations and "
        "its warp gate. All other gons are *ordinary.* A warp gate goes last, with its whole "
        "galaxy."
    )
    ships = tr(
        "*A ship on a removed gon* goes to a neighbouring gon of its owner's choice, for free and "
        "with all the effects of a move."
    )
    text = " ".join((_with_rulings(remove, "pairs", "tips"), flattening))
    half = column_width(2)
    details = columns(
        prose(_with_rulings(order, "last ordinary", "stuck galaxy"), width=half),
        prose(_with_rulings(ships, "gates"), _ruling("last galaxy"), width=half),
    )
    return [stack(heading(tr("Remove")), prose(text), pictures.removal()), details]


def _ending() -> Block:
    empty_stack = tr("*Once the stack is empty,* two things change.")
    end = tr(
        "*The game ends* when the stack is empty, no asteroid field is left in play, and nobody "
        "has energy."
    )
    scoring = tr(
        "Each gon that you removed scores 1, and one with *red edges* scores 2. The highest score "
        "wins."
    )
    text = prose(
        _with_rulings(empty_stack, "last gons", "blockade"),
        _with_rulings(end, "paying", "no station"),
        _with_rulings(scoring, "ties"),
    )
    return stack(heading(tr("The end")), text)
