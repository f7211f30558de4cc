import os

import pytest
from django.core.exceptions import ImproperlyConfigured

from pw_site import environment
from tests.site.server import run_command


@pytest.fixture(autouse=True)
def _nothing_set(monkeypatch):
    for name in ("DATABASE_URL", "PW_SECRET_KEY", "PW_SITE_URL"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("", ""),
        (" https://Play.Example.org/ ", "https://play.example.org"),
        ("https://play.example.org:443", "https://play.example.org"),
        ("http://play.example.org:8000", "http://play.example.org:8000"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://zoë.example.org", "https://xn--zo-ija.example.org"),
    ],
)
def test_the_site_url_is_read_as_a_browser_sends_it(monkeypatch, given, origin):
    monkeypatch.setenv("PW_SITE_URL", given)
    assert environment.site_url() == origin


@pytest.mark.parametrize(
    "given",
    [
        "play.example.org",
        "ftp://example.org",
        "https://",
        "https://example.org/play",
        "https://example.org:port",
        "https://me@example.org",
        "https://two words.example.org",
        "https://a.example.org,b.example.org",
    ],
)
def test_a_malformed_site_url_is_named(monkeypatch, given):
    monkeypatch.setenv("PW_SITE_URL", given)
    with pytest.raises(ImproperlyConfigured, match="PW_SITE_URL should look like"):
        environment.site_url()


def test_the_default_database_is_in_the_data_folder(tmp_path):
    assert environment.database(tmp_path)["NAME"] == str(tmp_path / "site.sqlite3")


def test_a_postgres_url_is_read(monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", "postgres://pw:p%40ss@127.0.0.1:5433/tales")
    config = environment.database(tmp_path)
    assert config["ENGINE"] == "django.db.backends.postgresql"
    assert [config[key] for key in ("USER", "PASSWORD", "PORT", "NAME")] == ["pw", "p@ss", 5433, "tales"]


@pytest.mark.parametrize(
    "given",
    [
        "mysql://pw:hush@localhost/pw",
        "postgres://pw:hush@localhost:port/pw",
        "postgres://pw:hush@localhost",
        "sqlite://",
    ],
)
def test_a_malformed_database_url_is_named_without_its_password(monkeypatch, tmp_path, given):
    monkeypatch.setenv("DATABASE_URL", given)
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL should look like") as raised:
        environment.database(tmp_path)
    assert "hush" not in str(raised.value)


def test_a_key_is_made_once_and_kept_private(tmp_path):
    key = environment.secret_key(tmp_path)
    assert len(key) >= 50
    assert environment.secret_key(tmp_path) == key
    assert os.name == "nt" or (tmp_path / "secret_key").stat().st_mode & 0o077 == 0


def test_a_given_key_is_not_written_down(monkeypatch, tmp_path):
    monkeypatch.setenv("PW_SECRET_KEY", "given")
    assert environment.secret_key(tmp_path) == "given"
    assert not list(tmp_path.iterdir())


def test_an_unusable_data_folder_stops_the_command_with_one_line(tmp_path):
    (tmp_path / "data").write_text("A file is in the way.")
    result = run_command(tmp_path, "serve")
    assert result.returncode == 1
    assert result.stderr.startswith("PW_DATA_DIR: cannot use")
