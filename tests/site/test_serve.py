import socket
import sqlite3
from contextlib import closing

import pytest
from django.core.management import CommandError, call_command

from tests.factories import PASSWORD
from tests.site.server import Visitor, free_port, run_command, serving

pytestmark = pytest.mark.sweep

SETUP_LINK = r"(/setup/\w+/)"


def test_a_restart_keeps_the_login_and_prints_no_second_admin_link(tmp_path):
    with serving(tmp_path) as site:
        host = Visitor(site)
        host.submit(site.printed(SETUP_LINK), username="host", password1=PASSWORD, password2=PASSWORD)
    own_file = tmp_path / "data" / "static" / "mine.txt"
    own_file.parent.mkdir(exist_ok=True)
    own_file.write_text("The data folder may be one that the host uses for other things.")
    with serving(tmp_path) as host.site:
        assert host.site.printed(SETUP_LINK) is None
        assert "Good Publicity" in host.get("/rules/").text
        assert host.get("/admin/").status == 200
    assert own_file.exists()


def test_a_failed_migration_stops_it_with_the_cause(tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / "site.sqlite3")) as database:
        database.execute("CREATE TABLE django_content_type (in_the_way)")
    result = run_command(tmp_path, "serve", "--port", str(free_port()))
    assert result.returncode == 1
    assert "could not be migrated" in result.stderr
    assert "already exists" in result.stderr
    assert "Serving" not in result.stdout


def test_a_postgres_that_is_not_running_stops_it_with_the_cause(tmp_path):
    url = f"postgres://pw:hush@/pw?host={tmp_path}"
    result = run_command(tmp_path, "serve", "--port", str(free_port()), DATABASE_URL=url)
    assert result.returncode == 1
    assert "Cannot reach the database in DATABASE_URL" in result.stderr
    assert "hush" not in result.stderr


def test_a_busy_port_is_refused():
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(CommandError, match="another --port"):
        call_command("serve", port=busy.getsockname()[1])


@pytest.mark.parametrize(("option", "value"), [("port", 0), ("port", 65536), ("workers", 0)])
def test_a_number_out_of_range_is_refused(option, value):
    with pytest.raises(CommandError, match=f"--{option} is "):
        call_command("serve", **{option: value})
