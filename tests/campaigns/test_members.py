import pytest

from campaigns.engine.refusals import Refused
from campaigns.live.hub import Hub, Listener
from campaigns.live.news import news_of
from campaigns.models import Role
from campaigns.moves import members
from tests.factories import UserFactory
from tests.table import Browser, fresh, play


def test_the_last_gm_can_neither_step_down_nor_leave(gm):
    with pytest.raises(Refused, match="needs a GM"):
        play(gm, members.change_role, gm, Role.PLAYER)
    with pytest.raises(Refused, match="needs a GM"):
        play(gm, members.remove_member, gm, confirm=True)


def test_handing_over_the_gm_role_changes_access_at_once(gm, player):
    old = Browser(gm)
    new = Browser(player)
    old.send("change_role", player, role="gm")
    old.send("change_role", gm, role="player")
    assert (old.open("invite").status_code, new.open("invite").status_code) == (403, 200)


def test_a_removal_closes_her_stream_and_keeps_her_princess(gm, player, princess):
    hub = Hub()
    listener = Listener(player.campaign_id, player.ref, is_gm=False)
    hub.add(listener)
    entry = play(gm, members.remove_member, player, confirm=True)
    hub.deliver(news_of(entry.campaign_id, entry.ref, entry.news))
    assert listener.is_closed
    assert Browser(player).open("table").status_code == 404
    assert fresh(princess).is_open_to(gm)


@pytest.mark.parametrize(
    ("name", "slugs"),
    [("Tales", ["tales", "tales-2"]), ("🌸", ["campaign", "campaign-2"]), ("Demo", ["demo-2", "demo-3"])],
)
def test_campaigns_of_one_name_get_addresses_of_their_own(rules, name, slugs):
    assert [members.start_campaign(UserFactory(), name).campaign.slug for _ in slugs] == slugs
