"""When the machine is at fault, a command says the cause and the fix on one line."""

import os
import socket
import subprocess

import pytest

from tests.site.server import MANAGE, PATIENCE, _environment, free_port, prepared

pytestmark = pytest.mark.sweep

# No file may grow past this many bytes, as on a disk that fills.
NO_ROOM = ["prlimit", "--fsize=100"]
LITTLE_ROOM = ["prlimit", "--fsize=40000"]
# Root would write to a read-only folder all the same.
ORDINARY_USER = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


def failure(folder, *args, under=(), **variables):
    env = _environment(folder, {"PYTHONDONTWRITEBYTECODE": "1", **variables})
    done = subprocess.run(
        [*under, *MANAGE, *args], cwd=folder, env=env, capture_output=True, text=True, timeout=PATIENCE
    )
    assert done.returncode == 1, done.stdout
    assert done.stderr.count("\n") == 1, done.stderr
    return done.stderr


def serve():
    return "serve", "--port", str(free_port())


@pytest.fixture
def folder(tmp_path):
    return prepared(tmp_path)


def test_serve_names_a_full_disk(folder):
    said = failure(folder, *serve(), under=NO_ROOM)
    assert "disk is full" in said
    assert str(folder / "data") in said


def test_a_backup_that_does_not_fit_names_its_file_and_leaves_nothing(folder):
    said = failure(folder, "backup", "site.jsonl.gz", under=LITTLE_ROOM)
    assert "Cannot write" in said
    assert "site.jsonl.gz" in said
    assert "Free some space on that disk" in said
    assert [path.name for path in folder.iterdir()] == ["data"]


def test_serve_and_restore_name_a_read_only_data_folder(folder):
    data = folder / "data"
    for path in (*data.iterdir(), data):
        path.chmod(0o500)
    sample = MANAGE[1].parent / "tests/backups/samples/0.1.0.jsonl.gz"
    try:
        assert "may read and write" in failure(folder, *serve(), under=ORDINARY_USER)
        for command in (serve(), ("restore", sample)):
            assert "is read-only" in failure(folder, *command, under=ORDINARY_USER, PW_SECRET_KEY="given")
    finally:
        data.chmod(0o700)


def test_djangos_own_commands_notice_a_folder_with_no_site(tmp_path):
    assert "no site here yet. Check PW_DATA_DIR" in failure(tmp_path, "changepassword", "ada")


def test_a_file_that_is_no_database_is_named(folder):
    (folder / "data" / "site.sqlite3").write_text("Some other file. " * 100)
    assert "site.sqlite3 is damaged" in failure(folder, *serve())


def test_a_postgres_that_does_not_answer_is_named_at_once(tmp_path):
    said = failure(tmp_path, "reset_link", "ada", DATABASE_URL=f"postgres://pw:hush@/pw?host={tmp_path}")
    assert "Check that Postgres is running" in said
    assert "hush" not in said


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        assert f"Port {port} is in use" in failure(tmp_path, "serve", "--port", port)


def test_a_tunnel_address_must_be_https(tmp_path):
    assert "--tunnel takes the https://" in failure(tmp_path, "serve", "--tunnel", "http://127.0.0.1:8000")
