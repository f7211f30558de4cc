import json
from datetime import timedelta

import pytest
from django.apps import apps
from django.db import connection
from django.utils import timezone

from campaigns.deletion import delete_campaign
from campaigns.engine.edits import Edits
from campaigns.live.hub import Hub, Listener
from campaigns.live.news import news_of
from campaigns.models import Campaign, CampaignRow, Invitation
from campaigns.search_items import key_of
from play.deletion.moves import delete_princess, take_back_princess
from play.models import DeletedPrincess
from princesses.models import Princess
from princesses.moves.holding import lend, save_private_notes
from pw_site.background.purge import Purge
from pw_site.discord.delivery import due
from pw_site.discord.models import Webhook
from tests.api.bot import Bot
from tests.factories import HarmFactory, PrincessFactory
from tests.site.crawl import crawl
from tests.table import Browser, fresh, play, state_of, told, undo

MODELS = [model for model in apps.get_models() if issubclass(model, CampaignRow)]


@pytest.fixture
def days_pass(monkeypatch):
    def wait(days):
        later = timezone.now() + timedelta(days)
        monkeypatch.setattr(timezone, "now", lambda: later)

    return wait


@pytest.fixture
def demo_gm(demo_campaign):
    return demo_campaign.member_set.get(role="gm")


def test_a_deleted_campaign_is_gone_from_every_door_until_it_is_taken_back(campaign, gm, player, client):
    invitation, bot, browser = Invitation.objects.create(campaign=campaign), Bot(player), Browser(player)
    Webhook.objects.create(campaign=campaign, cursor=0, settled=0)

    def doors():
        return [
            browser.open("people").status_code == 200,
            campaign.name in browser.get("/").text,
            client.get(invitation.get_absolute_url()).status_code == 200,
            bot.get("clocks").status_code == 200,
            campaign.slug in bot.get("/api/v1/campaigns").text,
            due().exists(),
        ]

    assert Browser(gm).send("delete_campaign").status_code == 409
    play(gm, delete_campaign, confirm=True)
    assert not any(doors())
    assert campaign.name not in browser.get("/campaigns/deleted/").text
    assert browser.post(f"/campaigns/deleted/{campaign.slug}/").status_code == 404
    assert campaign.name in Browser(gm).get("/campaigns/deleted/").text
    assert Browser(gm).post(f"/campaigns/deleted/{campaign.slug}/").url == campaign.get_absolute_url()
    assert all(doors())


def test_deleting_a_campaign_closes_its_streams_and_no_others(gm, player, outsider):
    hub = Hub()
    for member in (gm, player, outsider):
        hub.add(Listener(member.campaign_id, member.ref, member.is_gm))
    entry = play(gm, delete_campaign, confirm=True)
    hub.deliver(news_of(entry.campaign_id, entry.ref, entry.news))
    assert [each.member for each in hub.everyone()] == [outsider.ref]


def test_a_played_campaign_is_purged_after_thirty_days_and_not_before(demo_gm, princess, days_pass):
    campaign, other = demo_gm.campaign, state_of(princess.campaign)
    play(demo_gm, delete_campaign, confirm=True)
    days_pass(29)
    Purge().turn()
    assert Campaign.objects.filter(pk=campaign.pk).exists()
    days_pass(1)
    assert Browser(demo_gm).post("/campaigns/deleted/demo/").status_code == 404
    Purge().turn()
    connection.check_constraints()
    assert not Campaign.objects.filter(pk=campaign.pk).exists()
    assert state_of(princess.campaign) == other


def test_a_deleted_princess_is_on_no_page_and_comes_back_whole(demo_gm):
    campaign = demo_gm.campaign
    before, princess = state_of(campaign), campaign.princess_set.first()
    assert princess.rolls.exists()
    play(demo_gm, delete_princess, princess, confirm=True)
    connection.check_constraints()
    visits = crawl(Browser(demo_gm), campaign.get_absolute_url(), of_a_kind=1)
    assert [visit.path for visit in visits if visit.status != 200] == []
    # The form that amends a roll keeps its choices, such as who assisted.
    # A line of the chronicle keeps its link, which now leads to a page that says that nothing is there.
    texts = {
        visit.path: visit.text.replace(f"?to={key_of(princess)}", "")
        for visit in visits
        if visit.kind != ("amend",)
    }
    naming = [path for path, text in texts.items() if princess.ref in text]
    assert naming == ["/c/demo/deleted/"]
    assert princess.ref not in Browser(demo_gm).open("search", q=princess.name).text
    assert f"{princess.name} is deleted" in told(demo_gm)
    play(princess.holder, take_back_princess, DeletedPrincess.objects.get())
    assert state_of(campaign) == before


def test_undo_brings_her_back_too(gm, princess):
    HarmFactory(princess=princess)
    before = state_of(gm.campaign)
    undo(gm, play(princess.holder, delete_princess, princess, confirm=True))
    assert state_of(gm.campaign) == before


def test_a_borrower_cannot_delete_her(gm, teammate, princess):
    play(gm, lend, princess, teammate)
    assert Browser(teammate).send("delete_princess", princess).status_code == 403


def test_she_comes_back_even_if_her_predecessor_has_a_new_successor(gm, princess):
    first = PrincessFactory(kingdom=princess.kingdom, predecessor=princess)
    play(gm, delete_princess, first, confirm=True)
    second = PrincessFactory(kingdom=princess.kingdom, predecessor=princess)
    play(gm, take_back_princess, DeletedPrincess.objects.get())
    assert Princess.objects.get(ref=first.ref).predecessor is None
    assert fresh(second).predecessor == princess


@pytest.mark.parametrize("redone", [False, True])
def test_a_purge_leaves_her_name_in_the_chronicle_and_no_copy_of_her_sheet(gm, princess, days_pass, redone):
    play(gm, save_private_notes, princess, Edits({"text": "afraid of moths"}))
    entry = play(gm, delete_princess, princess, confirm=True)
    if redone:
        undo(gm, undo(gm, entry))
    days_pass(29)
    Purge().turn()
    deleted = DeletedPrincess.objects.get()
    days_pass(1)
    assert "over 30 days ago" in Browser(gm).send("take_back_princess", deleted).text
    Purge().turn()
    assert "moths" not in json.dumps([list(model.objects.values()) for model in MODELS], default=str)
    assert "Wren is deleted" in told(gm)
