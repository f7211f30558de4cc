import pytest

from campaigns.engine.refusals import Refused
from play.free_time.moves import activities as free_time
from play.free_time.moves import dealings as deals
from play.free_time.rules.activities import BorrowChoices, SubmissionChoices, SwayChoices
from play.models import Consequence, Report, Roll
from play.progress.queries.evening import marks
from play.rolls.moves import consequences
from play.rolls.rules.choices import ResistChoices
from tests.factories import AffairFactory, ClockFactory, RelationFactory, SubjectFactory
from tests.play.helpers import grant, offer_ids, roll
from tests.table import Browser, fresh, play, told


@pytest.fixture
def kingdom(realm):
    return AffairFactory(kingdom=realm(tier=2, standing=5), step="free-time").kingdom


@pytest.fixture
def relation(kingdom):
    return RelationFactory(kingdom=kingdom, faction__tier=2)


def test_three_ticks_carry_over_into_better_relations(wren):
    relation = RelationFactory(kingdom=wren.kingdom, level=1, clock__filled=5, faction__tier=3)
    roll(free_time.reach_out, wren, (6, 1), relation=relation.ref, position="")
    assert (fresh(relation).level, fresh(relation.clock).filled) == (2, 2)
    assert marks(wren.kingdom)["dealings"] == 1


def test_standing_buys_a_second_push(player, wren, relation):
    sent = {"action": "flash", "effect": 2, "relation": relation.ref, "push": "stress", "standing_push": "on"}
    assert Browser(player).send("roll", wren, "reach-out", **sent).status_code == 204
    assert (Roll.objects.get().effect, fresh(wren.kingdom).standing, fresh(wren).stress) == (4, 3, 5)


@pytest.mark.parametrize(("faces", "stances"), [((4, 1), []), ((6, 1), [(1, 0)]), ((6, 6), [(1, 1)])])
def test_swaying_lasts_by_the_effect_achieved(player, wren, relation, faces, stances):
    matter = ClockFactory(campaign=wren.campaign, kind="big picture")
    play(player, deals.sway, wren, SwayChoices("flash", relation=relation.ref, clock=matter.ref), dice=faces)
    assert [(each.current, each.lasting) for each in matter.stances.all()] == stances


def test_swaying_on_a_name_only_clock_tells_her_no_stance(gm, player, wren, relation):
    matter = ClockFactory(campaign=wren.campaign, kind="big picture", name_only=True)
    choices = SwayChoices("flash", relation=relation.ref, clock=matter.ref)
    play(player, deals.sway, wren, choices, dice=(6, 1))
    assert f"{relation} is swayed" in told(player)
    assert "supports" not in told(player)
    assert f"{relation} supports" in told(gm)


def test_a_hard_case_budges_when_its_clock_fills(player, wren, relation):
    matter, case = (
        ClockFactory(campaign=wren.campaign, kind="big picture"),
        ClockFactory(campaign=wren.campaign),
    )
    choices = SwayChoices("flash", relation=relation.ref, clock=matter.ref, hard_case=case.ref, towards=-1)
    play(player, deals.sway, wren, choices, dice=(6, 1))
    assert not matter.stances.exists()
    play(player, deals.sway, wren, choices, dice=(2, 1))
    assert matter.stances.get().lasting == -1


def test_support_is_capped_by_their_tier_and_asked_once(wren, relation):
    roll(deals.ask_for_support, wren, (6, 6), relation=relation.ref, position="")
    assert (fresh(wren.kingdom).treasure, fresh(wren.kingdom).standing) == (2 + 2, 5 - 2)
    with pytest.raises(Refused, match="already this game session"):
        roll(deals.ask_for_support, wren, relation=relation.ref)


@pytest.mark.parametrize(("resists", "level"), [(False, -1), (True, 0)])
def test_a_fumbled_request_harms_relations_unless_resisted(player, wren, relation, resists, level):
    roll(deals.ask_for_support, wren, (1, 1), relation=relation.ref, position="")
    faced = Consequence.objects.get()
    if resists:
        play(player, consequences.resist, wren, ResistChoices("resolve", answers=faced.ref), confirm=True)
    else:
        play(player, consequences.take, faced)
    assert (fresh(relation).level, fresh(relation.clock).filled, fresh(wren.kingdom).treasure) == (
        level,
        0,
        2,
    )


@pytest.mark.parametrize(
    ("faces", "offered", "qualities", "spent"),
    [((3, 1), 0, [], 0), ((4, 1), 0, [2], 0), ((6, 6), 2, [4], 0), ((1, 1), 2, [3], 2), ((6, 1), 2, [4], 1)],
)
def test_borrowing_spends_only_the_treasure_that_helps(player, wren, faces, offered, qualities, spent):
    play(player, deals.borrow, wren, BorrowChoices("A lantern", treasure=offered), dice=faces)
    assert ([item.quality for item in wren.items.all()], fresh(wren.kingdom).treasure) == (
        qualities,
        2 - spent,
    )


def test_fairy_circles_finds_kit_on_a_miss(player, wren):
    bakers = SubjectFactory(kingdom=grant(wren, "boon/fairy-circles").kingdom)
    play(player, deals.borrow, wren, BorrowChoices("Boots", subject=bakers.ref), dice=(2, 1))
    assert [(item.name, item.quality) for item in wren.items.all()] == [("Boots, for Bakers", 2)]


def test_a_highly_placed_friend_helps_once_a_game_session(player, wren):
    choices = BorrowChoices(
        "A wand", offers=offer_ids(grant(wren, "boon/highly-placed-friend"), "better result")
    )
    for _ in range(2):
        play(player, deals.borrow, wren, choices, dice=(4, 1))
    assert [item.quality for item in wren.items.all()] == [3, 2]


def test_each_further_clock_raises_a_reports_quality(wren):
    roll(deals.write_report, wren, (6, 6), goal="On moths", position="")
    report = Report.objects.get()
    assert (report.name, report.quality, report.filled) == ("On moths", 0, 1)
    roll(deals.write_report, wren, (6, 1), target=report.ref, position="")
    assert fresh(report).quality == 1


def test_a_quality_two_report_with_a_five_gives_four_ticks(player, wren, relation):
    report = Report.objects.create(campaign=wren.campaign, kingdom=wren.kingdom, name="On moths", ticks=12)
    choices = SubmissionChoices(report.ref, relation.ref)
    play(player, deals.submit_report, wren, choices, dice=(1, 5))
    assert (fresh(relation.clock).filled, marks(wren.kingdom)["report"]) == (4, 1)
    with pytest.raises(Refused):
        play(player, deals.submit_report, wren, choices)
