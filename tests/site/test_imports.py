"""What a server loads before anyone asks for it stays in its memory, and must be installed."""

import pytest

from tests.site.server import run_command

ONLY_WHEN_NEEDED = {"psycopg", "httpx", "icalendar", "pi_heif"}
LIST_MODULES = "import sys, pw_site.asgi, pw_site.urls; print(*sys.modules)"


@pytest.mark.sweep
def test_a_site_on_sqlite_starts_without_psycopg_or_the_heavy_libraries(tmp_path):
    done = run_command(tmp_path, "shell", "--no-imports", "--command", LIST_MODULES)
    loaded = set(done.stdout.split())
    assert "campaigns.live.sources" in loaded, done.stderr
    assert not loaded & ONLY_WHEN_NEEDED
