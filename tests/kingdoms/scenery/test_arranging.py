"""What the players choose: the terrain, the crest, and their buildings' names and places."""

import pytest

from campaigns.models import Entry
from tests.factories import AssetFactory
from tests.kingdoms.scenery.looking import drawn, picture, places, sheet
from tests.table import Browser, fresh, told, undo


@pytest.fixture
def buildings(kingdom):
    return [
        AssetFactory(kingdom=kingdom, rule=f"improvement/{slug}") for slug in ("vault", "park", "library")
    ]


def test_a_player_picks_the_terrain(player, kingdom):
    assert Browser(player).send("choose_terrain", kingdom, landscape="lava").status_code == 422
    Browser(player).send("choose_terrain", kingdom, landscape="candy")
    assert "lollipop" in drawn(picture(player, kingdom))


def test_a_chosen_crest_is_on_the_sheet_and_the_flag(player, kingdom):
    Browser(player).send("choose_crest", kingdom, shape="heart", colour="amber", charge="cat", trim="mint")
    page = sheet(player, kingdom)
    cat = f'path[d="{fresh(kingdom).crest.charge_path}"]'
    assert page.select(f".kingdom-heading {cat}")
    assert page.select(f"#picture {cat}")
    assert "a mint cat on an amber heart" in told(player)


def test_a_crest_that_nobody_chose_outlasts_a_new_name(gm, kingdom):
    Browser(gm).send("edit_kingdom", kingdom, name="Moonrise")
    assert fresh(kingdom).name == "Moonrise"
    assert fresh(kingdom).crest == kingdom.crest


def test_a_player_names_a_building_and_it_can_be_found(player, kingdom, buildings):
    Browser(player).send("arrange_building", buildings[0], name="The Piggy Bank")
    page = sheet(player, kingdom)
    assert page.select_one("#picture text").text == "The Piggy Bank"
    assert page.select_one(f"#asset-{buildings[0].ref} .name").text == "The Piggy Bank"
    assert kingdom.get_absolute_url() in Browser(player).open("search", q="piggy").text


def test_moving_one_building_leaves_the_others_where_they_are(player, kingdom, buildings):
    before = places(picture(player, kingdom))
    Browser(player).send("arrange_building", buildings[0], plot_number=7)
    after = places(picture(player, kingdom))
    assert [name for name in before if before[name] != after[name]] == ["Vault"]
    undo(player, Entry.objects.latest("pk"))
    assert places(picture(player, kingdom)) == before


def test_two_buildings_change_places(player, kingdom, buildings):
    before = places(picture(player, kingdom))
    Browser(player).send("arrange_building", buildings[0], plot_number=3)
    assert places(picture(player, kingdom)) == before | {
        "Vault": before["Library"],
        "Library": before["Vault"],
    }


def test_a_plot_beyond_the_border_is_refused(player, buildings):
    response = Browser(player).send("arrange_building", buildings[0], name="Far", plot_number=40)
    assert "does not reach that plot" in response.text
    assert fresh(buildings[0]).name == ""


def test_buildings_that_claim_one_plot_or_lost_land_are_still_drawn(player, kingdom):
    for slug, plot in (("vault", 1), ("park", 1), ("library", 50)):
        AssetFactory(kingdom=kingdom, rule=f"improvement/{slug}", plot=plot)
    assert len(set(places(picture(player, kingdom)).values())) == 3


def test_a_boon_has_no_building(player, kingdom):
    boon = AssetFactory(kingdom=kingdom, rule="boon/heartful")
    assert Browser(player).open("arrange_building", boon).status_code == 404
