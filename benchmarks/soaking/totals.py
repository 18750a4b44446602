"""What the soak prints: each fault at once, and the totals at the end."""

import re
from collections import Counter

from .trial import Outcome

SLOWEST_SHOWN = 5
MOST_FAULTS_SHOWN = 6  # of one case


def fault_report(outcome: Outcome) -> str:
    return "\n  ".join(
        [
            f"FAULT in seed {outcome.seed}: {outcome.command}",
            *outcome.faults[:MOST_FAULTS_SHOWN],
            f"Repeat it: python benchmarks/soak.py 1 {outcome.seed} --keep FOLDER",
        ]
    )


def progress(outcomes: list[Outcome]) -> str:
    refused = sum(bool(each.refusal) for each in outcomes)
    faulty = sum(bool(each.faults) for each in outcomes)
    made = len(outcomes) - refused
    mean = sum(each.seconds for each in outcomes) / max(1, made)
    return f"{made} made, {faulty} of them with faults; {refused} refused; {mean:.2f} CPU s a case"


def totals(outcomes: list[Outcome]) -> str:
    lines = [f"{'Product':22}  Made  Refused  Faulty  Mean CPU s  Of that, checks"]
    for product in sorted({each.product for each in outcomes}):
        own = [each for each in outcomes if each.product == product]
        refused = sum(bool(each.refusal) for each in own)
        faulty = sum(bool(each.faults) for each in own)
        seconds = sum(each.seconds for each in own) / len(own)
        checking = sum(each.checking_seconds for each in own) / len(own)
        counts = f"{len(own) - refused:6}{refused:9}{faulty:8}"
        lines.append(f"{product:22}{counts}{seconds:12.2f}{checking:17.2f}")
    refusals = [each for each in outcomes if each.refusal]
    examples = {_reason(each): each for each in refusals}
    lines += ["Refusals, with an example of each:"] * bool(refusals)
    for reason, count in Counter(map(_reason, refusals)).most_common():
        lines.append(f"{count:5} like seed {examples[reason].seed}: {examples[reason].refusal}")
    lines.append("Slowest:")
    for each in sorted(outcomes, key=lambda each: -each.seconds)[:SLOWEST_SHOWN]:
        lines.append(f"{each.seconds:5.1f} s, seed {each.seed}: {each.command}")
    return "\n".join([*lines, progress(outcomes)])


def _reason(outcome: Outcome) -> str:
    """Its first sentence, whatever the figures and the paper."""
    cause = outcome.refusal.split(". ")[0]
    return re.sub(r"\S*(\d|Letter|Legal|Tabloid)\S*", "#", cause)
