import argparse
import os
import shutil
import signal
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import django
from playwright.sync_api import sync_playwright

# Whatever site this shell is set up for must stay out of it.
for variable in [name for name in os.environ if name.startswith("PW_") or name == "DATABASE_URL"]:
    del os.environ[variable]
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from scripts.faults.sabotage import SABOTAGE  # noqa: E402  (these need the apps loaded)
from scripts.faults.stage import Stage  # noqa: E402
from scripts.faults.trials import TRIALS  # noqa: E402


def failures(trials: list[str], sabotage: str = "") -> list[str]:
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        sys.exit("Chromium is not on the PATH.")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="pw-faults-")))
        chromium = stack.enter_context(sync_playwright()).chromium.launch(
            executable_path=path, args=["--disable-background-networking", "--disable-component-update"]
        )
        stage = Stage(stack, folder, chromium, sabotage)
        # In their own order, since the last leaves a server dead.
        for name in filter(trials.__contains__, TRIALS):
            print(f"{name}: {TRIALS[name].__doc__}", flush=True)
            TRIALS[name](stage)
        if stage.failed and not sabotage:
            print(stage.logs())
        return stage.failed


def is_caught(name: str) -> bool:
    sabotage = SABOTAGE[name]
    print(f"\nSabotage {name}: {sabotage.apply.__doc__}")
    failed = failures([sabotage.trial], name)
    caught = all(any(check in each for each in failed) for check in sabotage.fails)
    print("Caught." if caught else f"NOT CAUGHT: these should have failed: {sabotage.fails}")
    return caught


def main() -> int:
    parser = argparse.ArgumentParser("python -m scripts.faults", description="Exits 0 if every check holds.")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--only", nargs="+", choices=TRIALS, default=list(TRIALS), help="run these trials")
    choice.add_argument(
        "--sabotage",
        nargs="*",
        choices=SABOTAGE,
        help="break the servers in these ways (all), and exit 0 if the checks notice each",
    )
    options, began = parser.parse_args(), time.monotonic()
    # As an exception, so that the servers and Postgres are stopped too.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))
    if options.sabotage is None:
        wrong = failures(options.only)
    else:
        wrong = [name for name in options.sabotage or SABOTAGE if not is_caught(name)]
    print(f"\n{'Failed: ' + '; '.join(wrong) if wrong else 'Passed'} ({time.monotonic() - began:.0f} s)")
    return bool(wrong)


sys.exit(main())
