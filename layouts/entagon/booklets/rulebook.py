"""The rules of Entagon in our words, in the order of play. They suit a deck of any size."""

from __future__ import annotations

from collections.abc import Callable

from ....generator.entagon.rules import REMOVAL_COST, Rules
from ....print import Page
from ....print.page import placed
from ...flow import (
    STEP_INDENT,
    WIDTH,
    beside,
    column_width,
    columns,
    flow,
    grid,
    heading,
    masthead,
    numbered,
    prose,
    room,
    set_for,
    stack,
)
from ...i18n import tr
from ...style import BODY, SMALL, SOFT_INK, SUBHEADING, Sheet
from ...typeset import Block
from ..art.action_icons import action_icon
from ..art.brush import Brush
from ..art.track import TRACK_SIZE, track
from ..art.turn_strip import ACTION_NAMES, turn_strip
from ..kit import Kit
from . import play_pictures as pictures
from . import rulebook_boxes as boxes
from .rulebook_example import example
from .rulebook_pictures import Diagrams
from .tip_pictures import placing_pictures, removal_pictures

PICTURE_LEFT_MM = 104  # of a picture beside text
BESIDE_PICTURE_MM = 98  # the width of that text
OPENING_PICTURE_LEFT_MM = 112
SIGN_MM = 11  # before the heading of an action
TURN_SIGN_MM = 28
EFFECT_MM = 56  # the height of a picture of what a move does
BREATH = Block([], 2)  # before a heading with a sign, which has no room above it


def rulebook_pages(sheet: Sheet, kit: Kit) -> list[Page]:
    """The kit's rules, questions and an example, in its ink."""
    brush, rules = kit.brush, kit.rule_set
    with set_for(sheet):
        blocks = [
            *_introduction(sheet, kit),
            *_pieces(brush),
            _set_up(brush),
            _turn(brush, rules),
            BREATH,
            *_place(brush),
            *_move(brush),
            *_remove(brush, rules),
            BREATH,
            _draw(brush, rules),
            *_on_one_page([*_ending(brush, rules), *boxes.questions(rules)], sheet),
            *_on_one_page(example(kit), sheet),
        ]
        return flow(blocks, sheet, tr("Entagon rules"))


def _on_one_page(blocks: list[Block], sheet: Sheet) -> list[Block]:
    """Together if a page holds them. Otherwise pages break between them, and not in a picture."""
    whole = stack(*blocks)
    return [whole] if whole.height <= room(sheet) else blocks


def _introduction(sheet: Sheet, kit: Kit) -> list[Block]:
    which = tr("With house rules") if kit.rule_set.has_steps else tr("The designers' rules")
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
    width = OPENING_PICTURE_LEFT_MM - 4
    words = stack(
        prose(aim, width=width, size=1.25 * BODY),
        prose(credit, width=width, size=SMALL, colour=SOFT_INK),
    )
    head = masthead("Entagon", which, sheet)
    rise = 0 if sheet.title else head.height  # a user's title stands in that corner
    size = WIDTH - OPENING_PICTURE_LEFT_MM, words.height + rise
    galaxy = Block(placed(pictures.universe_picture(kit.brush, *size).shapes, -1j * rise), 0)
    return [
        stack(head, beside(words, galaxy, OPENING_PICTURE_LEFT_MM)),
        *([boxes.magnet_warning(kit.brush)] if kit.has_magnets else []),
    ]


def _pieces(brush: Brush) -> list[Block]:
    diagrams = Diagrams(brush)
    first, *rows = diagrams.kinds()
    return [stack(heading(tr("The pieces")), first), *rows, diagrams.tokens()]


def _set_up(brush: Brush) -> Block:
    cards = tr(
        "Take one card for each player, from Player 1 up, and deal them at random unless they "
        "have names.† Sit clockwise in their order, and take the ship on your card."
    )
    galaxy = tr(
        "Player 1 folds the four *starting gons,* with a star in each corner, into a *pyramid:* "
        "faces out, in any order. This is the first galaxy."
    )
    hands = tr(
        "Shuffle the other gons into a face-down *stack,* or use a bag as the stack. Everyone "
        "draws two, and keeps this *hand* hidden."
    )
    ships = tr(
        "Only now do the ships land.† Player 2 puts Player 1's ship on a *free* gon, one without "
        "a ship. Go on round the table: each puts down the ship of the player before them. "
        "Landing yields nothing."
    )
    bank = tr(
        "The tokens are the *bank,* and you begin with none. Keep those that you gain where all "
        "can see them,† and change five ones for a 5 whenever you can."
    )
    beside_picture, below = (cards, galaxy, hands), (ships, bank)
    narrow, wide = BESIDE_PICTURE_MM - STEP_INDENT, WIDTH - STEP_INDENT
    upper = [numbered(n, prose(text, width=narrow)) for n, text in enumerate(beside_picture, 1)]
    lower = [numbered(n, prose(text, width=wide)) for n, text in enumerate(below, len(upper) + 1)]
    folding = beside(stack(*upper), pictures.set_up_picture(brush), PICTURE_LEFT_MM)
    return stack(heading(tr("Set-up")), folding, *lower)


def _turn(brush: Brush, rules: Rules) -> Block:
    order = prose(tr("Player 1 begins, and play goes clockwise. A *round* is one turn for each."))
    strip = turn_strip(rules, brush, WIDTH, TURN_SIGN_MM, 1.15 * SUBHEADING)
    opening = stack(heading(tr("Your turn")), order, strip)
    if not rules.has_steps:
        one = tr(
            "On your turn do just *one* of these four things. With three gons in hand, you "
            "*must place.*"
        )
        return stack(opening, prose(one))
    steps = tr(
        "A turn has three steps, in this order. *First place* two gons: you may if you hold two, "
        "and must if you hold three. *Then move or remove:* you must do one of them, and a move "
        "may end with removing one pair. *Last, draw* one gon."
    )
    why = tr("Why: with the designers' one action in a turn, whoever never draws wins.")
    return stack(opening, boxes.house_rule(1, steps, why))


def _action_heading(action: str, brush: Brush) -> Block:
    indent = SIGN_MM + 2
    name = heading(tr(ACTION_NAMES[action]), WIDTH - indent)
    sign = action_icon(action, SIGN_MM * (0.5 + 0.5j), SIGN_MM, brush)
    return Block([sign, *placed(name.shapes, indent + 1j)], max(SIGN_MM, name.height + 1))


def _place(brush: Brush) -> list[Block]:
    place = tr(
        "Add any two gons from your hand to any galaxy, each turned as you like. It costs "
        "nothing, and your ship needn't be near. You may lift any gon, and a ship on it stays "
        "on it."
    )
    new_galaxy = tr(
        "If one of your two gons is a *warp gate,* they start a new galaxy instead. Join them "
        "back to back on all three sides. This is a *flat galaxy:* its two gons neighbour each "
        "other, and it grows like any other."
    )
    first, *rows = placing_pictures(brush)
    flat = pictures.flat_galaxy_picture(brush, height=36)
    return [
        stack(_action_heading("place", brush), prose(place), first),
        *rows,
        beside(prose(new_galaxy, width=BESIDE_PICTURE_MM), flat, PICTURE_LEFT_MM),
    ]


def _move(brush: Brush) -> list[Block]:
    step = tr(
        "*One step.* Move your ship to a *neighbour,* a gon that shares a side with yours. It "
        "costs nothing. Only the gon where you arrive has an effect."
    )
    jump = tr(
        "*Warp gates* all neighbour each other. If your ship is on one, its step may be a jump "
        "to any other. That is the only way to another galaxy."
    )
    mine = tr(
        "*On a field, mine.* Take 1 raw material for each side where this gon's belt meets a "
        "neighbour's.† A belt that meets none yields nothing. A field never runs out."
    )
    convert = tr(
        "*On a station, convert.* All your raw material becomes as much energy. Stations and "
        "fields belong to nobody."
    )
    clash = tr(
        "*On another ship, clash.* Its owner puts your ship on a free gon one or two steps from "
        "there, and you then do the same to theirs. The steps may lead over other ships.† Neither "
        "ship mines or converts, there or where it is put."
    )
    width = column_width(2)

    def shown(picture: Callable[[Brush, float, float], Block], text: str) -> Block:
        return stack(picture(brush, width, EFFECT_MM), prose(text, width=width))

    cells = [
        shown(pictures.moving_picture, step),
        shown(pictures.jump_picture, jump),
        shown(pictures.mining_picture, mine),
        shown(pictures.converting_picture, convert),
    ]
    first, second = grid(cells, 2)
    clashing = pictures.clash_picture(brush, WIDTH, EFFECT_MM)
    return [stack(_action_heading("move", brush), first), second, stack(clashing, prose(clash))]


def _remove(brush: Brush, rules: Rules) -> list[Block]:
    remove = tr(
        "This is how you score. Pay *2 energy,* take a *pair* of gons from any galaxy, and lay "
        "them face up in your score pile. Your ship needn't be near. The pair must come from a "
        "*tip,* a corner where just three gons meet.† A pyramid becomes a flat galaxy, and a flat "
        "galaxy is taken whole, as one pair."
    )
    if rules.raw_cost:
        how_many = tr(
            "*After a move, you may take only one pair. In place of a move,* take as many as you "
            "like and can pay for."
        )
    else:
        how_many = tr("Repeat as long as you like and can pay.")
    ships = tr(
        "*A ship on a removed gon* goes to a gon that was its neighbour, of its owner's choice. "
        "Unlike a ship that a clash has shifted, it mines, converts or clashes there at once, as "
        "after a move. A ship on the third gon stays on it."
    )
    if rules.protects_only_last_station:
        order = tr(
            "*What must stay.* You may take a warp gate only from a flat galaxy. Any gon may be "
            "the third, which closes the hole."
        )
    else:
        order = tr(
            "*What must stay.* You may take a warp gate only from a flat galaxy, and a station "
            "only when its galaxy has nothing but stations and gates, or is flat. Any gon may be "
            "the third, which closes the hole."
        )
    half = column_width(2)
    first, *rows = removal_pictures(brush, REMOVAL_COST)
    return [
        stack(_action_heading("remove", brush), prose(remove, how_many), first),
        *rows,
        columns(prose(ships, width=half), prose(order, width=half)),
        *_house_rules_on_removing(rules),
    ]


def _house_rules_on_removing(rules: Rules) -> list[Block]:
    found = []
    if rules.raw_cost:
        rule = tr(
            "*After your move, you may remove one pair,* anywhere, even if you clashed. Pay 2 "
            "energy. Only if you haven't that much, pay *{raw} raw material* instead, and never "
            "a mix. To take several pairs, remove in place of moving, and pay in energy alone.",
            raw=rules.raw_cost,
        )
        why = tr("Why: otherwise a blocked station shuts a player out.")
        found.append(boxes.house_rule(2, rule, why))
    if rules.protects_only_last_station:
        rule = tr(
            "*You may take stations, as long as their galaxy keeps one.* So a pair can't take its "
            "last station, nor its last two together. Only a flat galaxy goes whole, stations and "
            "all."
        )
        why = tr("Why: the designers keep all stations to the last, and most galaxies get stuck.")
        found.append(boxes.house_rule(3, rule, why))
    return found


def _draw(brush: Brush, rules: Rules) -> Block:
    draw = tr(
        "Take one gon from the stack, unseen, while it lasts. That ends your turn. If you now hold "
        "three, you *must place* on your next turn, not at once."
    )
    always = [tr("You can't decline to draw.")] if rules.has_steps else []
    return stack(_action_heading("draw", brush), prose(" ".join((draw, *always))))


def _ending(brush: Brush, rules: Rules) -> list[Block]:
    title = heading(tr("The end"))
    scoring = tr(
        "*Count your points.* Each gon in your score pile counts 1, and one with *toothed edges* "
        "counts 2. Tokens and gons in hand count nothing. *The most points win.* A tie goes to "
        "whoever has most tokens left, of both kinds, and then to the later player.†"
    )
    right = WIDTH - TRACK_SIZE.real
    score = beside(prose(scoring, width=BESIDE_PICTURE_MM), pictures.score_picture(brush), right)
    if rules.last_rounds is None:
        end = tr(
            "*The game ends* when the stack is empty, no asteroid field is left in play, and "
            "nobody has the 2 energy for a pair. It also ends when the stack is empty and no pair "
            "can be removed any more, because none may go or nobody can still earn the energy.†"
        )
        return [stack(title, prose(end)), score, boxes.weakness()]
    rule = tr(
        "*Once the stack is empty, finish the round, and play {rounds} more.* You still place, "
        "move and remove. The game ends sooner only if the last galaxy is taken.",
        rounds=rules.last_rounds,
    )
    why = tr("Why: otherwise one player can keep the game going for ever.")
    counting = tr(
        "*The track* counts these rounds. When the last gon is drawn, put the marker on the "
        "hourglass. Each time that Player 1 begins a turn, move it on: first to {rounds}, and "
        "so down. The round on 1 is the last, and everybody plays it. Then the marker "
        "reaches the star: the game is over.",
        rounds=rules.last_rounds,
    )
    picture = Block([track(rules.last_rounds, brush)], TRACK_SIZE.imag)
    countdown = beside(prose(counting, width=BESIDE_PICTURE_MM), picture, right)
    return [stack(title, boxes.house_rule(4, rule, why)), countdown, score]
