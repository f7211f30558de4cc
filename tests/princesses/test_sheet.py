import pytest
from django.utils.html import escape

from catalogue.rules.actions import ACTIONS
from princesses.models import Princess
from princesses.moves import tracks
from tests.factories import AssetFactory, HarmFactory, PrincessFactory
from tests.table import Browser, fresh, play

AWKWARD = "Zoë O'Hara Jr. 🌸 <b>&</b> @everyone =1+1"
KNIGHT = {"flash": 2, "swift": 1, "lofty": 2, "solid": 1, "foxy": 1}


def create(member, kingdom, **changes):
    data = {
        **dict.fromkeys(ACTIONS, 0),
        **KNIGHT,
        **{"name": "Wren", "specialty": "Lanterns", "weapon": "A pole", "indulgence": "Swims"},
        **{"ability": "ability/mighty", "kingdom": kingdom.ref, **changes},
    }
    return Browser(member).send("new_princess", "knight", **data)


def test_a_new_princess_is_her_players(player, kingdom):
    assert create(player, kingdom, scar="scar/shy").status_code == 204
    princess = Princess.objects.get()
    assert (princess.holder, princess.flash, princess.spark) == (player, 2, 5)
    assert {trait.rule for trait in princess.traits.all()} == {"ability/mighty", "scar/shy"}


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"foxy": 0}, "dots"),
        ({"foxy": 2}, "dots"),
        ({"lofty": 3, "foxy": 0}, "lofty"),
        ({"flash": 1, "foxy": 2}, "flash"),
        ({"ability": "ability/arcane-push"}, "ability"),
        ({"name": "x" * 121}, "name"),
    ],
)
def test_the_creation_rules_hold(player, kingdom, changes, field):
    assert f'data-for="{field}"' in create(player, kingdom, **changes).text
    assert not Princess.objects.exists()


def test_an_awkward_name_saved_three_times_is_unchanged_and_stays_text(player, princess):
    browser = Browser(player)
    for _ in range(3):
        shown = browser.open("edit_princess", princess).context["form"].initial
        browser.send("edit_princess", princess, **{**shown, "name": AWKWARD})
    assert fresh(princess).name == AWKWARD
    for html in (browser.open("table").text, browser.open("princess", princess).text):
        assert escape(AWKWARD) in html
        assert "<b>&</b>" not in html


@pytest.mark.parametrize(("filled", "after"), [((1, 2), [1, 2, 3]), ((1, 2, 3), [1, 2, 3]), ((2,), [1, 2])])
def test_level_one_harm_spills_upward(player, princess, filled, after):
    for level in filled:
        HarmFactory(princess=princess, level=level)
    play(player, tracks.take_harm, princess, 1, "Singed")
    assert sorted(harm.level for harm in princess.harms.all()) == after


@pytest.mark.parametrize(("marks", "stress", "owed"), [(2, 11, 0), (3, 0, 1), (5, 0, 1)])
def test_heartful_moves_the_limit_to_twelve(player, kingdom, marks, stress, owed):
    AssetFactory(kingdom=kingdom, rule="boon/heartful")
    princess = PrincessFactory(kingdom=kingdom, holder=player, stress=9)
    play(player, tracks.nudge_track, princess, "stress", marks, confirm=True)
    assert (fresh(princess).stress, fresh(princess).scars_owed) == (stress, owed)


@pytest.mark.parametrize(("track", "length"), [("insight", 6), ("heart", 8)])
def test_a_full_xp_track_earns_an_advance_and_carries_the_rest(player, princess, track, length):
    play(player, tracks.nudge_track, princess, track, length + 1)
    assert [getattr(fresh(princess), f"{track}_{each}") for each in ("xp", "advances")] == [1, 1]
