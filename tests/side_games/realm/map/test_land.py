from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.engine.refusals import Refused
from side_games.realm.map.moves import land
from side_games.realm.map.moves.making import generate_map
from side_games.realm.models import Hex, Resource, Settlement, World
from side_games.realm.queries.atlas import Atlas
from tests.table import Browser, fresh, play, question, state_of, told, undo


def at(name):
    return next(each for each in Hex.objects.all() if str(each) == name)


def drawn(viewer):
    page = Browser(viewer).open("realm_map").text
    return page[page.index('<div id="realm-map"') : page.index("</main>")]


def test_a_generated_map_has_each_terrains_share_in_clumps(gm):
    play(gm, generate_map, 23, 4)
    counts = Counter(each.terrain.split("/")[1] for each in Hex.objects.all())
    assert (counts["meadows"], counts["forest"], counts["dunes"], counts.total()) == (24, 20, 4, 92)
    assert len(set(Atlas(gm.campaign).area_of.values())) <= 92 / 3
    assert World.objects.count() == 1


def test_replacing_a_map_asks_first_and_can_be_undone(world, gm):
    Settlement.objects.create(campaign=gm.campaign, name="Ruin", hex=at("F1"))
    before = state_of(gm.campaign)
    assert "1 settlement" in question(gm, generate_map, 2, 2)
    entry = play(gm, generate_map, 2, 2, confirm=True)
    assert sorted(map(str, Hex.objects.all())) == ["A1", "A2", "B1", "B2"]
    undo(gm, entry)
    assert state_of(gm.campaign) == before


def test_an_owned_map_is_not_replaced(ours, gm):
    with pytest.raises(Refused, match="own land"):
        play(gm, generate_map, 4, 4, confirm=True)


def test_a_blank_map_is_all_one_terrain_and_has_limits(world, gm):
    Hex.objects.all().delete()
    send = Browser(gm).send
    assert send("realm_new_map", columns=25, rows=2).status_code == 422
    assert send("realm_new_map", columns=3, rows=2, terrain="realm-terrain/lake").status_code == 204
    assert [each.terrain for each in Hex.objects.all()] == ["realm-terrain/lake"] * 6


@pytest.mark.parametrize("who", ["player", "watcher"])
def test_nothing_under_the_fog_changes_what_is_sent(ours, theirs, gm, who, request):
    viewer = request.getfixturevalue(who)

    def sent():
        browser = Browser(viewer)
        fragment = {"HX-Request": "true"}
        hexes = [
            browser.get(browser.url("realm_hex", at(name)), headers=fragment).text
            for name in ("B1", "C1", "F1")
        ]
        # Up to the first form, whose key is new each time.
        return drawn(viewer), told(viewer), [each.split("<form")[0] for each in hexes]

    before = sent()
    play(gm, land.paint_terrain, ["C1", "F1"], "realm-terrain/marsh")
    play(gm, land.paint_monsters, ["C1", "F1"], True)
    play(gm, land.paint_explored, ["C1"], theirs, True)
    Resource.objects.create(
        campaign=gm.campaign, name="Salt", source=at("F1"), settlement=at("F1").settlements.get()
    )
    assert sent() == before
    assert "F1, unexplored, Thornmere, Thornmere Town level 1" in before[0]
    assert "F1, Marsh, Thornmere, Thornmere Town level 1, Salt +1, monsters" in drawn(gm)


def test_range_is_three_hexes_from_the_border(ours, player):
    assert 'E1, unexplored"' in drawn(player)
    assert "F1, unexplored, beyond range" in drawn(player)
    assert "−1 on hostile actions" in Browser(player).open("realm_hex", at("F1")).text


def test_the_gm_paints_whole_areas_and_exploration(ours, gm, player):
    send = Browser(gm).send
    assert send("realm_paint", brush=f"owner:{ours.ref}", names=["E1"], whole_areas="on").status_code == 204
    assert [str(each) for each in ours.hexes.all()] == ["A1", "B1", "E1", "F1"]
    send("realm_paint", brush=f"explored:{ours.ref}", names=["C1", "D1"])
    send("realm_paint", brush=f"unexplored:{ours.ref}", names=["D1"])
    assert "C1, Meadows" in drawn(player)
    assert "D1, unexplored" in drawn(player)
    assert "Tap at least one hex" in send("realm_paint", brush="monsters").text
    assert "brush is gone" in send("realm_paint", brush="glitter", names=["A1"]).text


def test_giving_up_a_hex_rids_a_realm_of_its_monsters(ours, gm, player):
    play(gm, land.paint_monsters, ["B1"], True)
    assert Atlas(gm.campaign).score(ours, "stability").total == 2
    assert "give up B1" in question(player, land.give_up_hex, at("B1"))
    assert at("B1").owner == ours
    play(player, land.give_up_hex, at("B1"), confirm=True)
    assert Atlas(gm.campaign).score(fresh(ours), "stability").total == 3
    assert "B1, Marsh, monsters" in drawn(player)
    play(gm, land.clear_monster, at("B1"))
    assert not at("B1").has_monster


def test_a_bigger_map_takes_no_more_queries(ours, gm):
    def queries():
        with CaptureQueriesContext(connection) as made:
            drawn(gm)
        return len(made)

    drawn(gm)
    before = queries()
    for column in range(6):
        tile = Hex.objects.create(
            campaign=gm.campaign, column=column, row=1, terrain="realm-terrain/gone", owner=ours
        )
        Settlement.objects.create(campaign=gm.campaign, name="More", hex=tile)
    assert queries() == before
