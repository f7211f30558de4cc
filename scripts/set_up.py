"""Makes .venv and installs a requirements file's pins, unless they are there. Prints the venv's Python.

It uses only the standard library, and an old Python must get as far as being told that it is too old.
"""

import platform
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
OLDEST_PYTHON = (3, 11)
PIP_INSTALL = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]

# The site runs without these. Markers leave them out on 32-bit ARM, but cannot tell every machine that has no
# wheel: a new release of Python, Windows on ARM, or a 32-bit system on a 64-bit kernel.
OPTIONAL = {
    "pi-heif": "HEIC photos are refused",
    "psycopg-binary": "Postgres needs the system's libpq (SQLite does not)",
}


def venv_with(requirements: str) -> Path:
    """Returns an interpreter that has the pins of that file and of requirements.txt."""
    python = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    # A venv breaks when its Python is removed, and has no pip if making it failed half-way.
    if not _runs(
        python, "-c", f"import pip, sys; sys.exit(sys.version_info < {OLDEST_PYTHON})", quietly=True
    ):
        _make_venv()
    pins = _pins("requirements.txt", requirements)
    stamp = VENV / f"installed-{requirements}"
    if not stamp.exists() or stamp.read_text(encoding="utf-8").splitlines() != pins:
        print(f"Installing {requirements} into .venv ...", file=sys.stderr)
        _install(python, pins)
        stamp.write_text("\n".join(pins), encoding="utf-8")
    return python


def _runs(*command: object, quietly: bool = False) -> bool:
    # Standard output is kept for the answer.
    output = subprocess.DEVNULL if quietly else sys.stderr
    try:
        return subprocess.call([str(part) for part in command], stdout=output, stderr=output) == 0
    except OSError:
        return False


def _make_venv() -> None:
    if sys.version_info < OLDEST_PYTHON:
        found = platform.python_version()
        sys.exit(f"This needs Python 3.11 or newer, and found {found}. See https://www.python.org/downloads/")
    if not _runs(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit(f"Python could not make {VENV}. On Debian and Ubuntu, install python3-venv.")


def _pins(*files: str) -> "list[str]":
    lines = [line for name in files for line in (ROOT / name).read_text(encoding="utf-8").splitlines()]
    return sorted({line for line in lines if re.match(r"\w", line)})


def _install(python: Path, pins: "list[str]") -> None:
    by_name = {pin.partition("==")[0]: pin for pin in pins}
    needed = [pin for name, pin in by_name.items() if name not in OPTIONAL]
    if not _runs(python, *PIP_INSTALL, *needed):
        sys.exit(
            "pip could not install what the site needs, and says why above. Check the connection and the "
            "free space, then run this again. For 32-bit ARM, see docs/hosting.md."
        )
    for name, loss in OPTIONAL.items():
        if name in by_name and not _runs(
            python, *PIP_INSTALL, "--only-binary=:all:", by_name[name], quietly=True
        ):
            print(
                f"{name} could not be installed here, so {loss}. Delete .venv to try again.", file=sys.stderr
            )


if __name__ == "__main__":
    # With no line end, since a shell on Windows would keep its carriage return.
    print(venv_with(sys.argv[1]), end="")
