import time

import pytest

from pw_site.discord.sender import Sender
from tests.databases import DEMO, DEMO_PASSWORD
from tests.discord.conftest import connect, fortune
from tests.discord.mock import HANG, URL, mock_discord
from tests.factories import MemberFactory
from tests.site.server import Visitor, prepared, serving


def until(happened):
    deadline = time.monotonic() + 30
    while not happened():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.django_db(transaction=True)
def test_a_hanging_webhook_holds_up_no_move_and_no_other_campaign(gm, discord):
    connect(gm, "rolls")
    connect(MemberFactory(role="gm", campaign__name="Other"), "rolls", number="9" * 18)
    discord.answer(HANG)
    sender, rival = Sender(), Sender()
    sender.turn()
    until(lambda: len(discord.paths) == 2 and discord.posted)
    assert fortune(gm, "Meanwhile")
    for each in (sender, rival):
        each.turn()
    assert not sender.finish(0.2)
    assert (len(discord.paths), discord.contents[0].split()[0]) == (2, "Other")
    discord.released.set()
    sender.stop()
    assert rival.lease.hold()


@pytest.mark.sweep
def test_a_site_with_two_workers_posts_each_roll_once(tmp_path):
    with mock_discord() as discord:
        (tmp_path / "mocked.py").write_text(
            f"from pw_site.settings import *\nDISCORD_ORIGIN = {discord.origin!r}\n"
        )
        mocked = {"DJANGO_SETTINGS_MODULE": "mocked", "PYTHONPATH": str(tmp_path)}
        with serving(prepared(tmp_path, DEMO), "--workers", "2", **mocked) as site:
            gm = Visitor(site)
            gm.submit("/accounts/login/", username="gm", password=DEMO_PASSWORD)
            gm.submit("/c/demo/discord/", address=URL, posts="rolls")
            for number in range(8):
                gm.submit("/c/demo/fortune/", pool=1, question=number)
            until(lambda: len(discord.posted) >= 9)
    assert [content.split()[1] for content in discord.contents[1:]] == list("01234567")
    assert "Traceback" not in site.log.read_text()
