"""The rules of Entagon in our words."""

from __future__ import annotations

from ....generator.entagon import Deck
from ....generator.entagon.rules import REMOVAL_COST, Rules
from ....print import Page
from ...flow import (
    beside,
    column_width,
    columns,
    flow,
    heading,
    masthead,
    numbered,
    prose,
    set_for,
    stack,
)
from ...i18n import dotted, tr, tr_plural
from ...style import SMALL, SOFT_INK, Sheet
from ...typeset import Block
from ..art.brush import Brush
from ..kit import Kit
from . import rulebook_boxes as boxes
from .play_pictures import (
    clash_picture,
    flat_galaxy_picture,
    jump_picture,
    mining_picture,
    set_up_picture,
)
from .rulebook_example import example
from .rulebook_pictures import Diagrams
from .tip_pictures import placing_pictures, removal_pictures

PICTURE_LEFT_MM = 104  # of a picture beside text
CLASH_LEFT_MM = 76


def rulebook_pages(deck: Deck, sheet: Sheet, kit: Kit) -> list[Page]:
    """The designers' rules, a box of ours, an example and questions, in the kit's ink."""
    with set_for(sheet):
        return flow(_blocks(deck, sheet, kit), sheet, tr("Entagon rules"))


def _blocks(deck: Deck, sheet: Sheet, kit: Kit) -> list[Block]:
    pictures = Diagrams(kit.brush)
    rules = kit.rule_set
    return [
        *_introduction(deck, sheet, rules),
        *([boxes.magnet_warning(kit.brush)] if kit.has_magnets else []),
        *pictures.kinds(deck),
        *_belts_on_others(deck),
        pictures.tokens(),
        _set_up(kit.brush),
        _turn(rules),
        *_move(kit.brush),
        *_place(kit.brush),
        *_remove(kit.brush, rules),
        _ending(rules),
        boxes.weakness() if rules.last_rounds is None else boxes.house_rules(deck, rules),
        *example(kit),
        *boxes.questions(),
    ]


def _introduction(deck: Deck, sheet: Sheet, rules: Rules) -> list[Block]:
    players = tr_plural("{count} player", "{count} players", deck.players)
    gons = tr_plural("{count} gon", "{count} gons", len(deck.gons))
    which = tr("The designers' rules") if rules.last_rounds is None else tr("With house rules")
    aim = tr(
        "Together you grow a universe of triangles, called *gons,* that join into solids, called "
        "*galaxies.* You mine it for raw material, turn that into energy, and spend the energy to "
        "take the universe apart. *The gons that you take are your points.*"
    )
    credit = tr(
        "Entagon was made at Global Game Jam 2012 by Filip Pokorny and Ales Zvolanek, with "
        "support from Tomas Pokorny and Stefan Durmek. The wording, the pictures and the mix of "
        "this deck are ours, and *† marks our readings,* where their rules are silent."
    )
    return [
        masthead("Entagon", dotted(which, players, gons), sheet),
        prose(aim),
        prose(credit, size=SMALL, colour=SOFT_INK),
    ]


def _belts_on_others(deck: Deck) -> list[Block]:
    count = sum(bool(gon.asteroid_sides) for gon in deck.gons) - deck.count("asteroids")
    text = tr_plural(
        "{count} station or gate carries a belt as well.",
        "{count} stations or gates carry a belt as well.",
        count,
    )
    return [prose(text, size=SMALL)] if count else []


def _set_up(brush: Brush) -> Block:
    cards = tr("Use one card for each player, from Player 1 up.")
    galaxy = tr(
        "Deal the cards at random, unless they have names.† Sit clockwise in their order, and take "
        "the ship on your card. Player 1 folds the four "
        "*starting gons,* with the stars, into a pyramid. This is the first galaxy."
    )
    ships = tr(
        "Player 2 puts Player 1's ship on a *free* gon, one without a ship. Go on round the "
        "table: each puts down the ship of the player before them."
    )
    hands = tr(
        "Shuffle the other gons into a face-down *stack.* Everyone draws two, and keeps them "
        "hidden. The tokens are the bank; change five ones for a 5 whenever you can."
    )
    texts = (f"{cards} {galaxy}", ships, hands)
    steps = [numbered(number, prose(text, width=94)) for number, text in enumerate(texts, 1)]
    return stack(
        heading(tr("Set-up")), beside(stack(*steps), set_up_picture(brush), PICTURE_LEFT_MM)
    )


def _turn(rules: Rules) -> Block:
    turn = [
        tr(
            "Player 1 begins, and play goes to the left. On your turn do *one* of four "
            "things: draw, move, place or remove."
        )
    ]
    if rules.draws_after_turn:
        turn.append(tr("If you moved or removed, you then draw one gon: see house rule 1."))
    draw = tr(
        "Take the top gon of the stack, while it lasts. If you now hold three, you *must place* "
        "on your next turn."
    )
    return stack(heading(tr("Your turn")), prose(" ".join(turn)), heading(tr("Draw")), prose(draw))


def _move(brush: Brush) -> list[Block]:
    text = prose(
        tr(
            "Move your ship to a gon that shares a side with yours, or from one warp gate to any "
            "other. What happens depends on what is there:"
        ),
        tr(
            "*Asteroid field.* Mine 1 raw material for each side where this gon's belt meets a "
            "neighbour's.† A belt that meets none yields nothing."
        ),
        tr("*Station.* All your raw material becomes as much energy."),
        tr(
            "*Another ship: a clash,* and nothing else. Its owner puts your ship on a free gon one "
            "or two steps from there, and you then do the same to theirs. Being put down "
            "yields nothing."
        ),
        width=102,
    )
    mining = beside(text, mining_picture(brush), PICTURE_LEFT_MM + 2)
    others = beside(jump_picture(brush), clash_picture(brush, height=38), CLASH_LEFT_MM)
    return [stack(heading(tr("Move")), mining), others]


def _place(brush: Brush) -> list[Block]:
    place = tr(
        "Add two gons from your hand to any galaxy, each turned as you like. A ship on the lifted "
        "gon stays on it."
    )
    new_galaxy = tr(
        "If one of your two gons is a *warp gate,* they start a new galaxy instead. Join them "
        "back to back on all three sides. This is a *flat galaxy:* its two gons neighbour each "
        "other, and it grows like any other."
    )
    first, *rows = placing_pictures(brush)
    return [
        stack(heading(tr("Place")), prose(place), first),
        *rows,
        beside(prose(new_galaxy, width=98), flat_galaxy_picture(brush), PICTURE_LEFT_MM),
    ]


def _remove(brush: Brush, rules: Rules) -> list[Block]:
    remove = tr(
        "Pay *2 energy,* take two gons that share a side from any galaxy, and lay them in your "
        "score pile. Repeat as long as you like and can pay. The pair must come from a *tip,* a "
        "corner where just three gons meet.† A pyramid becomes a flat galaxy, and a flat galaxy "
        "is taken whole."
    )
    if rules.protects_only_last_station:
        order = tr(
            "*What must stay.* You may take a warp gate only from a flat galaxy. The same goes for "
            "the only station in a galaxy: see house rule 3."
        )
    else:
        order = tr(
            "*What must stay.* You may take a warp gate only from a flat galaxy, and a station "
            "only when its galaxy has nothing but stations and gates."
        )
    ships = tr(
        "*A ship on a removed gon* goes to a neighbouring gon of its owner's choice, for free and "
        "with all the effects of a move: it mines, converts or clashes."
    )
    half = column_width(2)
    details = columns(prose(order, width=half), prose(ships, width=half))
    first, *rows = removal_pictures(brush, REMOVAL_COST)
    return [stack(heading(tr("Remove")), prose(remove), first), *rows, details]


def _ending(rules: Rules) -> Block:
    if rules.last_rounds is None:
        end = tr(
            "*The game ends* when the stack is empty, no asteroid field is left in play, and "
            "nobody has the 2 energy for a pair. It also ends when the stack is empty and no pair "
            "can be removed any more, because none may go or nobody can still earn the energy.†"
        )
    else:
        end = tr("*The game ends* some rounds after the stack is empty: see house rule 2.")
    scoring = [tr("Each gon in your score pile counts 1, and one with *red edges* counts 2.")]
    if rules.head_starts:
        scoring.append(tr("Add the points of house rule 4."))
    scoring.append(tr("The highest score wins."))
    return stack(heading(tr("The end")), prose(end, " ".join(scoring)))
