import pytest
from bs4 import BeautifulSoup

from play.models import GroupAction, Roll
from princesses.models import Princess
from tests.factories import ClockFactory, MemberFactory, PrincessFactory
from tests.play.helpers import DOTS
from tests.play.rolls.pages import Dialog, entry_of, rolls, undo_with_the_rest
from tests.table import Browser, fresh


@pytest.fixture
def bramble(kingdom):
    holder = MemberFactory(campaign=kingdom.campaign)
    return PrincessFactory(kingdom=kingdom, holder=holder, name="Bramble", **DOTS)


def lead(leader, **changes):
    Dialog(leader.holder, "lead_group", leader).submit(action="flash", **changes)
    return {"answers": GroupAction.objects.last().ref}


def group_rolls(faces, **changes):
    """The first princess leads, and each reads her face."""
    link = lead(next(iter(faces)), **changes)
    return [rolls(princess, "group", (face, 1), link) for princess, face in faces.items()]


def test_the_table_shows_the_groups_result_and_not_the_last_roll(gm, wren, isolde, bramble):
    group_rolls({wren: 6, isolde: 6, bramble: 2})
    page = BeautifulSoup(Browser(bramble.holder).open("table").text, "html.parser")
    assert page.select_one(".latest .outcome").text == "They do it"
    assert not page.select("a[href*='resist/?roll']")
    display = BeautifulSoup(Browser(gm).open("display").text, "html.parser")
    assert display.select_one(".outcome").text == "They do it"


@pytest.mark.parametrize(
    ("hers", "theirs", "can_resist"), [(3, 6, False), (1, 6, True), (3, 4, True), (3, 2, True)]
)
def test_she_can_resist_a_fumble_or_the_groups_consequence(wren, isolde, hers, theirs, can_resist):
    made, _ = group_rolls({wren: hers, isolde: theirs})
    assert (f"?roll={made.ref}" in Browser(wren.holder).open("table").text) == can_resist


@pytest.mark.parametrize(
    ("position", "leaders", "friends", "xp"),
    [
        ("risky", 6, 3, (0, 0)),
        ("risky", 4, 1, (0, 1)),
        ("risky", 2, 3, (1, 1)),
        ("risky", 1, 3, (1, 1)),
        ("desperate", 2, 3, (1, 1)),
        ("desperate", 6, 3, (1, 1)),
    ],
)
def test_failures_xp_needs_a_failed_group_or_her_own_fumble(wren, isolde, position, leaders, friends, xp):
    group_rolls({wren: leaders, isolde: friends}, position=position)
    assert (fresh(wren).prowess_xp, fresh(isolde).prowess_xp) == xp


def test_undoing_a_roll_takes_back_the_result_and_leaves_the_other_rolls(gm, wren, isolde, bramble):
    clock = ClockFactory(campaign=gm.campaign, segments=8)
    _, failed, _ = group_rolls({wren: 4, isolde: 2, bramble: 5}, clock=clock.ref)
    assert (fresh(wren).stress, fresh(clock).filled) == (4, 2)

    assert "result: Partial" in undo_with_the_rest(gm, entry_of(failed))
    assert (fresh(wren).stress, fresh(clock).filled, Roll.objects.count()) == (3, 0, 2)

    rolls(isolde, "group", (6, 1), {"answers": GroupAction.objects.get().ref})
    assert (fresh(wren).stress, fresh(clock).filled) == (3, 3)


def test_a_leader_who_pushes_is_warned_of_what_her_friends_may_cost(wren, isolde, bramble):
    Princess.objects.filter(pk=wren.pk).update(stress=6)
    link = lead(wren)
    dialog = Dialog(wren.holder, "roll", wren, "group", **link)
    assert "may give Wren a heart scar" in dialog.send(push="stress").text
    dialog.submit((6, 1), confirm=True, push="stress")
    for friend in (isolde, bramble):
        rolls(friend, "group", (2, 1), link)
    assert (fresh(wren).stress, fresh(wren).scars_owed) == (0, 1)


def test_a_scar_that_the_leader_never_risked_waits_for_her(wren, isolde):
    link = lead(wren)
    rolls(wren, "group", (6, 1), link)
    Princess.objects.filter(pk=wren.pk).update(stress=9)
    rolls(isolde, "group", (2, 1), link)
    assert fresh(wren).scars_owed == 0

    browser = Browser(wren.holder)
    assert "Waiting for you" in browser.open("table").text
    assert "will give Wren a heart scar" in browser.send("finish_group", GroupAction.objects.get()).text
