"""A Local Expert who is a person in the journal, and notes that link."""

import pytest

from campaigns.engine.refusals import Refused
from campaigns.models import JournalEntry
from campaigns.rules.audience import GMS
from kingdoms.moves.assets import add_asset
from tests.factories import AssetFactory
from tests.kingdoms.scenery.looking import sheet
from tests.table import Browser, fresh, play

EXPERT = "improvement/local-expert"


def person(gm, name, **values):
    return JournalEntry.objects.create(
        campaign=gm.campaign, author=gm, name=name, **{"kind": "person"} | values
    )


def test_the_sheet_links_to_the_expert(gm, player, kingdom):
    tansy = person(gm, "Tansy")
    choice = {f"rule:{EXPERT}": "healing"}
    Browser(gm).send(
        "add_asset", kingdom, "improvement", rule=EXPERT, person=tansy.ref, is_free=True, **choice
    )
    assert (
        sheet(player, kingdom).select_one(f'#improvements a[href="{tansy.get_absolute_url()}"]').text
        == "Tansy"
    )


@pytest.mark.parametrize("values", [{"audience": GMS}, {"kind": "place"}])
def test_only_a_public_person_can_be_one(gm, kingdom, values):
    person(gm, "Tansy")
    unfit = person(gm, "Mallow", **values)
    offered = Browser(gm).open("add_asset", kingdom, "improvement").text
    assert "Tansy" in offered
    assert "Mallow" not in offered
    with pytest.raises(Refused, match="whom everyone can see"):
        play(gm, add_asset, kingdom, EXPERT, "healing", is_free=True, person=unfit)


def test_she_stays_until_the_form_names_another_or_nobody(gm, kingdom):
    tansy = person(gm, "Tansy")
    asset = AssetFactory(kingdom=kingdom, rule=EXPERT, choice="healing")
    Browser(gm).send("describe_asset", asset, person=tansy.ref)
    Browser(gm).send("describe_asset", asset, note="A green door")
    assert fresh(asset).person == tansy
    Browser(gm).send("describe_asset", asset, person="")
    assert fresh(asset).person is None


def test_notes_take_markdown_and_links(gm, player, kingdom):
    tansy = person(gm, "Tansy")
    Browser(gm).send("edit_kingdom", kingdom, name=kingdom.name, castle="**Tall**, says [[Tansy]]")
    AssetFactory(kingdom=kingdom, rule="improvement/park", note="Kept by [[Tansy]]")
    page = sheet(player, kingdom)
    assert page.select_one(".descriptions strong").text == "Tall"
    assert [link["href"] for link in page.select("#kingdom .notes a")] == [tansy.get_absolute_url()] * 2
