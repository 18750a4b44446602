"""The build guide, written for the very kit that it comes with."""

from __future__ import annotations

from ....generator.entagon.builds.method import LEAST_BOND_NEWTONS, LEAST_HOLD, Method
from ....generator.entagon.deck import STARTER_GONS
from ....print import Page
from ...flow import WIDTH, flow, heading, masthead, numbered, panel, prose, set_for, stack, table
from ...i18n import dotted, tr, tr_plural
from ...style import ALERT, SMALL, SOFT_INK, WHITE
from ...typeset import Block, smallest
from ..sheets.cut_sheet import one_sided
from ..sheets.gons import template_page
from .printed_shopping import printer_hours
from .shopping import shopping_list
from .steps import bands, closing, cutters, flaps, magnets, mounting, printed, sunk
from .steps.job import Job, step

AMOUNT_COLUMN_MM = 30
AMOUNT_COLUMN_EMS = 6.5  # at least
MOST_MINUTES = 90  # a longer time is given in half hours


def guide_pages(job: Job) -> list[Page]:
    """The work ahead, a warning, the shopping list, and the steps for the parts of this build."""
    with set_for(job.sheet):
        pages = flow(_blocks(job), job.sheet, tr("Entagon build guide"))
    if _needs_template(job):
        pages += one_sided(template_page(job.sheet, job.kit), job.kit)
    return pages


def _blocks(job: Job) -> list[Block]:
    first_step, *later_steps = (numbered(place, each) for place, each in enumerate(_steps(job), 1))
    purchases = [(tr("How much"), tr("What")), *shopping_list(job.deck, job.sheet, job.kit)]
    amounts = max(AMOUNT_COLUMN_MM, AMOUNT_COLUMN_EMS * smallest().prose)
    column_widths = (amounts, WIDTH - amounts)
    return [
        masthead(tr("Build guide"), _facts(job), job.sheet),
        _estimate(job),
        panel(_warning(job), ground=WHITE, edge=ALERT),
        stack(heading(tr("Shopping list")), table(purchases, column_widths)),
        stack(heading(tr("Step by step")), first_step),
        *later_steps[:-1],
        stack(later_steps[-1], prose(_disclaimer(job), size=SMALL, colour=SOFT_INK)),
    ]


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


def _needs_template(job: Job) -> bool:
    has_marks = job.method.flap or job.method.card_discs
    return bool(has_marks) and not job.kit.backing.are_printed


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
    minutes, joints = job.method.effort(job.kit.gons_to_make(job.deck))
    if not job.kit.makes_tokens:
        minutes -= job.method.effort(0).minutes
    if minutes <= MOST_MINUTES:
        text = tr(
            "*About {minutes} minutes of work, and {joints} joints to make,* three on each gon. "
            "The time is an estimate, for one person.",
            minutes=5 * max(1, round(minutes / 5)),
            joints=joints,
        )
    else:
        text = tr(
            "*About {hours} hours of work, and {joints} joints to make,* three on each gon. "
            "The time is an estimate, for one person.",
            hours=round(minutes / 30) / 2,
            joints=joints,
        )
    if plastic := job.method.plastic:
        hours = printer_hours(job.deck, job.kit, plastic)
        printing = tr_plural(
            "The 3D printer runs for about *{count} hour.*",
            "The 3D printer runs for about *{count} hours.*",
            hours,
        )
        text = " ".join((text, printing))
    lead = tr(
        "Short of time? This makes a starter deck of {gons} gons, for a brief game:",
        gons=STARTER_GONS[job.deck.players],
    )
    return job.offering(prose(text), lead, job.suggestions.starter)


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
    lead = tr("For young children, make the kit *without magnets:*")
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
