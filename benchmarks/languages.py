"""Proofread every product in every language and on every paper, as the tests do for a share.

python benchmarks/languages.py [--lang CODE|FILE.po ...] [--job NAME ...] [--paper NAME ...]
"""

import argparse
import contextlib
import sys
import tempfile
from itertools import product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

import proofreading
import pseudo_language
import remembered
from kitgen.app.errors import BAD_INPUT
from kitgen.app.i18n import ENGLISH, LANGUAGES


def refusal(job: str, paper: str, lang: str, path: Path) -> str:
    """Write the PDF, or say why kitgen won't."""
    remembered.asked = set()  # so that all languages share a board
    try:
        proofreading.ordered(job, paper, lang).save(path)
    except BAD_INPUT as error:
        return str(error)
    return ""


def sweep(jobs: list[str], papers: list[str], languages: list[str], folder: Path) -> int:
    """Print each fault, and return their number."""
    files = total = 0
    for job, paper, lang in product(jobs, papers, languages):
        path = folder / f"{job}-{paper}-{Path(lang).stem}.pdf"
        if not (reason := refusal(job, paper, lang, path)):
            faults = proofreading.faults(path, lang, job)
            files += 1
        elif refusal(job, paper, ENGLISH, Path("english.pdf")):
            continue
        else:
            faults = [(0, "refused, unlike English", reason)]
        for page, kind, words in faults:
            print(f"{path.name}, page {page}: {kind}: {words}", flush=True)
        total += len(faults)
    print(f"{total} faults in {files} files")
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", nargs="+", default=[*LANGUAGES, pseudo_language.FILE])
    parser.add_argument("--job", nargs="+", default=[*proofreading.JOBS], choices=proofreading.JOBS)
    parser.add_argument("--paper", nargs="+", default=proofreading.PAPERS)
    parser.add_argument("--keep", type=Path, help="a folder for the PDFs")
    given = parser.parse_args()
    languages = [str(Path(each).resolve()) if Path(each).is_file() else each for each in given.lang]
    remembered.install()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (given.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        with contextlib.chdir(scratch):
            proofreading.write_inputs()
            total = sweep(given.job, given.paper, languages, folder)
    sys.exit(total > 0)


if __name__ == "__main__":
    main()
