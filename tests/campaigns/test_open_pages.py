"""A page that is open follows whatever changes it."""

import pytest
from django.test import Client

from catalogue.curation import make_curator_group
from catalogue.models import RuleEntry
from play.models import Participant, Prop
from tests.campaigns.open_pages import OpenPage, Streams
from tests.catalogue.forms import sent_by
from tests.factories import AffairFactory, UserFactory, give
from tests.table import Browser


@pytest.fixture
def hold(campaign):
    streams = Streams()
    return lambda member, name, *args: OpenPage(streams, member, Browser(member).url(name, *args))


def save(member, name, /, *args, **changes):
    browser = Browser(member)
    data = sent_by(browser.open(name, *args).text, "form.form")
    assert browser.send(name, *args, **data | changes).status_code == 204


def test_a_sheet_follows_the_scene(gm, player, kingdom, princess, hold):
    sheet = hold(player, "princess", princess)
    assert "Desperate" not in sheet.html
    save(gm, "set_scene", kingdom, position="desperate")
    assert not sheet.staleness()
    assert "Desperate · Standard" in sheet.html


def test_a_sheet_follows_a_revealed_threat(gm, player, kingdom, princess, hold):
    affair = AffairFactory(kingdom=kingdom)
    Participant.objects.create(campaign=gm.campaign, affair=affair, princess=princess)
    threat = Prop.objects.create(campaign=gm.campaign, affair=affair, kind="threat", name="A goose", tier=3)
    sheet = hold(player, "princess", princess)
    assert Browser(gm).send("reveal_prop", threat).status_code == 204
    assert not sheet.staleness()
    assert "against Tier 3" in sheet.html


def test_a_kingdom_follows_a_homebrew_edit_and_its_undo(gm, player, kingdom, hold):
    page = hold(player, "kingdom", give(kingdom, "boon/good-publicity"))
    save(gm, "edit_homebrew", "boon", "good-publicity", name="Glowing Reviews")
    assert not page.staleness()
    assert "Glowing Reviews" in page.html
    assert Browser(gm).send("undo", gm.campaign.entry_set.last()).status_code == 204
    assert not page.staleness()
    assert "Glowing Reviews" not in page.html


def test_a_kingdom_follows_a_curators_edit(player, kingdom, hold):
    page = hold(player, "kingdom", give(kingdom, "boon/good-publicity"))
    user = UserFactory(is_staff=True)
    user.groups.add(make_curator_group())
    curator = Client()
    curator.force_login(user)
    path = f"/admin/catalogue/ruleentry/{RuleEntry.objects.get(slug='good-publicity').pk}/change/"
    data = sent_by(curator.get(path).text, "#ruleentry_form")
    assert curator.post(path, data | {"name": "Glowing Reviews"}).status_code == 302
    assert not page.staleness()
    assert "Glowing Reviews" in page.html


@pytest.mark.parametrize("name", ["table", "journal", "homebrew", "side_games"])
@pytest.mark.parametrize("role", ["gm", "watcher"])
def test_a_page_and_its_menu_follow_a_new_role(gm, player, princess, hold, name, role):
    page = hold(player, name)
    assert Browser(gm).send("change_role", player, role=role).status_code == 204
    assert not page.staleness()
    assert ("GM screen" in page.html) == (role == "gm")


def test_the_menus_follow_a_side_game(gm, player, hold):
    page = hold(player, "journal")
    assert "Side games" not in page.html
    assert Browser(gm).send("switch_game", "tarot", is_on="True").status_code == 204
    assert not page.staleness()
    assert "Side games" in page.html


def test_a_title_follows_a_rename(player, princess, hold):
    sheet = hold(player, "princess", princess)
    save(player, "edit_princess", princess, name="Robin & Co")
    assert not sheet.staleness()
    assert "<title>Robin &amp; Co · The Lanternfall Tales</title>" in sheet.html
