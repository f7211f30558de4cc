import pytest

from campaigns.engine.edits import Edits
from campaigns.engine.refusals import Refused
from side_games.realm.map.moves.rebellion import rule_on_rebellion, secede
from side_games.realm.map.moves.settlements import edit_settlement, place_settlement, remove_settlement
from side_games.realm.map.moves.specialisations import drop_specialisation, specialise
from side_games.realm.map.rules.specialisations import allowance
from side_games.realm.models import Flag, Hex, Realm, Resource, Settlement, Specialisation, SpyNetwork
from side_games.realm.queries.atlas import Atlas
from tests.side_games.realm.pages import region
from tests.table import Browser, fresh, play, question, state_of, undo

TABLE = ["1000", "2000", "2100", "3100", "3200", "3210", "4210", "4310", "4320", "4321"]


@pytest.fixture
def town(ours):
    return Settlement.objects.get(hex__owner=ours)


def test_specialisations_follow_the_table_and_go_on_past_it():
    assert ["".join(map(str, allowance(level).values())) for level in range(1, 11)] == TABLE
    assert allowance(10, [10, 9, 10])["legendary"] == 3


def test_only_the_gm_specialises_beyond_the_level(town, player, gm):
    assert Browser(player).send("realm_specialise", town, name="Baking", rank="trained").status_code == 204
    with pytest.raises(Refused, match="no Trained place"):
        play(player, specialise, town, "Archery", "trained")
    with pytest.raises(Refused, match="already"):
        play(gm, specialise, town, "baking", "expert")
    play(gm, specialise, town, "Archery", "master", confirm=True)
    assert Specialisation.objects.count() == 2


def test_one_order_lets_a_realm_drop_one_specialisation(town, ours, player):
    play(player, specialise, town, "Baking", "trained")
    with pytest.raises(Refused, match="Settlement order"):
        play(player, drop_specialisation, Specialisation.objects.get())
    Flag.objects.create(campaign=ours.campaign, realm=ours, name="may-respecialise", last_turn=2)
    play(player, drop_specialisation, Specialisation.objects.get(), confirm=True)
    assert not Specialisation.objects.exists()
    assert not Flag.objects.exists()


def test_a_player_changes_names_but_no_numbers(town, player):
    Browser(player).send("realm_edit_settlement", town, name="Wick", mayor="Odile", level=9)
    assert (fresh(town).name, fresh(town).mayor, fresh(town).level) == ("Wick", "Odile", 1)


def test_placement_rules_are_objections(town, gm):
    assert "next to Lanternfall Town" in question(gm, place_settlement, Hex.objects.get(column=1), "Near")
    assert "No realm owns D1" in question(gm, place_settlement, Hex.objects.get(column=3), "Far")
    with pytest.raises(Refused, match="already"):
        play(gm, place_settlement, town.hex, "Twice", confirm=True)
    play(gm, place_settlement, Hex.objects.get(column=1), "Near", 4, confirm=True)
    assert Settlement.objects.get(name="Near").level == 4


def test_a_siege_costs_stability_until_it_reaches_the_level(town, ours, gm):
    play(gm, edit_settlement, town, Edits({"level": 3, "siege": 2}))
    assert Atlas(gm.campaign).score(ours, "stability").total == 1
    play(gm, edit_settlement, town, Edits({"siege": 3}), confirm=True)
    assert (fresh(town).in_rebellion, fresh(town).siege) == (True, 0)


def test_a_rebel_mayor_founds_a_realm(town, ours, gm, player):
    with pytest.raises(Refused, match="no mayor"):
        play(gm, secede, town, "Freehold")
    play(player, edit_settlement, town, Edits({"mayor": "Odile"}))
    assert "not in rebellion" in question(gm, secede, town, "Freehold")
    play(gm, rule_on_rebellion, town, True)
    with pytest.raises(Refused, match="takes no orders"):
        play(player, edit_settlement, town, Edits({"mayor": ""}))
    play(gm, secede, town, "Freehold")
    realm = Realm.objects.get(name="Freehold")
    assert (realm.leaders.get(is_ruler=True).name, realm.hexes.get()) == ("Odile", town.hex)
    assert realm.colour != ours.colour
    assert not fresh(town).in_rebellion


def test_removing_a_settlement_takes_all_that_it_holds_and_can_be_undone(town, theirs, gm):
    here = {"campaign": gm.campaign}
    cellar = Settlement.objects.create(**here, name="Cellar", hex=town.hex, part_of=town, is_underground=True)
    Resource.objects.create(**here, name="Herbs", source=town.hex, settlement=cellar)
    SpyNetwork.objects.create(**here, realm=theirs, settlement=town)
    play(gm, specialise, cellar, "Baking", "trained")
    before = state_of(gm.campaign)
    entry = play(gm, remove_settlement, town, confirm=True)
    assert Settlement.objects.get().name == "Thornmere Town"
    undo(gm, entry)
    assert state_of(gm.campaign) == before


def test_the_list_shows_resources_and_buttons_only_to_the_realm(town, ours, player, teammate):
    Resource.objects.create(campaign=ours.campaign, name="Herbs", source=town.hex, settlement=town)
    play(player, specialise, town, "<b>Baking", "trained")

    def listed(viewer):
        return region("land", viewer, ours)

    assert "Trained in &lt;b&gt;Baking" in listed(teammate)
    for private in ("Herbs +1", "Edit"):
        assert private in listed(player)
        assert private not in listed(teammate)
