"""The code that a site runs: this checkout, or a commit unpacked into a folder that is thrown away."""

import subprocess
import sys
import tarfile
import tempfile
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import metadata
from io import BytesIO
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[1]


@dataclass(frozen=True)
class Checkout:
    name: str
    folder: Path
    python: str


THIS = Checkout("checkout", ROOT, sys.executable)


class UnusableCommit(Exception):
    pass


def _git(*args: str) -> bytes:
    return subprocess.check_output(["git", *args], cwd=ROOT, stderr=subprocess.DEVNULL)


def _is_installed(requirement: Requirement) -> bool:
    if requirement.marker and not requirement.marker.evaluate():
        return True
    try:
        return metadata.version(requirement.name) in requirement.specifier
    except metadata.PackageNotFoundError:
        return False


def _python_with(pins: Path, folder: Path) -> str:
    """This Python if it has every pin, or else that of a new virtual environment in the folder."""
    lines = [line.partition("#")[0].strip() for line in pins.read_text().splitlines()]
    if all(_is_installed(Requirement(line)) for line in lines if line):
        return sys.executable
    print("Installing that commit's requirements…", file=sys.stderr)
    venv.create(folder, with_pip=True)
    python = str(folder / "bin" / "python")
    subprocess.run([python, "-m", "pip", "install", "--quiet", "-r", pins], check=True, stdout=sys.stderr)
    return python


@contextmanager
def checked_out(commit: str) -> Iterator[Checkout]:
    try:
        digest = _git("rev-parse", "--verify", "--end-of-options", f"{commit}^{{commit}}").decode().strip()
    except (OSError, subprocess.CalledProcessError):
        raise UnusableCommit(f"Git finds no commit {commit!r} in {ROOT}.") from None
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "code")
        with tarfile.open(fileobj=BytesIO(_git("archive", digest))) as archive:
            archive.extractall(folder)
        if not (folder / "benchmarks" / "backstage.py").exists():
            raise UnusableCommit(f"{commit} is older than the benchmark, so it cannot be measured.")
        yield Checkout(digest[:7], folder, _python_with(folder / "requirements.txt", Path(scratch, "venv")))
