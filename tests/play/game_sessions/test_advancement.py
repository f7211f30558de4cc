import pytest

from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from catalogue.queries import book_of
from factions.models import Measure
from factions.moves import big_picture, board, measures
from factions.queries import with_monsters
from kingdoms.moves.stats import change_stat
from play.affairs import moves as affairs
from play.aftermath.moves import ending
from play.aftermath.moves import steps as aftermath
from play.game_sessions.moves import advancement
from play.game_sessions.queries.advancement import princess_triggers
from play.models import Mark
from play.progress.queries.evening import current_affair
from play.rolls.moves import rolls
from play.table.queries.now import Now
from tests.factories import PrincessFactory, RelationFactory, SubjectFactory
from tests.play.helpers import roll
from tests.table import Browser, fresh, play, question


def end(gm, kingdom):
    play(gm, aftermath.go_to_step, kingdom, "advancement")
    play(gm, advancement.end_game_session, fresh(gm.campaign).game_session, confirm=True)
    return fresh(kingdom)


def with_clock(gm, kingdom):
    play(gm, board.meet_monsters, kingdom)
    return with_monsters(kingdom)


def test_the_elementals_and_monsters_clock_takes_the_net_change(gm, kingdom):
    monsters = with_clock(gm, kingdom)
    for chaos in (4, -3, 3):
        play(gm, change_stat, kingdom, "chaos", chaos)
    for name in ("wilds", "surges", "calms"):
        Mark.objects.create(campaign=gm.campaign, kingdom=kingdom, game_session=1, name=name)
    end(gm, kingdom)
    assert fresh(monsters.clock).filled == 8


def test_a_quiet_game_session_behind_border_defences(gm, realm):
    monsters = with_clock(gm, kingdom := realm("improvement/border-defences"))
    end(gm, kingdom)
    assert fresh(monsters.clock).filled == 3


def test_the_gm_can_overtype_a_tally_and_a_trigger(gm, kingdom):
    monsters = with_clock(gm, kingdom)
    play(gm, advancement.adjust_ending, kingdom, {"party": 2}, {"surges": 6})
    assert end(gm, kingdom).xp == 2
    assert (fresh(monsters).level, fresh(monsters.clock).filled) == (-1, 5)


@pytest.mark.parametrize(
    ("held", "stats", "xp", "heart"),
    [
        (["boon/xp-for-gp"], {"treasure": 7}, 1, 0),
        (["boon/on-the-edge"], {"chaos": 4}, 0, 0),
        (["boon/on-the-edge"], {"chaos": 5}, 1, 0),
        (["boon/on-the-edge"], {"chaos": 7}, 1, 1),
        (["boon/on-the-edge"], {"chaos": 9}, 2, 2),
        (["boon/conflict-bloom"], {}, 2, 0),
        ([], {"focus": "focus/wild-claimers", "shield": 2}, 1, 0),
    ],
)
def test_xp_from_boons_and_the_focus_with_two_wars(gm, realm, held, stats, xp, heart):
    princess = PrincessFactory(kingdom=realm(*held, **stats))
    RelationFactory.create_batch(2, kingdom=princess.kingdom, level=-3)
    assert (end(gm, princess.kingdom).xp, fresh(princess).heart_xp) == (xp, heart)


@pytest.mark.parametrize(("quirk", "xp"), [("strength/happy", 1), ("weakness/fussy", 0)])
def test_happy_subjects_are_ticked(gm, kingdom, quirk, xp):
    assert end(gm, SubjectFactory(kingdom=kingdom, quirks=[quirk]).kingdom).xp == xp


@pytest.mark.parametrize(("acted_in", "stress"), [(0, 2), (1, 3)])
def test_comforting_subjects_who_did_nothing(gm, wren, acted_in, stress):
    end(gm, SubjectFactory(kingdom=wren.kingdom, quirks=["strength/comforting"], acted_in=acted_in).kingdom)
    assert fresh(wren).stress == stress


def test_unmended_shields_fall_by_one_in_all(gm, realm):
    kingdom = end(gm, realm(shield=3, shield_problems=2, shield_damaged=True))
    assert (kingdom.shield, kingdom.shield_problems, kingdom.shield_damaged) == (2, 0, False)


def test_a_tax_is_paid_until_its_end(gm, realm):
    kingdom = realm(treasure=5)
    play(
        gm,
        measures.start_measure,
        kingdom,
        book_of(gm.campaign)["measure/tax"],
        "faction/noble-traders",
        sessions=2,
    )
    assert [end(gm, kingdom).treasure for _ in range(3)] == [4, 3, 3]
    assert not Measure.objects.exists()


def test_a_kingdom_that_sat_out_is_left_alone(gm, kingdom, realm):
    idle = with_clock(gm, realm())
    end(gm, kingdom)
    assert fresh(idle.clock).filled == 5


@pytest.mark.parametrize(("dice", "ticks"), [((1, 1, 1, 1), 2), ((5, 1, 1, 1), 4)])
def test_a_big_picture_clock_rolls_its_leaders_tier(gm, dice, ticks):
    play(gm, big_picture.start_matter, "faction/noble-traders", "A tax", 8)
    Clock.objects.update(filled=2)
    play(gm, advancement.roll_big_picture, Clock.objects.get(), dice=dice)
    assert Clock.objects.get().filled == ticks


def test_her_checklist_is_ticked_from_play_and_applies_once(gm, player, wren):
    play(gm, affairs.begin_affair, wren.kingdom, "Moths")
    for _ in range(3):
        roll(rolls.roll_action, wren, (6, 1, 1), bonus=("specialty",))
    play(gm, ending.end_affair, current_affair(wren.kingdom), True, 1, "none")
    ticked = {each.name: each.xp for each in princess_triggers(fresh(wren))}
    assert ticked == {"threat": 1, "drama": 0, "tasted": 0, "specialty": 2, "belief": 0}
    assert "Wren has not marked her XP" in question(gm, advancement.end_game_session, 1)
    Browser(player).send("review", wren, **ticked, track="insight", **{"threat-track": "resolve"})
    assert (fresh(wren).insight_xp, fresh(wren).resolve_xp) == (2, 1)
    with pytest.raises(Refused, match="has had this"):
        play(player, advancement.review, wren, {})


def test_a_game_session_can_end_in_mid_affair_and_leaves_a_recap(gm, player, wren):
    play(gm, affairs.begin_affair, wren.kingdom, "Moths")
    end(gm, wren.kingdom)
    play(gm, change_stat, wren.kingdom, "treasure", 3)
    assert Now(gm, fresh(wren.kingdom)).step == "stage"
    play(gm, aftermath.go_to_step, wren.kingdom, "play")
    assert Now(gm, fresh(wren.kingdom)).step == "affair"
    Browser(player).send("write_account", 1, account="We <b>won</b>")
    first, second = (Browser(player).open("recap", number).text for number in (1, 2))
    assert all(text in first for text in ("a new affair, “Moths”", "Moths, at Affair", "We &lt;b&gt;won"))
    assert "Treasure 2 → 5" in second
    with pytest.raises(Refused, match="ended already"):
        play(gm, advancement.end_game_session, 1)
