"""The rules of Entagon in our words. Each ruling has the name that the engine knows it by."""

from __future__ import annotations

from ....generator.entagon.play.rules import RULINGS
from ....print import Page
from ...flow import beside, column_width, columns, flow, heading, masthead, numbered, prose, stack
from ...style import SMALL, SOFT_INK, Sheet
from ..kit import Kit
from .rulebook_pictures import Diagrams

CREDIT = (
    "Entagon was made at Global Game Jam 2012 by Filip Pokorny and Ales Zvolanek, with support from Tomas Pokorny "
    "and Stefan Durmek. The wording and pictures are ours, and *† marks our rulings,* where their rules are silent "
    "or would stall."
)
OURS = {
    "deck": "The four starting gons are part of the deck, and a quarter of its empty and asteroid gons have red edges.",
    "belts": "You mine 1 raw material, and 1 more for each side where this gon's belt meets a neighbour's.",
    "stations": "You convert on the station's own gon. If it has a belt, mine first.",
    "clash": "Mine and convert before the clash; being put down yields nothing. Of several ships, you clash with the "
    "next in turn.",
    "crowd": "Without two free gons in reach there is no clash, and the ships share the gon.",
    "collisions": "The new gons may not pass through the galaxy.",
    "pairs": "Gons go in pairs only.",
    "tips": "The pair and the third gon must meet at a tip where no others do. A flat galaxy is taken whole.",
    "last ordinary": "The last ordinary gon may go together with a station.",
    "stuck galaxy": "If no pair in a galaxy may go, its stations count as ordinary for one removal.",
    "gates": "If no neighbour is left, it goes to any warp gate.",
    "last galaxy": "The last galaxy can't be taken until the stack is empty. Taking it ends the game.",
    "last gons": "Whoever holds two gons must place them on their turn, and the game doesn't end before.",
    "blockade": "Ships no longer clash on warp gates, so that nobody can block the way for ever.",
    "paying": "A single energy buys nothing, and counts as none.",
    "no station": "With no station left in play, the asteroid fields no longer count.",
    "ties": (
        "In a tie, the most tokens left wins, raw material and energy together. If that is equal too, share the win."
    ),
}


def rulebook_pages(sheet: Sheet, kit: Kit) -> list[Page]:
    ours = {name: f"{OURS[name]}†" for name in RULINGS}
    pictures, half = Diagrams(kit.brush), column_width(2)
    set_up = (
        "The first player folds the four *starting gons,* marked with gold stars, into a tetrahedron in any order. "
        f"This is the first galaxy. {ours['deck']}",
        "Going clockwise from the first player's left, each player puts the ship of the player to their *right* on a "
        "free gon.",
        "Shuffle the other gons into a face-down *stack.* Everyone draws two, and keeps them hidden. The tokens are "
        "the bank; change five ones for a 5 whenever you can.",
    )
    moving = prose(
        "Move your ship to a gon that shares a side with yours, or from one warp gate to any other.",
        f"*Asteroid field.* {ours['belts']}",
        f"*Station.* All your raw material becomes as much energy. {ours['stations']}",
        "*Another ship: a clash.* Its owner puts your ship on a free gon one or two steps away, and you then do the "
        f"same to theirs. {ours['clash']} {ours['crowd']}",
        width=102,
    )
    new_galaxy = prose(
        "If one of your two gons is a *warp gate,* they found a new galaxy instead. Join them back to back on all "
        "three sides. This is a *flat galaxy:* its two gons neighbour each other, and it grows like any other.",
        width=98,
    )
    removing = columns(
        prose(
            "*The order.* Stations may go only when their galaxy has nothing left but stations and its warp gate. All "
            f"other gons are *ordinary.* A warp gate goes last, with its whole galaxy. {ours['last ordinary']} "
            f"{ours['stuck galaxy']}",
            width=half,
        ),
        prose(
            "*A ship on a removed gon* goes to a neighbouring gon of its owner's choice, for free and with all the "
            f"effects of a move. {ours['gates']}",
            ours["last galaxy"],
            width=half,
        ),
    )
    ending = prose(
        f"*Once the stack is empty,* two things change. {ours['last gons']} {ours['blockade']}",
        "*The game ends* when the stack is empty, no asteroid field is left in play, and nobody has energy. "
        f"{ours['paying']} {ours['no station']}",
        "Each gon that you removed scores 1, and one with *red edges* scores 2. The highest score wins. "
        f"{ours['ties']}",
    )
    blocks = [
        masthead("Entagon", "Rules · 2 to 4 players · 20 to 60 minutes", sheet),
        prose(
            "Together you grow a universe of triangles, called *gons,* that join into solids, called *galaxies.* You "
            "mine it for raw material, turn that into energy, and spend the energy to take the universe apart. "
            "*Whoever takes most of it wins.*"
        ),
        prose(CREDIT, size=SMALL, colour=SOFT_INK),
        pictures.kinds(),
        stack(
            heading("Set-up"),
            beside(
                stack(*(numbered(n, prose(t, width=94)) for n, t in enumerate(set_up, 1))),
                pictures.set_up(),
                104,
            ),
        ),
        stack(
            heading("Your turn"),
            prose(
                "Play goes to the left. On your turn do *one* of four things: draw, move, place or remove."
            ),
        ),
        stack(
            heading("Draw"),
            prose(
                "Take the top gon of the stack, while it lasts. If you now hold three, you *must place* on your "
                "next turn."
            ),
        ),
        stack(heading("Move"), beside(moving, pictures.mining(), 106)),
        stack(
            heading("Place"),
            prose(
                f"Add two gons from your hand to any galaxy. A ship on the lifted gon stays on it. {ours['collisions']}"
            ),
            pictures.placing(),
        ),
        beside(new_galaxy, pictures.flat_galaxy(), 104),
        stack(
            heading("Remove"),
            prose(
                "Pay *2 energy,* take two neighbouring gons from any galaxy, and keep them. Repeat as long as you like "
                f"and can pay. {ours['pairs']} {ours['tips']} A tetrahedron that loses two gons becomes a flat galaxy."
            ),
            pictures.placing(backwards=True),
        ),
        removing,
        stack(heading("The end"), ending),
    ]
    return flow(blocks, sheet, "Entagon rules")
