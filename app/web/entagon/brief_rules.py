"""The rules for the screen: those sentences of the printed rulebook that a player needs there."""

from __future__ import annotations

from typing import Any

from ....generator.entagon.rules import Rules
from ....layouts.i18n import tr


def brief_rules(rules: Rules) -> list[dict[str, Any]]:
    """Sections of paragraphs. A paragraph is a list of runs, of which every second is bold."""
    sections = {
        tr("Entagon rules"): _aim(),
        tr("Your turn"): _turn(rules),
        tr("Place"): _place(),
        tr("Move"): _move(),
        tr("Remove"): _remove(rules),
        tr("The end"): _end(rules),
    }
    return [
        {"title": title, "paragraphs": [text.replace("†", "").split("*") for text in texts]}
        for title, texts in sections.items()
    ]


def _aim() -> list[str]:
    aim = tr(
        "Together you grow a universe of triangles, called *gons,* that join into solids, called "
        "*galaxies.* You mine it for raw material, turn that into energy, and spend the energy to "
        "take the universe apart. *The gons that you take are your points.*"
    )
    return [aim]


def _turn(rules: Rules) -> list[str]:
    if rules.has_steps:
        steps = tr(
            "A turn has three steps, in this order. *First place* two gons: you may if you hold "
            "two, and must if you hold three. *Then move or remove:* you must do one of them, and "
            "a move may end with removing one pair. *Last, draw* one gon."
        )
        return [steps]
    one = tr(
        "On your turn do just *one* of these four things. With three gons in hand, you "
        "*must place.*"
    )
    return [one, " · ".join((tr("Place"), tr("Move"), tr("Remove"), tr("Draw")))]


def _place() -> list[str]:
    return [
        tr(
            "Add any two gons from your hand to any galaxy, each turned as you like. It costs "
            "nothing, and your ship needn't be near. You may lift any gon, and a ship on it stays "
            "on it."
        ),
        tr(
            "If one of your two gons is a *warp gate,* they start a new galaxy instead. Join them "
            "back to back on all three sides. This is a *flat galaxy:* its two gons neighbour each "
            "other, and it grows like any other."
        ),
    ]


def _move() -> list[str]:
    return [
        tr(
            "*One step.* Move your ship to a *neighbour,* a gon that shares a side with yours. It "
            "costs nothing. Only the gon where you arrive has an effect."
        ),
        tr(
            "*Warp gates* all neighbour each other. If your ship is on one, its step may be a jump "
            "to any other. That is the only way to another galaxy."
        ),
        tr(
            "*On a field, mine.* Take 1 raw material for each side where this gon's belt meets a "
            "neighbour's.† A belt that meets none yields nothing. A field never runs out."
        ),
        tr(
            "*On a station, convert.* All your raw material becomes as much energy. Stations and "
            "fields belong to nobody."
        ),
        tr(
            "*On another ship, clash.* Its owner puts your ship on a free gon one or two steps "
            "from there, and you then do the same to theirs. The steps may lead over other ships.† "
            "Neither ship mines or converts, there or where it is put."
        ),
    ]


def _remove(rules: Rules) -> list[str]:
    remove = tr(
        "This is how you score. Pay *2 energy,* take a *pair* of gons from any galaxy, and lay "
        "them face up in your score pile. Your ship needn't be near. The pair must come from a "
        "*tip,* a corner where just three gons meet.† A pyramid becomes a flat galaxy, and a flat "
        "galaxy is taken whole, as one pair."
    )
    how_many = tr("Repeat as long as you like and can pay.")
    if rules.raw_cost:
        how_many = tr(
            "*After your move, you may remove one pair,* anywhere, even if you clashed. Pay 2 "
            "energy. Only if you haven't that much, pay *{raw} raw material* instead, and never "
            "a mix. To take several pairs, remove in place of moving, and pay in energy alone.",
            raw=rules.raw_cost,
        )
    ships = tr(
        "*A ship on a removed gon* goes to a gon that was its neighbour, of its owner's choice. "
        "Unlike a ship that a clash has shifted, it mines, converts or clashes there at once, as "
        "after a move. A ship on the third gon stays on it."
    )
    last = tr("*May the last galaxy go?* Only once the stack is empty. That ends the game.")
    return [remove, how_many, *_what_stays(rules), ships, last]


def _what_stays(rules: Rules) -> list[str]:
    if not rules.protects_only_last_station:
        order = tr(
            "*What must stay.* You may take a warp gate only from a flat galaxy, and a station "
            "only when its galaxy has nothing but stations and gates, or is flat. Any gon may be "
            "the third, which closes the hole."
        )
        return [order]
    return [
        tr(
            "*What must stay.* You may take a warp gate only from a flat galaxy. Any gon may be "
            "the third, which closes the hole."
        ),
        tr(
            "*You may take stations, as long as their galaxy keeps one.* So a pair can't take its "
            "last station, nor its last two together. Only a flat galaxy goes whole, stations and "
            "all."
        ),
    ]


def _end(rules: Rules) -> list[str]:
    if rules.last_rounds is None:
        end = tr(
            "*The game ends* when the stack is empty, no asteroid field is left in play, and "
            "nobody has the 2 energy for a pair. It also ends when the stack is empty and no pair "
            "can be removed any more, because none may go or nobody can still earn the energy.†"
        )
    else:
        end = tr(
            "*Once the stack is empty, finish the round, and play {rounds} more.* You still place, "
            "move and remove. The game ends sooner only if the last galaxy is taken.",
            rounds=rules.last_rounds,
        )
    scoring = tr(
        "*Count your points.* Each gon in your score pile counts 1, and one with *toothed edges* "
        "counts 2. Tokens and gons in hand count nothing. *The most points win.* A tie goes to "
        "whoever has most tokens left, of both kinds, and then to the later player.†"
    )
    return [end, scoring]
