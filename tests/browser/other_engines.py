"""WebKit and Firefox as Debian ships them, which Playwright cannot drive.

Selenium drives WebKit, and Mozilla's own client drives Firefox. The two have nearly the same methods.
"""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest
from django.conf import settings
from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette
from PIL import ImageGrab
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.browser.conftest import PATIENCE_MS

_SHOWN = """return [...document.querySelectorAll(arguments[0])].find((each) =>
    each.getClientRects().length && (each.ariaLabel ?? each.textContent).includes(arguments[1])
) ?? null"""


def _program(name):
    if path := shutil.which(name):
        return path
    if os.environ.get("CI"):
        pytest.fail(f"CI must run the tests in WebKit and Firefox, and {name} is not on the PATH.")
    pytest.skip(f"{name} is not on the PATH.")


class Browser:
    """What a person does and sees. Each engine adds `open`, `run`, `set_size` and `save_screenshot`."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        refusal = None
        while time.monotonic() < deadline:
            try:
                if result := condition():
                    return result
            except (MarionetteException, WebDriverException) as error:
                # A live update may replace an element between finding it and using it.
                refusal = error
            time.sleep(0.05)
        raise AssertionError(f"Waited in vain for {what}.") from refusal

    def sees(self, selector, text=""):
        return self.until(lambda: self.run(_SHOWN, selector, text), f"{selector} with {text!r}")

    def sees_no(self, selector):
        self.until(lambda: not self.run(_SHOWN, selector, ""), f"{selector} to go")

    def tap(self, selector, text=""):
        def click():
            self.sees(selector, text).click()
            return True

        self.until(click, f"a tap on {selector} with {text!r}")

    def log_in(self, server, session):
        # A cookie can be set only from a page of its site.
        self.open(f"{server.url}/accounts/login/")
        self.driver.delete_all_cookies()
        self.driver.add_cookie({"name": settings.SESSION_COOKIE_NAME, "value": session, "path": "/"})

    def visit(self, url):
        self.open(url)
        self.sees('#connection[data-state="live"]')
        self.until(lambda: self.run('return document.fonts.status === "loaded"'), "the fonts")

    def resize(self, width, height):
        self.set_size(width, height)
        self.until(lambda: self.run("return innerWidth") == width, f"a page {width} px wide")


class WebKit(Browser):
    def open(self, url):
        self.driver.get(url)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def set_size(self, width, height):
        bars = self.run("return outerHeight - innerHeight")
        self.driver.set_window_size(width, height + bars)

    def save_screenshot(self, path):
        # The driver never answers when its own screenshot is large, so this is the screen's.
        self.driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
        box = self.run("return [0, outerHeight - innerHeight, innerWidth, outerHeight]")
        ImageGrab.grab(box, xdisplay=self.driver.service.env["DISPLAY"]).save(path, compress_level=1)


class Firefox(Browser):
    def open(self, url):
        self.driver.navigate(url)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments, sandbox=None)

    def set_size(self, width, height):
        # The window cannot be as narrow as a phone, but the page's frame inside it can.
        with self.driver.using_context("chrome"):
            self.driver.execute_script(
                """const [width, height] = arguments;
                gBrowser.selectedBrowser.style.cssText = `width: ${width}px; height: ${height}px`;""",
                (width, height),
            )

    def save_screenshot(self, path):
        path.write_bytes(self.driver.screenshot(format="binary", full=False))


@contextmanager
def _virtual_screen():
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(folder):
    # Given a path, Selenium never starts its manager, which downloads drivers and sends statistics.
    driver_path = _program("WebKitWebDriver")
    # The toolbar's buttons would keep the window wider than a phone.
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "gtk.css").write_text(
        "box * { min-width: 0; margin: 0; padding: 0; font-size: 4px; }"
    )
    with _virtual_screen() as display:
        environment = os.environ | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "HOME": str(folder),
            "XDG_CONFIG_HOME": str(folder),
            "NO_AT_BRIDGE": "1",
            # Xvfb has no graphics card, and imitating one is slow.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = WebKitGTKService(driver_path, log_output=str(folder / "webkit.log"), env=environment)
        with WebKitGTK(options=WebKitGTKOptions(), service=service) as driver:
            driver.command_executor.client_config.timeout = PATIENCE_MS / 1000
            yield WebKit(driver)


@contextmanager
def firefox(folder):
    # The client's own preferences switch off updates, telemetry and the rest of the background networking.
    # With no DNS and no proxy, it could not reach a named host in any case.
    driver = Marionette(
        app="fxdesktop",
        bin=_program("firefox-esr"),
        port=0,
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
        prefs={"network.dns.disabled": True, "network.proxy.type": 0, "gfx.webrender.software": True},
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=1366, height=1000)
        yield Firefox(driver)
    finally:
        driver.cleanup()
