"""A real Chromium, for the tests of the page. Import `browser` and `page` to use them."""

import os
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE_MS = 60_000
PHONE = {"width": 360, "height": 740}

# Each new window would load its address bar as two web pages, which takes as long as loading ours.
UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI"
# Chromium heeds only the last such flag, so ours repeats what Playwright turns off.
OFF_IN_PLAYWRIGHT = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,TcpPortRandomizationWin,ThirdPartyStoragePartitioning"
)
FLAGS = [f"--disable-features={UNUSED},SpareRendererForSitePerProcess,{OFF_IN_PLAYWRIGHT}"]

IS_MADE = """(flags) => {
    const command = document.querySelector("#command")?.textContent ?? "";
    const isCurrent = document.querySelector("#stage:not(.stale)");
    return isCurrent && flags.every((flag) => command.includes(flag.trim())) && [command];
}"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        except Error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(
                "Chromium is not installed: playwright install chromium"
            )
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser, site):
    """It fails on a script's error, a breach of the security policy or a request to elsewhere."""
    page, faults = browser.new_page(base_url=site, locale="en-GB", reduced_motion="reduce"), []
    page.set_default_timeout(PATIENCE_MS)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    ours = (site, f"blob:{site}", "data:")
    page.on("request", lambda request: request.url.startswith(ours) or faults.append(request.url))
    yield page
    page.close()
    assert faults == []


def until(page, script, argument):
    """Looks often, where `expect` and locators wait up to half a second between looks."""
    return page.wait_for_function(script, arg=argument, polling=20, timeout=PATIENCE_MS)


def appears(page, selector):
    until(page, "(selector) => !!document.querySelector(selector)?.checkVisibility()", selector)


def makes(page, *flags):
    """Wait until the preview is of a command with these flags, and give the command."""
    (command,) = until(page, IS_MADE, list(flags)).json_value()
    return command


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).press("Enter")
    return download.value.path()


def open_file(page, field, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.locator(f"[data-field={field}] [type=file]:not([capture])").set_input_files(file)


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
