"""The picture on the sheet, on the display and in a file."""

from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from campaigns.models import Clock
from campaigns.rules.audience import GMS
from catalogue.queries import book_of
from kingdoms.moves.projects import start_project
from kingdoms.scenery.art import building_for
from tests.factories import AssetFactory, RelationFactory, SubjectFactory, give
from tests.kingdoms.scenery.looking import drawn, links, picture, sheet
from tests.table import Browser, play

AWKWARD = "Zoë O'Hara Jr. 🌸 <b>&</b> $ink"


def edited(row, **values):
    type(row).objects.filter(pk=row.pk).update(**values)


def test_each_improvement_has_a_drawing_of_its_own_and_homebrew_a_general_one(campaign):
    drawings = {building_for(rule.key) for rule in book_of(campaign).of("improvement")}
    assert len(drawings) == 19
    assert building_for("improvement/moon-pool") == "building-homebrew"
    assert "building-homebrew" not in drawings


@pytest.mark.parametrize(("shield", "state"), [(5, "strong"), (4, "stable"), (2, "weak"), (1, "critical")])
def test_it_follows_the_sheet(player, kingdom, shield, state):
    edited(kingdom, tier=2, land=4, shield=shield)
    svg = picture(player, kingdom)
    assert {"castle-2", f"shield-{state}"} <= set(drawn(svg))
    assert f"The shield is {state}" in svg["aria-label"]


def test_each_thing_links_to_what_it_is(gm, player, kingdom):
    give(kingdom, "improvement/park", "improvement/park", "boon/heartful")
    SubjectFactory(kingdom=kingdom, name="Bakers")
    SubjectFactory(kingdom=kingdom, name="Sulkers", harm=4)
    play(gm, start_project, kingdom, "A bridge", "", [("", 4)])
    friend = RelationFactory(kingdom=kingdom, faction__name="Honeycombe", bond="neighbour", level=2).faction
    RelationFactory(kingdom=kingdom, faction__name="Traders", level=-3)
    RelationFactory(kingdom=kingdom, faction__name="Architects", level=1)
    page = sheet(player, kingdom)
    found = links(page.select_one("#picture svg"))
    assert found.pop("Honeycombe, friendly") == friend.get_absolute_url()
    assert found.pop("Traders, at war")
    assert {"Park", "Bakers", "Under way: A bridge"} <= found.keys()
    assert not {"Heartful", "Sulkers", "Architects, friendly"} & found.keys()
    assert all(page.find(id=url.partition("#")[2]) for url in found.values())
    in_words = [item.text for item in page.select(".in-words li")]
    assert in_words == ["Park", "Park", "A bridge", "Bakers", "Honeycombe, friendly", "Traders, at war"]


def test_scaffolding_shows_no_more_than_the_projects_clocks(gm, player, kingdom):
    play(gm, start_project, kingdom, "A bridge", "", [("", 4)])
    clock = Clock.objects.get(stage__project__kingdom=kingdom)
    edited(clock, filled=3, name_only=True)
    assert "scaffolding-2" in drawn(picture(gm, kingdom))
    assert "scaffolding-0" in drawn(picture(player, kingdom))
    edited(clock, name_only=False, audience=GMS)
    assert "scaffolding" not in str(picture(player, kingdom))
    assert "scaffolding" not in Browser(gm).open("download_kingdom_picture", kingdom).text


def test_names_stay_text_in_a_download(watcher, kingdom):
    edited(kingdom, name=AWKWARD)
    AssetFactory(kingdom=kingdom, rule="improvement/vault", name=AWKWARD + "\x0b")
    response = Browser(watcher).open("download_kingdom_picture", kingdom)
    titles = [each.text for each in ElementTree.fromstring(response.content).iterfind(".//{*}title")]
    assert titles == [AWKWARD, f"{AWKWARD} (Vault)"]
    assert response["Content-Disposition"].startswith("attachment")
    assert response.content != Browser(watcher).open("download_kingdom_picture", kingdom, night="").content


def test_the_display_shows_it_except_during_an_affair(gm, kingdom):
    def on_stage():
        return BeautifulSoup(Browser(gm).open("display").text, "html.parser").select(".stage .scenery")

    assert on_stage()
    Browser(gm).agree("begin_affair", kingdom, name="Tea")
    assert not on_stage()
