from fractions import Fraction

import pytest
from django.core.exceptions import PermissionDenied

from campaigns.engine.edits import Edits
from campaigns.engine.refusals import Refused
from campaigns.rules.sums import Sum
from side_games.realm.models import Bond, Edge, Effect, Hex, Holding, Leader, Realm, Settlement, SpyNetwork
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.hexes import areas
from side_games.realm.sheet.moves import founding, leaders, overrides, possessions, ruling
from side_games.realm.sheet.queries.forecast import forecast
from side_games.realm.sheet.rules.odds import odds, rebellion_odds
from side_games.realm.sheet.rules.sites import Survey
from tests.table import Browser, fresh, play, question, told


def as_drawn(browser, name, *args):
    """A form's values, as a browser would send them back untouched."""
    form = browser.open(name, *args).context["form"]
    return {each.name: each.value() for each in form if each.value() is not None}


def test_a_realm_is_founded_far_from_the_others(ours, gm, kingdom):
    browser = Browser(gm)
    sent = as_drawn(browser, "realm_sheet_found") | {"ruler": "Wren", "capital": "Dunhome"}
    assert browser.send("realm_sheet_found", **sent).status_code == 204
    realm = Realm.objects.get(kingdom=kingdom)
    atlas = Atlas(gm.campaign)
    assert (realm.name, realm.economy, realm.loyalty, realm.stability, realm.funding) == (
        kingdom.name,
        3,
        3,
        3,
        5,
    )
    assert [each.column for each in atlas.land(realm)] == [4, 5]
    assert [each.column for each in atlas.all(Hex) if each.is_known_to(realm)] == [3, 4, 5]
    assert [(each.hex.column, each.level) for each in atlas.settlements(realm)] == [(5, 1)]
    assert realm.leaders.get().is_ruler
    assert realm.colour != ours.colour


def test_water_is_proposed_last_and_a_full_map_has_no_proposal():
    land = areas({(0, 0): "a", (3, 0): "b", (6, 0): "c"})
    assert Survey(land, frozenset({(0, 0)}), unwelcoming=frozenset({(6, 0)})).propose() == (3, 0)
    assert Survey(land, frozenset(land)).propose() is None


def test_a_kingdom_has_one_living_realm(ours, gm):
    with pytest.raises(Refused, match="already has a realm"):
        play(gm, founding.found_realm, "Again", "Town", "Wren", ours.kingdom)
    assert "End Lanternfall?" in question(gm, overrides.override_realm, ours, Edits({"state": "ended"}))
    play(gm, overrides.override_realm, ours, Edits({"state": "ended"}), confirm=True)
    assert not Hex.objects.filter(owner=ours).exists()
    play(gm, founding.found_realm, "Again", "Town", "Wren", ours.kingdom)
    assert Realm.objects.get(kingdom=ours.kingdom).name == "Again"


def test_a_taken_hex_is_refused(ours, gm):
    with pytest.raises(Refused, match="taken"):
        play(gm, founding.found_realm, "Again", "Town", "Wren", site=Hex.objects.get(column=1))


def test_exact_odds():
    assert list(odds(Sum.of("", 1), 0, 10).values()) == [Fraction(n, 20) for n in (2, 10, 8, 0)]
    assert odds(Sum(), 1, 10)["failure"] == Fraction(81, 400)
    assert odds(Sum(), -1, 10)["critical success"] == Fraction(1, 400)
    assert rebellion_odds(Sum.of("", -12), 0, 10) == Fraction(2, 20)


def test_a_check_rolls_as_it_was_forecast(ours, gm, player):
    play(gm, possessions.grant_edge, ours, name="Omen", tags="economy", amount=2, gives_advantage=True)
    ahead = forecast(Atlas(ours.campaign), ours, "economy", 10, 0, 2, -1)
    assert (ahead.modifier.total, ahead.edge, ahead.cost) == (4, 1, 4)
    play(player, ruling.roll_realm_check, ours, "economy", boost=2, bonus=-1, dice=(3, 16))
    assert "Economy 20 against 10: critical success" in told(player)
    assert (fresh(ours).funding, Edge.objects.count()) == (1, 0)


def test_the_odds_follow_the_form(ours, player):
    browser = Browser(player)
    assert "50%" in browser.open("realm_sheet_check", ours, stat="loyalty").text
    assert "19%" in browser.open("realm_sheet_check", ours, preview="", stat="loyalty", edge=1).text
    assert "every choice" in browser.open("realm_sheet_check", ours, preview="", stat="x").text


@pytest.mark.parametrize(
    ("sent", "message"),
    [
        ({"boost": 3}, "takes 6 Funding"),
        ({"faces": "21"}, "1 to 20"),
        ({"faces": "3 4", "boost": 1}, "one d20"),
    ],
)
def test_a_check_that_cannot_be_made_costs_nothing(ours, player, sent, message):
    assert message in Browser(player).send("realm_sheet_check", ours, stat="economy", edge=0, **sent).text
    assert fresh(ours).funding == 5


def test_three_failures_on_real_dice_start_a_rebellion(ours, player):
    Browser(player).send("realm_sheet_check", ours, stat="economy", edge=-1, faces="20, 1", dc=22)
    assert Settlement.objects.get().in_rebellion


def test_a_gift_is_between_two_realms(ours, theirs, player, teammate, watcher):
    with pytest.raises(Refused, match="has 5"):
        play(player, ruling.give_funding, ours, theirs, 6)
    with pytest.raises(PermissionDenied):
        play(teammate, ruling.give_funding, ours, theirs, 1)
    Browser(player).send("realm_sheet_gift", ours, to=theirs.ref, amount=2)
    assert (fresh(ours).funding, fresh(theirs).funding) == (3, 7)
    assert (told(player), told(watcher)) == ("Lanternfall: Funding −2, now 3", "")


def test_a_realm_keeps_exactly_one_ruler(ours, player):
    for name in ("Wren", "Isolde"):
        Browser(player).send("realm_sheet_new_leader", ours, name=name, is_ruler="on")
    ruler = Leader.objects.get(is_ruler=True)
    for refused in ((leaders.remove_leader, ruler), (leaders.edit_leader, ruler, Edits({"is_ruler": False}))):
        with pytest.raises(Refused, match="needs a ruler"):
            play(player, *refused)
    play(player, leaders.edit_leader, Leader.objects.get(name="Wren"), Edits({"is_ruler": True}))
    play(player, leaders.remove_leader, ruler)
    assert Leader.objects.get().is_ruler


def test_an_override_changes_only_what_the_gm_touched(ours, gm, player, teammate):
    browser = Browser(gm)
    sent = as_drawn(browser, "realm_sheet_override", ours) | {
        "funding": 9,
        "armies": 3,
        "claimant": teammate.ref,
    }
    Realm.objects.update(economy=8)
    assert browser.send("realm_sheet_override", ours, **sent).status_code == 204
    realm = fresh(ours)
    assert (realm.economy, realm.funding, realm.armies, realm.claimant) == (8, 9, 3, teammate)
    assert "Funding +4, now 9" in told(teammate)
    assert not told(player)


def test_the_gm_adds_changes_and_removes_every_list(ours, theirs, gm):
    browser = Browser(gm)
    town = Settlement.objects.get(name="Thornmere Town")
    for kind, model, sent, change in [
        ("effect", Effect, {"name": "Fog", "stat": "all", "amount": -1}, {"turns_left": 4}),
        ("edge", Edge, {"name": "Omen", "tags": "raid", "amount": 1, "against": theirs.ref}, {"amount": 3}),
        ("holding", Holding, {"rule": "realm-law/market-days"}, {}),
        ("bond", Bond, {"kind": "war", "other": theirs.ref}, {}),
        ("bond", Bond, {"kind": "marriage", "other": theirs.ref}, {}),
        ("network", SpyNetwork, {"settlement": town.ref}, {"is_discovered": True}),
    ]:
        browser.send(f"realm_sheet_new_{kind}", ours, **sent)
        row = model.objects.get()
        assert row.ref in browser.open("realm_page", ours).text
        if change:
            browser.send(f"realm_sheet_{kind}", row, **as_drawn(browser, f"realm_sheet_{kind}", row) | change)
            assert model.objects.filter(**change).exists()
        browser.send(f"realm_sheet_remove_{kind}", row)
        assert not model.objects.exists()
