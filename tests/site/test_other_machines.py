"""What can be checked here of Windows and 32-bit ARM. None of it runs on either."""

import re
import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import httpx
import pytest
from packaging.requirements import Requirement
from PIL import Image

from tests.databases import DEMO, DEMO_PASSWORD
from tests.site.server import ROOT, Visitor, prepared, run_command, serving

FOREIGN = {
    "PYTHONPATH": str(Path(__file__).with_name("foreign")),
    "PYTHONWARNDEFAULTENCODING": "1",
    "PYTHONIOENCODING": "cp1252",
}


@pytest.mark.parametrize(
    ("machine", "left_out"),
    [("armv7l", {"pi-heif", "psycopg-binary"}), ("aarch64", set()), ("arm64", set()), ("AMD64", set())],
)
def test_only_32_bit_arm_goes_without_the_pins_that_have_no_wheel_there(machine, left_out):
    pins = map(Requirement, re.findall(r"^\w.*", (ROOT / "requirements.txt").read_text(), re.MULTILINE))
    here = {"platform_machine": machine}
    assert {pin.name for pin in pins if pin.marker and not pin.marker.evaluate(here)} == left_out


@pytest.mark.sweep
def test_the_site_plays_on_sqlite_without_them_or_unix(tmp_path):
    png = BytesIO()
    Image.new("RGB", (40, 40)).save(png, "PNG")
    heic = (ROOT / "tests/gallery/samples/turned.heic").read_bytes()
    with serving(prepared(tmp_path, DEMO), **FOREIGN) as site:
        gm = Visitor(site)
        gm.submit("/accounts/login/", username="gm", password=DEMO_PASSWORD)
        gm.submit("/c/demo/fortune/", pool=1, question="Zoë 🌸")
        assert "Zoë 🌸" in gm.get("/c/demo/").text
        assert "Tokyo" in gm.get("/c/demo/dates/set/").text

        def upload(picture):
            cookies = {name: cookie.value for name, cookie in gm.cookies.items()}
            fields = {"name": "Coast", "csrfmiddlewaretoken": cookies["csrftoken"]}
            url = f"http://127.0.0.1:{site.port}/c/demo/maps/new/"
            files = {"picture": ("coast", picture)}
            return httpx.post(url, data=fields, files=files, cookies=cookies, trust_env=False, timeout=60)

        assert "cannot be read as a JPEG, PNG, WebP, GIF or AVIF picture" in upload(heic).text
        assert upload(png.getvalue()).is_redirect
    assert "Traceback" not in site.log.read_text("cp1252")


@pytest.mark.sweep
def test_a_name_that_the_console_cannot_spell_stops_no_command(tmp_path):
    done = run_command(
        prepared(tmp_path), "backup", "Погода.jsonl.gz", **{**FOREIGN, "PYTHONIOENCODING": "ascii"}
    )
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "Погода.jsonl.gz").exists()


@pytest.mark.sweep
def test_postgres_with_no_driver_says_what_to_install(tmp_path):
    done = run_command(tmp_path, "serve", DATABASE_URL=f"postgres:///pw?host={tmp_path}", **FOREIGN)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "libpq5" in done.stderr


@pytest.mark.sweep
def test_run_py_makes_the_venv_once_and_goes_on_without_an_optional_pin(tmp_path, monkeypatch):
    checkout = tmp_path / "a checkout"
    shutil.copytree(ROOT / "scripts", checkout / "scripts")
    (checkout / "manage.py").write_text("import sys; print(sys.prefix, sys.argv[1:]); sys.exit(3)")
    # With no index, pip has itself and can get nothing else.
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    (checkout / "requirements.txt").write_text("# Pins\r\npip\r\npi-heif==0.0.0\r\n")

    def run(*command):
        return subprocess.run([*command, "--demo", "two words"], cwd=tmp_path, capture_output=True, text=True)

    first = run(sys.executable, checkout / "scripts" / "run.py")
    assert (first.returncode, first.stdout) == (3, f"{checkout / '.venv'} ['serve', '--demo', 'two words']\n")
    assert "HEIC photos are refused" in first.stderr
    again = run(checkout / "scripts" / "run")
    assert (again.stdout, again.stderr) == (first.stdout, "")

    (checkout / "requirements.txt").write_text("django==0.0.0\n")
    failed = run(checkout / "scripts" / "run")
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "pip could not install" in failed.stderr
