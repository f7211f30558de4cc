"""The image's command, settings and health check, run as plain programs. No image is built."""

import json
import os
import re
import shlex
import subprocess
import sys

import pytest

from pw_site import environment
from pw_site.container import SITE_USER
from tests.factories import PASSWORD
from tests.site.server import MANAGE, QUICK_LOGINS, ROOT, Visitor, prepared, serving

DOCKERFILE = (ROOT / "Dockerfile").read_text()
HEALTH_CHECK, COMMAND = map(json.loads, re.findall(r"CMD (\[.*\])", DOCKERFILE))
IS_ROOT = os.geteuid() == 0


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = prepared(tmp_path_factory.mktemp("container"))
    (folder / "outside").mkdir()
    (folder / "outside" / "file").touch()
    (folder / "data" / "link").symlink_to(folder / "outside")
    return folder


@pytest.fixture(scope="module")
def site(folder):
    # The image's Python is open to every user. This one may be in root's home, so root's rights are kept.
    keep_rights = ["setpriv", "--securebits=+no_setuid_fixup"] if IS_ROOT else []
    command = shlex.join(map(str, [*keep_rights, *MANAGE, *COMMAND[1:]]))
    # `serving` adds "serve --port N", and only the number is wanted.
    program = ["sh", "-c", f"PORT=$3 exec {command}", "sh"]
    flag = re.search(r"PW_CONTAINER=(\S+)", DOCKERFILE)[1]
    with serving(folder, program=program, PW_CONTAINER=flag, **QUICK_LOGINS) as site:
        yield site


@pytest.mark.sweep
def test_it_listens_on_the_platforms_port_and_the_health_check_follows(site):
    check = subprocess.run([sys.executable, *HEALTH_CHECK[1:]], env={**os.environ, "PORT": str(site.port)})
    assert check.returncode == 0


@pytest.mark.sweep
def test_links_take_the_address_that_people_use(site):
    host = Visitor(site, {"Host": "nas.example.org:8080"})
    setup = site.printed(rf"http://localhost:{site.port}(/setup/\w+/)")
    host.submit(setup, username="host", password1=PASSWORD, password2=PASSWORD)
    host.submit("/campaigns/new/", name="Tales")
    host.submit("/c/tales/invitations/new/", role="player", days=7)
    assert "http://nas.example.org:8080/join/" in host.get("/c/tales/people/").text


@pytest.mark.sweep
@pytest.mark.skipif(not IS_ROOT, reason="Only root can give files away.")
def test_roots_volume_goes_to_the_sites_user_who_writes_the_rest(site, folder):
    data = folder / "data"
    assert (data / "secret_key").exists()
    assert {path.lstat().st_uid for path in (data, *data.iterdir())} == {SITE_USER}
    assert {(folder / name).stat().st_uid for name in ("outside", "outside/file")} == {0}


@pytest.mark.sweep
@pytest.mark.skipif(not IS_ROOT, reason="Only root can give up its capabilities.")
def test_with_no_capabilities_it_says_how_to_start_it(tmp_path):
    powerless = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"]
    inside = {**os.environ, "PW_CONTAINER": "1", "PW_DATA_DIR": str(tmp_path)}
    done = subprocess.run([*powerless, *MANAGE, "help"], env=inside, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("This container may not change its user. Start it with --user 10001:10001")


def test_the_image_declares_no_volume_and_makes_the_sites_user():
    assert not re.search(r"^(VOLUME|USER) ", DOCKERFILE, re.MULTILINE)
    assert f"useradd --uid {SITE_USER} --gid {SITE_USER} " in DOCKERFILE


@pytest.mark.parametrize(
    ("name", "value", "url"),
    [
        ("RAILWAY_PUBLIC_DOMAIN", "tales.up.railway.app", "https://tales.up.railway.app"),
        ("RENDER_EXTERNAL_URL", "https://tales.onrender.com", "https://tales.onrender.com"),
        ("FLY_APP_NAME", "tales", "https://tales.fly.dev"),
    ],
)
def test_a_platforms_address_is_used_in_the_image_unless_the_host_names_one(monkeypatch, name, value, url):
    monkeypatch.setenv(name, value)
    assert environment.site_url() == ""
    monkeypatch.setenv("PW_CONTAINER", "1")
    assert environment.site_url() == url
    monkeypatch.setenv("PW_SITE_URL", "https://play.example.org")
    assert environment.site_url() == "https://play.example.org"
