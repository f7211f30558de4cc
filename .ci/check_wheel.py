"""Builds the wheel, installs it in a fresh venv, and uses `pw-site serve` outside the checkout."""

import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.site.server import Visitor, serving  # noqa: E402


def install(folder: Path) -> Path:
    quietly = ["--quiet", "--disable-pip-version-check"]
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", *quietly, "--no-deps", "-w", folder, ROOT], check=True
    )
    (wheel,) = folder.glob("*.whl")
    venv.create(folder / "venv", with_pip=True)
    programs = folder / "venv" / "bin"
    subprocess.run(
        [programs / "pip", "install", *quietly, "-c", ROOT / "requirements.txt", wheel], check=True
    )
    return programs / "pw-site"


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with serving(folder, "--demo", program=[install(folder)]) as site:
            gm = Visitor(site)
            gm.submit("/accounts/login/", username="gm", password=site.printed(r"Password: (\S+)"))
            # A template, a rule fixture, one of our static files and one of a dependency's.
            for path, expected in {
                "/c/demo/": "Lanternfall",
                "/rules/": "Good Publicity",
                "/static/css/base.css": (ROOT / "static/css/base.css").read_text(),
                "/static/django_htmx/htmx-2.min.js": "htmx",
            }.items():
                page = gm.get(path)
                if page.status != 200 or expected not in page.text:
                    sys.exit(f"The installed site is wrong at {path} ({page.status}):\n{page.text[:2000]}")
    print("The wheel installs and serves the demo.")


if __name__ == "__main__":
    main()
