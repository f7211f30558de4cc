from datetime import timedelta

from django.db import connection
from django.utils import timezone

from campaigns.models import Clock, Entry
from catalogue.models import Homebrew
from factions.models import Faction
from kingdoms.models import DeletedKingdom, Kingdom
from pw_site.background.purge import Purge
from tests.factories import KingdomFactory, PrincessFactory, RelationFactory, TraitFactory
from tests.table import Browser, fresh, state_of


def test_a_princess_comes_back_in_her_place_with_her_lists_in_order(gm, princess):
    PrincessFactory(kingdom=princess.kingdom, name="Isolde")
    scars = [TraitFactory(princess=princess, rule=key).rule for key in ("scar/shy", "scar/cold")]
    browser = Browser(gm)
    browser.agree("delete_princess", princess)
    browser.send("take_back_princess", princess)
    wren, isolde = gm.campaign.princess_set.all()
    assert (wren.name, isolde.name) == ("Wren", "Isolde")
    assert [trait.rule for trait in wren.traits.all()] == scars


def test_homebrew_on_a_deleted_sheet_is_retired_and_not_removed(gm, princess):
    browser = Browser(gm)
    browser.send("new_homebrew", "scar", name="Moonstruck", summary="She howls.")
    TraitFactory(princess=princess, rule="scar/moonstruck")
    browser.agree("delete_princess", princess)
    browser.send("remove_homebrew", Homebrew.objects.get())
    assert Homebrew.objects.get().retired


def test_a_played_kingdom_is_deleted_and_comes_back_as_it_was(demo_campaign):
    browser = Browser(demo_campaign.member_set.get(role="gm"))
    kingdom = demo_campaign.kingdom_set.get()
    before = state_of(demo_campaign)
    assert "Its princesses go with it: Wren" in browser.send("delete_kingdom", kingdom).text
    assert browser.agree("delete_kingdom", kingdom).status_code == 204
    connection.check_constraints()

    assert not Clock.objects.filter(part_of="relations").exists()
    assert not Faction.objects.filter(name="Honeycombe").exists()
    for page in ("table", "princesses", "factions", "chronicle", "affairs", "charts", "gm_screen"):
        assert browser.open(page).status_code == 200
    assert browser.url("deleted_kingdoms") in browser.open("home_kingdom").text
    assert "Lanternfall" in browser.open("deleted_kingdoms").text

    assert browser.send("take_back_kingdom", kingdom).status_code == 204
    assert state_of(demo_campaign) == before


def test_other_kingdoms_keep_their_relations_with_a_deleted_one_and_its_neighbours(gm, kingdom):
    other = KingdomFactory(campaign=gm.campaign, name="Thornmere", tier=2)
    shared = RelationFactory(kingdom=other, faction__name="Moths").faction
    RelationFactory(kingdom=kingdom, faction=shared)
    browser = Browser(gm)
    browser.send("meet_faction", kingdom, group=other.ref, level=1)
    browser.agree("delete_kingdom", other)
    left = [(str(each), each.level, each.their_tier) for each in kingdom.relations.all()]
    assert left == [("Moths", 0, shared.tier), ("Thornmere", 1, 2)]
    browser.send("take_back_kingdom", other)
    assert kingdom.relations.last().faction.realm == fresh(other)


def test_a_princess_waits_for_her_deleted_kingdom(gm, princess):
    browser = Browser(gm)
    browser.agree("delete_princess", princess)
    browser.agree("delete_kingdom", princess.kingdom)
    assert "Her kingdom is gone" in browser.send("take_back_princess", princess).text
    browser.send("take_back_kingdom", princess.kingdom)
    assert browser.send("take_back_princess", princess).status_code == 204


def test_after_thirty_days_a_kingdom_is_gone_for_good(gm, kingdom, monkeypatch):
    Browser(gm).agree("delete_kingdom", kingdom)
    later = timezone.now() + timedelta(days=30)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert "over 30 days ago" in Browser(gm).send("take_back_kingdom", kingdom).text
    Purge().turn()
    assert not DeletedKingdom.objects.exists()
    assert not Kingdom.objects.exists()
    assert Entry.objects.get().undo_data == []
