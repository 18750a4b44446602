"""Frames a second while a large galaxy is turned in Chromium, which draws without a GPU.

python benchmarks/turning.py
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "app" / "web"))

from solids import grown, mount, scene

LEAST_FPS = 30
FACES = (40, 60)
SCREENS = {"desktop": (1920, 1080, 1), "phone": (360, 740, 3)}  # width, height and pixel ratio
SERVE = [sys.executable, "-c", "from kitgen.app import main; main()", "serve"]

# An arrow key in every frame, for two seconds. The time includes rasterising faces as they appear.
TURN = """async () => {
    const stage = document.querySelector(".solid-stage");
    const began = performance.now();
    let frames = 0;
    for (; performance.now() - began < 2000; frames++) {
        const key = frames % 3 ? "ArrowRight" : "ArrowDown";
        stage.dispatchEvent(new KeyboardEvent("keydown", { key }));
        await new Promise(requestAnimationFrame);
    }
    return (1000 * frames) / (performance.now() - began);
}"""


def measure(site: str) -> list[float]:
    """Print and return the rate for each screen and galaxy."""
    rates = []
    with sync_playwright() as playwright:
        path = shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        for name, (width, height, ratio) in SCREENS.items():
            size = {"width": width, "height": height}
            page = browser.new_page(base_url=site, viewport=size, device_scale_factor=ratio)
            for faces in FACES:
                lit = [{"gon": gon, "badge": "+2"} for gon in range(0, faces, 4)]
                mount(page, scene(grown(faces), ships=[1, 7, 20, 33], lit=lit))
                rates.append(page.evaluate(TURN))
                print(f"{name}, {faces} faces: {rates[-1]:.0f} frames a second", flush=True)
            page.close()
    return rates


def main() -> None:
    command = [*SERVE, "--port=0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            rates = measure(re.search(r"http://[0-9.:]+", server.stdout.readline())[0])
        finally:
            server.terminate()
    sys.exit(min(rates) < LEAST_FPS)


if __name__ == "__main__":
    main()
