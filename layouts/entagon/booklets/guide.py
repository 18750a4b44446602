"""The cover, the contents and the build guide, written for the very kit that they come with."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count

from ....generator.entagon.builds.method import LEAST_BOND_NEWTONS, LEAST_HOLD, Method
from ....print import Page
from ....print.shapes import line, stroked
from ...flow import WIDTH, flow, heading, masthead, numbered, panel, prose, set_for, stack, table
from ...i18n import dotted, tr, tr_plural
from ...style import ALERT, RULE, SMALL, SOFT_INK, WHITE
from ...typeset import Block, smallest
from ..page_plan import CARD, PagePlan
from ..sheets.gons import template_page
from .contents import pieces, spare_ships, table_of_contents
from .cover import cover, printing_panel, rounded_time
from .materials import so_many_sheets
from .printed_shopping import printer_hours
from .shopping import shopping_list
from .steps import bands, closing, cutters, flaps, magnets, mounting, printed, sunk
from .steps.job import Job, step

AMOUNT_COLUMN_MM = 30
AMOUNT_COLUMN_EMS = 6.5  # at least
USUAL_PAGES = 4  # the cover, the contents, and two of steps


def guide_pages(job: Job, plan_for: Callable[[int], PagePlan]) -> list[Page]:
    """All that comes before the sheets. `plan_for` plans a kit whose guide has so many pages."""
    with set_for(job.sheet):
        steps = _numbered_steps(job)
        # The first pages give page numbers, which depend on how many of these pages there are.
        length = USUAL_PAGES if job.kit.has_cover else 1
        pages = _pages(job, steps, plan_for(length))
        if len(pages) < length:
            length = len(pages)
            pages = _pages(job, steps, plan_for(length))
        while len(pages) > length:
            length = len(pages)
            pages = _pages(job, steps, plan_for(length))
    pages += [job.sheet.page([])] * (length - len(pages))
    return pages


def template_pages(job: Job) -> list[Page]:
    """What follows the guide if the gons have marks to copy, and no printed backs."""
    has_marks = job.method.flap or job.method.card_discs
    is_needed = has_marks and not job.kit.backing.are_printed
    return [template_page(job.sheet, job.kit)] if is_needed else []


def _pages(job: Job, steps: list[Block], plan: PagePlan) -> list[Page]:
    sheet, name = job.sheet, tr("Entagon build guide")
    head = masthead(tr("Build guide"), _facts(job), sheet)
    warning = panel(_warning(job), ground=WHITE, edge=ALERT)
    if not job.kit.has_cover:
        printing = [printing_panel(job, plan)] if len(plan.parts) > 1 else []
        blocks = [head, _estimate(job), *printing, warning, _shopping(job, plan), *_other_kit(job)]
        return flow([*blocks, *steps], sheet, name, first=1)
    pages = flow(cover(job, plan), sheet, "Entagon", first=1)
    before = [masthead(tr("In this kit"), _facts(job), sheet), pieces(job)]
    after = [_shopping(job, plan), warning, *_other_kit(job)]
    first = len(pages) + 1
    contents: list[Page] = []
    for length in count(1):  # it says where the guide begins, which is where it ends itself
        blocks = [*before, table_of_contents(job, plan, first + length), *after]
        contents = flow(blocks, sheet, tr("Entagon contents"), first)
        if len(contents) <= length:
            break
    pages += contents
    return [*pages, *flow([head, _estimate(job), *steps], sheet, name, len(pages) + 1)]


def _numbered_steps(job: Job) -> list[Block]:
    rule = Block([stroked(RULE, 0.2, line(0, WIDTH))], 0)
    numbers = enumerate(_steps(job), 1)
    *steps, last = (stack(rule, numbered(place, each)) for place, each in numbers)
    return [*steps, stack(last, prose(_disclaimer(job), size=SMALL, colour=SOFT_INK))]


def _shopping(job: Job, plan: PagePlan) -> Block:
    purchases = [(tr("How much"), tr("What")), *shopping_list(job.deck, job.sheet, job.kit)]
    if for_box := set(plan.parts.get("box", ())) & set(plan.stocks.get(CARD, ())):
        sheets = so_many_sheets(len(for_box) // (2 if job.kit.duplex else 1))
        purchases.insert(-1, (sheets, tr("thin card for the box, and glue")))
    amounts = max(AMOUNT_COLUMN_MM, AMOUNT_COLUMN_EMS * smallest().prose)
    listed = stack(heading(tr("Shopping list")), table(purchases, (amounts, WIDTH - amounts)))
    if job.method.discs and job.kit.makes_tokens and spare_ships(job):
        note = tr("The spare ships need no magnet until you use them.")
        return stack(listed, prose(note, size=SMALL, colour=SOFT_INK), gap=1)
    return listed


def _other_kit(job: Job) -> list[Block]:
    """How a starter grows, or else that there is one."""
    after: list[Block] = []
    if command := job.suggestions.grow:
        title = tr("When you want more")
        in_browser = tr(
            "In the browser, open this PDF under *A saved board or deck,* and tick *Complete a "
            "starter kit* in *More options.*"
        )
        after = [] if job.sheet.labels else [prose(in_browser)]
        lead = tr(
            "The full game has {gons} gons. This makes just those that you lack. Your gons, "
            "tokens and ships all stay in use, and the rules are the same:",
            gons=len(job.deck.gons),
        )
    elif command := job.suggestions.starter:
        title = tr("A first game within the hour")
        lead = tr(
            "The starter kit needs only thin card, scissors and elastic bands. You can add the "
            "other gons later, made in the same way:"
        )
    else:
        return []
    return [job.offering(stack(heading(title), Block([], 0), gap=1), lead, command), *after]


def _steps(job: Job) -> list[Block]:
    method = job.method
    if method.plastic:
        return printed.printed_steps(job, method.plastic)
    if method.tab:
        return [
            *(bands.with_show_through_test(job, each) for each in _printing(job)),
            *cutters.recipe(job),
            *bands.tab_steps(job),
            closing.trial_step(job),
            *([bands.ship_step(job)] if job.kit.makes_tokens else []),
            *([] if job.kit.pick else [*bands.playing_steps(job), closing.crevice_step(job)]),
        ]
    return [
        *_printing(job),
        *cutters.recipe(job),
        *mounting.card_steps(job),
        *_joint_steps(job),
        *([mounting.face_step(job)] if job.kit.has_holes else []),
        closing.trial_step(job),
        *([closing.pieces_step(job)] if job.kit.makes_tokens else []),
        *([] if job.kit.pick else [closing.shuffling_step(job), closing.crevice_step(job)]),
    ]


def _printing(job: Job) -> list[Block]:
    """A laser's recipe says whether it needs a print, and Design Space makes its own."""
    machine = job.kit.machine
    return [] if machine.engraves or machine.takes_pictures else [mounting.printing(job)]


def _joint_steps(job: Job) -> list[Block]:
    method = job.method
    steps = []
    if method.sunk_discs and not job.kit.has_middle_layer:
        steps.append(sunk.punching_step(job))
    if method.discs:
        steps.append(magnets.pole_step(job))
    if method.flap and method.flap_discs:
        steps += flaps.disc_flap_steps(job, method.flap)
    elif method.flap:
        steps.append(flaps.bare_flap_step(job, method.flap))
    if method.sunk_discs:
        steps += sunk.sinking_steps(job)
    if method.discs:
        steps.append(magnets.centre_step(job))
    if method.dots:
        steps += flaps.dot_steps(job)
    return steps


def _facts(job: Job) -> str:
    deck = job.deck
    gons = tr_plural(
        "{count} gon of {side} mm",
        "{count} gons of {side} mm",
        job.kit.gons_to_make(deck),
        side=job.method.side,
    )
    return dotted("Entagon", gons, tr_plural("{count} player", "{count} players", deck.players))


def _estimate(job: Job) -> Block:
    amount, is_hours = rounded_time(job.minutes)
    sides = job.method.effort(job.kit.gons_to_make(job.deck)).joints
    if is_hours:
        text = tr(
            "*About {hours} hours of work, and {sides} sides to prepare,* three on each gon. "
            "The time is an estimate, for one person.",
            hours=amount,
            sides=sides,
        )
    else:
        text = tr(
            "*About {minutes} minutes of work, and {sides} sides to prepare,* three on each gon. "
            "The time is an estimate, for one person.",
            minutes=amount,
            sides=sides,
        )
    if plastic := job.method.plastic:
        hours = printer_hours(job.deck, job.kit, plastic)
        printing = tr_plural(
            "The 3D printer runs for about *{count} hour.*",
            "The 3D printer runs for about *{count} hours.*",
            hours,
        )
        text = " ".join((text, printing))
    return prose(text)


def _warning(job: Job) -> Block:
    if not job.kit.has_magnets:
        return step(
            tr(
                "*Small parts can choke a child under three.* This kit has no magnets. Should you "
                "add some later: *swallowed magnets can kill a child,* so keep them away from "
                "young children and pets."
            )
        )
    text = tr(
        "*Swallowed magnets can kill a child.* Two of them, or one and a piece of steel, pull "
        "together through the gut and tear it. Keep loose magnets and the finished game away "
        "from young children and pets, count the magnets before and after you build, and "
        "check the gons for loose ones after every game. If one may have been swallowed, *go "
        "to hospital at once,* even if the child seems well."
    )
    lead = tr(
        "*Small parts can choke a child under three,* in any kit. For young children above that "
        "age, make the kit *without magnets:*"
    )
    return job.offering(step(text, *_weaknesses(job.method)), lead, job.suggestions.without_magnets)


def _weaknesses(method: Method) -> list[str]:
    found = []
    if method.sunk_discs and method.bond < LEAST_BOND_NEWTONS:
        found.append(tr("*These magnets are too small for glue to hold safely.* Use larger ones."))
    if method.weakest_joint is not None and method.weakest_joint < LEAST_HOLD * method.weight:
        found.append(tr("*These magnets are weak for gons of this size:* a galaxy may fall apart."))
    return found


def _disclaimer(job: Job) -> str:
    method = job.method
    untried = tr("Nobody has built this design by hand: it was checked by calculation only.")
    untried = job.for_whole_game(untried, tr("That is why you try four gons first."))
    if method.weakest_joint is None:
        return untried
    force = tr(
        "With these magnets, the weakest joint holds a calculated {times} times a gon's weight.",
        times=int(10 * method.weakest_joint / method.weight) / 10,
    )
    return " ".join((force, untried))
