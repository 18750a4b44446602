"""Run one case as the command line would, and judge how it ends."""

from __future__ import annotations

import contextlib
import io
import json
import re
import tempfile
import time
import traceback
import warnings
from pathlib import Path
from random import Random
from typing import NamedTuple

from kitgen.app.cli import BAD_INPUT_EXIT, run
from kitgen.generator.entanglement import Game
from kitgen.generator.entanglement.record import board_from_record

from .case import Case
from .cases import SAVED, case_for
from .checks import faults_in

NEAREST = re.compile(r"nearest that works is ((?:(?: with )?--[a-z-]+ [\dx.]*\d)+)")
MOST_ADVICE = 3  # times that a refusal's nearest value is taken
# These say that kitgen gave up, and not that the options contradict each other.
GIVING_UP = re.compile(r"Found no legible board|See kitgen .*--help")


class Outcome(NamedTuple):
    seed: int
    product: str
    command: str
    faults: list[str]
    refusal: str = ""
    seconds: float = 0  # of the processor, for making and checking
    checking_seconds: float = 0


class Refused(Exception):
    """Cleanly: exit code 2, one message, and no file."""


class Failed(Exception):
    """In any other way."""


def tried(seed: int, keep: Path | None = None) -> Outcome:
    start = time.process_time()
    case, faults, refusal, made = case_for(seed), [], "", None
    with tempfile.TemporaryDirectory() as scratch:
        folder = keep / str(seed) if keep else Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        with contextlib.chdir(folder):
            try:
                facts = _made(case, Random(seed))
                made = time.process_time()
                faults = faults_in(case, facts, Random(seed))
            except Refused as error:
                refusal = str(error)
            except Failed as error:
                faults = [str(error)]
            except Exception:
                faults = [f"crash: {traceback.format_exc(limit=-4)}"]
    end = time.process_time()
    checking = end - (made or end)
    return Outcome(seed, case.product, case.command, faults, refusal, end - start, checking)


def _made(case: Case, rng: Random) -> dict:
    for name, write in case.inputs.items():
        write(name)
    if case.earlier:
        _following_advice(case.earlier)
    if "moves" in case.given:
        case.given["moves"] = _legal_moves(case.given["moves"], rng)
    if case.product == "next-round" and "again" not in case.given:
        tables = json.loads(Path(SAVED).read_text("utf-8"))["current"]["tables"]
        return kitgen([*case.arguments, *(f"--won={rng.choice(t['names'])}" for t in tables)])
    return _following_advice(case)


def _legal_moves(most: int, rng: Random) -> str:
    game = Game.begin(board_from_record(json.loads(Path(SAVED).read_text("utf-8"))))
    segments = []
    while len(segments) < most and (moves := game.moves()):
        segments.append(rng.choice(moves).segment)
        game = game.trace(segments[-1])
    return ",".join(str(segment + 1) for segment in segments)


def _following_advice(case: Case) -> dict:
    """The nearest value that a refusal names is the very limit, which is worth trying."""
    for _ in range(MOST_ADVICE):
        try:
            return kitgen(case.arguments)
        except Refused as error:
            if not (advice := NEAREST.search(str(error))):
                raise
            for flag, value in re.findall(r"--(\S+) (\S+)", advice[1]):
                name = flag.replace("-", "_")
                for each in (case, *case.parts):
                    if name in each.declared:
                        each.given[name] = float(value) if name == "side" else value
    raise Failed(f"wrong advice: {advice[0]}")


def kitgen(arguments: list[str]) -> dict:
    before = set(Path().rglob("*"))
    out, err = io.StringIO(), io.StringIO()
    try:
        with (
            contextlib.redirect_stdout(out),
            contextlib.redirect_stderr(err),
            warnings.catch_warnings(record=True) as noise,
        ):
            warnings.simplefilter("always", RuntimeWarning)
            run([*arguments, "--json"])
    except SystemExit as ending:
        message = err.getvalue()
        is_clean = message.count("Error: ") == 1 and set(Path().rglob("*")) == before
        if ending.code == BAD_INPUT_EXIT and is_clean and not GIVING_UP.search(message):
            raise Refused(" ".join(message.partition("Error: ")[2].split())) from None
        raise Failed(f"exit code {ending.code}: {message.strip()}") from None
    if noise:
        first = noise[0]
        raise Failed(f"a warning from Python: {first.filename}:{first.lineno}: {first.message}")
    facts = json.loads(out.getvalue())
    new = {path for path in set(Path().rglob("*")) - before if path.is_file()}
    if strays := new - set(map(Path, facts["files"])):
        raise Failed(f"stray files: {sorted(map(str, strays))}")
    return facts
