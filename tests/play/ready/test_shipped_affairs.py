import pytest
from django.utils.html import escape

from campaigns.journal.links import LinkDirectory
from campaigns.models import JournalEntry
from campaigns.rules.markup import linked_names
from play.models import Affair, Scene
from play.prep.outline import Outline
from play.ready.files import write_affair
from play.ready.fitting import Fit
from play.ready.shipped import SLUGS, shipped_affair
from tests.factories import KingdomFactory, RelationFactory
from tests.play.rolls.pages import Dialog
from tests.table import Browser, told


def prepare(gm, slug, **choices):
    response = Browser(gm).send("prepare_ready_affair", slug, **choices)
    affair = Affair.objects.latest("pk")
    assert response["HX-Redirect"] == Browser(gm).url("prepare", affair)
    return affair


def test_an_affair_fits_the_patron_the_rival_and_the_tier(gm, kingdom):
    realm = KingdomFactory(campaign=gm.campaign, name="Farthing", tier=2)
    patron = RelationFactory(kingdom=realm, faction__name="Noble Traders", bond="patron", level=1).faction
    rival = RelationFactory(kingdom=realm, faction__name="Afternoon Tea Time", level=-1).faction
    affair = prepare(gm, "first-outing", kingdom=realm.ref)
    assert "everyone in Farthing" in affair.notes
    assert "sent by the Noble Traders" in affair.notes
    assert "works for Afternoon Tea Time" in affair.notes
    sabeline = JournalEntry.objects.get(name="Sabeline Quill")
    assert (sabeline.faction, sabeline.tier) == (rival.ref, 3)
    assert JournalEntry.objects.get(name="Inspector Tansy Plumb").faction == patron.ref
    assert [reward.treasure for reward in Outline(affair).rewards] == [4, 3, 0]


@pytest.mark.parametrize("slug", SLUGS)
def test_stand_ins_fill_every_mark_and_every_link_has_its_page(kingdom, slug):
    file = Fit(kingdom).file(shipped_affair(slug))
    text = write_affair(file).decode()
    assert "the Duchy of Overhill" in " ".join(text.split())
    assert [line for line in text.splitlines() if "{" in line and "faction:" not in line] == []
    names = {page.name.lower() for _, page in file.pages()}
    for notes in (file.notes, *(scene.notes for scene in file.scenes)):
        assert set(linked_names(notes)) <= names


def test_with_no_kingdom_the_page_says_what_to_do(gm):
    assert "Found a kingdom first" in Browser(gm).open("ready_affairs").text
    assert "Found a kingdom first" in Browser(gm).send("prepare_ready_affair", "hunt").text


@pytest.mark.sweep
@pytest.mark.parametrize("slug", SLUGS)
def test_each_plays_through_scene_by_scene(gm, player, kingdom, princess, slug):
    browser = Browser(gm)
    affair = prepare(gm, slug)
    assert escape(affair.name) in browser.open("prepare", affair).text
    assert affair.name not in told(player)
    assert browser.agree("begin_prepared", affair, party=princess.ref).status_code == 204
    outline = Outline(affair)
    for planned in outline.scenes:
        assert browser.send("start_planned_scene", planned.row).status_code == 204
        scene = Scene.objects.get(kingdom=kingdom)
        assert (scene.place, scene.position) == (planned.place.ref, planned.row.position)
        assert scene.threat == (planned.faced.who.name if planned.faced else "")
        table = Browser(player).get(gm.campaign.get_absolute_url(), follow=True).text
        assert escape(planned.place.name) in table
        assert all(escape(each.clock.name) in table for each in planned.clocks)
        assert "Prices:" not in table
        Dialog(player, "roll", princess, "action", action="flash").submit(confirm=True)
    for secret in outline.secrets:
        browser.send("tell_secret", secret)
        assert secret.text in told(player)
    browser.send("reveal_prop", outline.rewards[0])
    assert browser.agree("end_affair", affair, succeeded=True, wilds="none").status_code == 204
    assert Affair.objects.get().step == "rewards"
    assert LinkDirectory(player).key_for(outline.scenes[0].handouts[0].name.lower()) == ""
