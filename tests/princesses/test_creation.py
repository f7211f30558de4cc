import pytest

from catalogue.queries import book_of
from catalogue.rules.actions import ACTIONS
from princesses.models import Princess
from princesses.queries import active, bonus_dots_owed, must_retire, sheet_of
from tests.factories import PrincessFactory, TraitFactory, give
from tests.princesses.test_sheet import create
from tests.table import Browser, fresh, told

FRIEND = "ability/my-very-best-friend"


def create_dancer(member, kingdom, friend):
    given = book_of(kingdom.campaign)["court/dancer"].details.dots
    spare = dict.fromkeys([action for action in ACTIONS if action not in given][:4], 1)
    words = dict.fromkeys(("name", "specialty", "weapon", "indulgence"), "Ribbons")
    data = {**dict.fromkeys(ACTIONS, 0), **given, **spare, **words, f"ability:{FRIEND}": friend}
    Browser(member).send("new_princess", "dancer", kingdom=kingdom.ref, ability=FRIEND, **data)
    return Princess.objects.get(name="Ribbons")


def enter(member, kingdom, **data):
    return Browser(member).send(
        "enter_princess", name="Old", court="court/witch", kingdom=kingdom.ref, **data
    )


def test_a_chosen_princess_is_shown_by_her_present_name(teammate, kingdom, princess):
    dancer = create_dancer(teammate, kingdom, princess.ref)
    Princess.objects.filter(pk=princess.pk).update(name="Renamed")
    assert dancer.traits.get().choice == princess.ref
    assert "</strong>: Renamed" in Browser(teammate).open("princess", dancer).text


def test_the_first_princess_can_choose_her_friend_later(player, kingdom):
    trait = create_dancer(player, kingdom, "later").traits.get()
    assert trait.choice == ""
    friend = PrincessFactory(kingdom=kingdom)
    Browser(player).send("revise_trait", trait, rule=FRIEND, **{f"rule:{FRIEND}": friend.ref})
    assert fresh(trait).choice == friend.ref


def test_a_transport_has_a_name_and_exactly_two_features(player, kingdom):
    features = book_of(kingdom.campaign)["companion/transport"].details.options
    ship = {"companion": "companion/transport", "name-transport": "The Teacup"}
    assert (
        'data-for="companion"' in create(player, kingdom, **ship, **{"options-transport": features[:3]}).text
    )
    create(player, kingdom, **ship, **{"options-transport": features[:2]})
    made = Princess.objects.get().traits.get(rule="companion/transport")
    assert (made.name, made.options) == ("The Teacup", list(features[:2]))


def test_free_entry_takes_any_sheet_and_sets_nothing_off(player, kingdom, campaign):
    campaign.scars_reward = True
    campaign.save()
    give(kingdom, "boon/fighting-fierce")
    scars = ["scar/shy", "scar/proud", "scar/guilty", "scar/marked"]
    abilities = ["ability/mighty", "ability/arcane-push"]
    values = {"flash": 4, "stress": 9, "heart_xp": 7, "prowess_advances": 2}
    lists = {"abilities": abilities, "scars": scars, "companion": ["companion/pet", "companion/fairy"]}
    enter(player, kingdom, beliefs="One\n\nTwo", has_boon_dots="on", **lists, **values)
    her = Princess.objects.get()
    assert {name: getattr(her, name) for name in values} == values
    assert (her.traits.count(), her.beliefs.count(), her.holder) == (8, 2, player)
    assert must_retire(her)
    assert not bonus_dots_owed(her, sheet_of(her))
    assert (fresh(kingdom).standing, fresh(kingdom).xp) == (kingdom.standing, kingdom.xp)


@pytest.mark.parametrize(
    ("field", "value"), [("stress", 10), ("flash", 5), ("heart_xp", 8), ("beliefs", "x" * 501)]
)
def test_free_entry_refuses_what_no_sheet_can_hold(player, kingdom, field, value):
    assert f'data-for="{field}"' in enter(player, kingdom, **{field: value}).text
    assert not Princess.objects.exists()


def test_an_npc_takes_no_part_in_affairs(gm, kingdom):
    enter(gm, kingdom, is_npc="on")
    assert Princess.objects.get().is_npc
    assert not active(kingdom)


def test_a_retired_princess_has_one_successor(player, kingdom):
    old = PrincessFactory(kingdom=kingdom, holder=player, retirement="stays")
    for _ in range(2):
        create(player, kingdom, predecessor=old.ref)
    assert Princess.objects.filter(predecessor=old).count() == 1
    assert "Her successor is" in Browser(player).open("princess", old).text


def test_corrections_are_free(player, princess):
    browser, wrong = Browser(player), TraitFactory(princess=princess, rule="ability/mighty")
    browser.send("remove_trait", wrong)
    browser.send("add_trait", princess, "scar", rule="scar/shy", from_the_start="on")
    shown = browser.open("edit_princess", princess).context["form"].initial
    browser.send("edit_princess", princess, **{**shown, "heart_advances": 2, "scars_owed": 1})
    assert [(t.rule, t.from_the_start) for t in princess.traits.all()] == [("scar/shy", True)]
    assert (fresh(princess).heart_advances, fresh(princess).scars_owed) == (2, 1)


def test_a_mistaken_court_is_corrected_and_nothing_else_changes(player, princess):
    browser = Browser(player)
    TraitFactory(princess=princess, rule="ability/mighty")
    shown = browser.open("edit_princess", princess).context["form"].initial
    assert browser.send("edit_princess", princess, **{**shown, "court": "boon/heartful"}).status_code == 422
    browser.send("edit_princess", princess, **{**shown, "court": "court/witch"})
    assert (fresh(princess).court, fresh(princess).flash) == ("court/witch", princess.flash)
    assert [trait.rule for trait in princess.traits.all()] == ["ability/mighty"]
    assert told(player) == f"{princess.name}'s court is corrected: Knight → Witch"
