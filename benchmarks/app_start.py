"""Time the built app from a double click to its first preview, in yardsticks (see speed.py).

    python packaging/build.py && python benchmarks/app_start.py [--rounds 5]

Each round unpacks the app anew, for a user who has never run it, and starts it twice. Chromium is
already open. It goes to the address that the app gives it, and clicks the first card at once. The
time ends when the sheet's picture has loaded. The app's files are in the system's disk cache, so a
slow disk or a virus scanner would add to the first start.
"""

import argparse
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright
from speed import HERE, YARDSTICK, timed

sys.path.insert(0, str(HERE.parent / "packaging/checks"))
from unpacked import App, built_archive, wait_until

HAS_PREVIEW = "() => document.querySelector('#stage img')?.naturalWidth > 0"


def to_first_preview(app: App, browser: Browser) -> tuple[float, float]:
    """In yardsticks and in seconds."""
    with browser.new_page(locale="en-GB") as page:
        yardstick = timed([sys.executable, "-c", YARDSTICK]).seconds
        start = time.perf_counter()
        page.goto(app.double_click()[1])
        page.locator("a[href*='card=board']").first.click()
        page.wait_for_function(HAS_PREVIEW, polling=10)
        seconds = time.perf_counter() - start
        page.get_by_role("button", name="Quit", exact=True).click()
        wait_until(lambda: not app.processes())
    return seconds / yardstick, seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    times = {"The first start": [], "A later one": []}
    timed([sys.executable, "-c", YARDSTICK])  # or its first run would be slow, and flatter the app
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(rounds):
            with tempfile.TemporaryDirectory() as scratch:
                app = App(built_archive(), Path(scratch))
                try:
                    for starts in times.values():
                        starts.append(to_first_preview(app, browser))
                finally:
                    app.kill()
    for what, starts in times.items():
        ratios, seconds = zip(*starts, strict=True)
        spread = f"{min(ratios):.1f} to {max(ratios):.1f}"
        print(f"{what}: median {median(ratios):.1f} yardsticks ({spread}), {median(seconds):.1f} s")


if __name__ == "__main__":
    main()
