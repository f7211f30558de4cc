"""Redraw the pictures in docs/images from the demo campaign: `.venv/bin/python scripts/screenshots.py`."""

import io
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).resolve().parents[1]
PASSWORD = "only for screenshots"
FLASH = "Flash 2 Fight and endure"


@dataclass(frozen=True)
class Shot:
    name: str
    """Empty for a visit that only makes its taps."""
    account: str
    width: int
    height: int
    path: str = "/c/demo/"
    scale: int = 1
    taps: tuple[str, ...] = ()
    """The names of the links and buttons to press first. What they change stays for later shots."""
    shows: str = ""
    """A button to wait for after them."""


SHOTS = [
    # The demo ends with the GM's prep, and the table should be seen in play.
    Shot("", "gm", 1280, 800, taps=("Risky", "Standard")),
    Shot("roll", "player1", 390, 780, scale=2, taps=(FLASH,)),
    Shot("", "player1", 390, 780, scale=2, taps=(FLASH, "Roll")),
    Shot("table", "gm", 1280, 800),
    Shot("phone", "player1", 390, 780, scale=2),
    Shot("sheet", "player1", 390, 780, scale=2, taps=("Wren",)),
    Shot("kingdom", "player1", 1280, 800, taps=("Kingdom",)),
    Shot("recap", "player1", 1280, 720, "/c/demo/game-sessions/1/"),
    Shot("gm-screen", "gm", 1280, 760, "/c/demo/gm-screen/"),
    Shot("display", "gm", 1280, 720, "/c/demo/display/"),
    Shot("homebrew", "gm", 1280, 1080, "/c/demo/rules/boon/good-publicity/edit/"),
    Shot("realm", "gm", 1280, 800, "/c/demo/games/realm/"),
    Shot(
        "rewards", "gm", 1280, 800, taps=("End the affair", "End it", "Leave it out"), shows="Apply all three"
    ),
]


@contextmanager
def demo_site() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = probe.getsockname()
    with tempfile.TemporaryDirectory() as folder:
        manage = [sys.executable, str(ROOT / "manage.py")]
        env = os.environ | {"PW_DATA_DIR": folder, "DATABASE_URL": "", "PW_SITE_URL": ""}
        subprocess.run([*manage, "demo", "--password", PASSWORD], env=env, check=True)
        with subprocess.Popen([*manage, "serve", "--port", str(address[1])], env=env) as server:
            try:
                while not is_listening(address):
                    if server.poll() is not None:
                        sys.exit("The server did not start.")
                    time.sleep(0.1)
                yield f"http://127.0.0.1:{address[1]}"
            finally:
                server.terminate()


def is_listening(address: tuple[str, int]) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(address) == 0


def take(browser: Browser, site: str, shot: Shot) -> None:
    page = browser.new_page(
        viewport={"width": shot.width, "height": shot.height},
        device_scale_factor=shot.scale,
        has_touch=shot.scale > 1,
        is_mobile=shot.scale > 1,
    )
    page.goto(f"{site}/accounts/login/?next={shot.path}")
    page.get_by_label("Username").fill(shot.account)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("Password").press("Enter")
    page.locator('#connection[data-state="live"]').wait_for()
    for name in shot.taps:
        page.get_by_role("link", name=name, exact=True).or_(
            page.get_by_role("button", name=name, exact=True)
        ).first.click()
        page.wait_for_timeout(1000)
    if shot.shows:
        page.get_by_role("button", name=shot.shows).wait_for()
        page.wait_for_timeout(1000)
    if shot.name:
        save(page.screenshot(), shot.name)
    page.close()


def save(screenshot: bytes, name: str) -> None:
    picture = Image.open(io.BytesIO(screenshot)).convert("RGB")
    # A palette makes the file far smaller, and flat colours lose little by it.
    small = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    small.save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)


def main() -> None:
    found = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"))
    chromium = next(filter(None, found), None) or sys.exit("Chromium is not on the PATH.")
    with demo_site() as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking", "--disable-component-update"]
        )
        for shot in SHOTS:
            take(browser, site, shot)


if __name__ == "__main__":
    main()
