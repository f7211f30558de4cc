"""Both realms roll d20 + 1, so a 9 meets a DC of 10."""

import random

import pytest
from django.core.exceptions import PermissionDenied

from campaigns.engine.refusals import Refused
from pw_site.demo.side_games.realm_proclamations import choose
from pw_site.demo.table import DemoTable
from side_games.realm.models import (
    Bond,
    Bounty,
    Edge,
    Effect,
    Flag,
    Hex,
    Holding,
    Leader,
    Note,
    Proclamation,
    Realm,
    Sentence,
    Settlement,
    World,
)
from side_games.realm.moves.council import Council
from side_games.realm.proclamations.moves import bounties, drafting, phase, silence
from side_games.realm.proclamations.queries import speeches
from side_games.realm.queries.atlas import Atlas
from side_games.realm.queries.ownership import runs
from side_games.realm.turn.moves import phases, upkeep
from tests.archives.files import exported, imported
from tests.factories import MemberFactory
from tests.table import fresh, play, state_of, told, undo

MARKET = "realm-law/market-days"
BELL = "realm-law/bedtime-bell"


def _resolve(move):
    move.say("The phase closes")
    phase.resolve(Council(move))


def _turn_over(move):
    move.say("The turn ends")
    council = Council(move)
    phase.end(council)
    upkeep.end_turn(council)
    move.set(council.world, turn=council.world.turn + 1)
    phase.begin(council)


@pytest.fixture
def say(gm):
    def say(realm, power="words", **details):
        play(gm, drafting.add_sentence, realm, "Hark.")
        play(gm, drafting.tag_sentence, Sentence.objects.latest("pk"), power, **details)

    return say


@pytest.fixture
def close(gm):
    return lambda *dice: play(gm, _resolve, dice=dice)


@pytest.fixture
def next_turn(gm):
    return lambda *dice: play(gm, _turn_over, dice=dice)


@pytest.fixture
def war(ours, theirs):
    return Bond.objects.create(campaign=ours.campaign, kind="war", one=ours, other=theirs)


def at(column):
    return Hex.objects.get(column=column)


def effects(realm):
    return list(realm.effects.values_list("stat", "amount", "turns_left"))


def test_a_draft_is_secret_until_the_phase_closes(ours, player, watcher, close):
    play(player, drafting.add_sentence, ours, "Cake for all.")
    assert "Cake" not in told(watcher)
    close(9)
    assert "Cake for all." in told(watcher)
    assert Proclamation.objects.values_list("turn", "text").get() == (1, "Cake for all.")


def test_there_is_no_fifth_sentence(ours, say):
    for _ in range(4):
        say(ours)
    with pytest.raises(Refused, match="at most 4"):
        say(ours)


@pytest.mark.parametrize(("face", "laws"), [(8, 0), (9, 1)])
def test_failure_voids_every_sentence_but_the_first(ours, say, close, face, laws):
    say(ours, "invest", stat="economy", amount=2)
    say(ours, "enact", law=MARKET)
    close(face)
    assert (fresh(ours).economy, fresh(ours).funding, Holding.objects.count()) == (5, 1, laws)
    assert Flag.objects.get(name="bought-economy").amount == 4


def test_selling_loyalty_comes_before_the_check_and_can_pay_for_a_boost(gm, ours, say, close):
    say(ours, "cash", stat="loyalty", amount=2)
    play(gm, drafting.set_boost, ours, 4)
    close(10)
    assert (fresh(ours).loyalty, fresh(ours).funding) == (1, 5 + 4 - 8)
    assert "Loyalty 13 against 10" in told(gm)


def test_only_the_first_sentence_has_its_powers(ours, say):
    say(ours)
    with pytest.raises(Refused, match="Only the first"):
        say(ours, "announce", action="raid")


def test_a_sentence_that_can_no_longer_be_paid_for_fizzles(gm, ours, say, close):
    say(ours, "invest", stat="economy", amount=2)
    Realm.objects.update(funding=1)
    close(9)
    assert fresh(ours).economy == 3
    assert "comes to nothing" in told(gm)


def test_the_gm_has_the_last_word(ours, player, say):
    say(ours, "enact", law=MARKET, is_ruled=True)
    with pytest.raises(Refused, match="has ruled"):
        play(player, drafting.strike_sentence, Sentence.objects.get())
    play(player, drafting.add_sentence, ours, "More.")
    with pytest.raises(PermissionDenied):
        play(player, drafting.tag_sentence, Sentence.objects.latest("pk"), "ruling", stat="all", amount=9)


@pytest.mark.parametrize(("power", "penalty"), [("words", -12), ("address", -10)])
def test_war_rebellion_and_troubles_weigh_on_the_check(ours, war, say, power, penalty):
    Settlement.objects.update(in_rebellion=True)
    for name, amount in (("Plague", -2), ("Scandal", -1), ("Sunshine", 1)):
        Effect.objects.create(
            campaign=ours.campaign, realm=ours, name=name, stat="all", amount=amount, began=1
        )
    say(ours, power)
    atlas = Atlas(ours.campaign)
    assert (speeches.penalties(atlas, ours).total, speeches.difficulty(atlas, ours).total) == (penalty, 12)


@pytest.mark.parametrize(("took", "left"), [("took-raid", []), ("took-siege", [("loyalty", -3, 4)])])
def test_an_announced_action_has_advantage_and_must_be_taken(ours, say, close, next_turn, took, left):
    say(ours, "announce", action="raid")
    close(5)
    assert Edge.objects.values_list("tags", "gives_advantage").get() == ("raid", True)
    Flag.objects.create(campaign=ours.campaign, realm=ours, name=took, last_turn=1)
    next_turn(3)
    assert effects(ours) == left
    assert not Edge.objects.exists()


def test_laws_change_one_a_turn(ours, player, say, close):
    say(ours, "enact", law=MARKET)
    play(player, drafting.add_sentence, ours, "More.")
    with pytest.raises(Refused, match="one law"):
        play(player, drafting.tag_sentence, Sentence.objects.latest("pk"), "enact", law=BELL)
    close(9)
    say(ours, "alter", old_law=MARKET, law=BELL)
    close(9)
    assert Holding.objects.get().rule == BELL
    say(ours, "abolish", old_law=BELL)
    close(9)
    assert not Holding.objects.exists()


def test_two_realms_that_declare_war_on_each_other_fare_alike(gm, ours, theirs, say, close):
    say(ours, "war", subject=theirs.ref)
    say(theirs, "war", subject=ours.ref)
    close(9, 9)
    assert Bond.objects.get().kind == "war"
    assert Edge.objects.filter(tags="military", gives_advantage=True).count() == 2
    assert told(gm).count("Loyalty 10 against 10") == 2


@pytest.mark.parametrize(("turns_later", "wars"), [(1, 0), (2, 1)])
def test_peace_takes_both_sides(ours, theirs, war, say, close, next_turn, turns_later, wars):
    say(ours, "peace", subject=theirs.ref)
    close(15)
    assert Bond.objects.exists()
    for _ in range(turns_later):
        next_turn()
    say(theirs, "peace", subject=ours.ref)
    close(15)
    assert Bond.objects.count() == wars


def test_a_dismissed_leader_gives_way_to_her_successor(ours, say, close):
    leader = Leader.objects.create(campaign=ours.campaign, realm=ours, name="Vex")
    say(ours, "dismiss", subject=leader.ref, words="Quill")
    close(9)
    assert fresh(leader).name == "Quill"
    assert Flag.objects.filter(name="dismissed-leader").exists()


def test_exploration_follows_a_known_path(ours, say, close):
    Hex.objects.filter(column=4).update(explored_by=ours.ref)
    with pytest.raises(Refused, match="No known path"):
        say(ours, "explore", places=at(3).ref)
    Sentence.objects.all().delete()
    say(ours, "explore", places=f"{at(2).ref} {at(3).ref}")
    close(9)
    assert (at(2).is_known_to(ours), at(3).is_known_to(ours)) == (True, False)


def test_a_bounty_is_rolled_each_turn_and_an_unpaid_one_hurts(ours, player, say, close):
    say(ours, "bounty-explore", subject=at(4).ref, amount=3)
    close(9, 5)
    assert not at(5).is_known_to(ours)
    close(6)
    assert at(5).is_known_to(ours)
    play(player, bounties.pay, Bounty.objects.get(), 1, dice=[7])
    assert (fresh(ours).funding, effects(ours)) == (4, [("loyalty", -2, 7)])
    assert Edge.objects.values_list("tags", "amount").get() == ("difficulty", -4)


def test_a_bounty_clears_monsters_and_is_paid_when_the_turn_ends(ours, say, close, next_turn):
    Hex.objects.filter(column=1).update(has_monster=True)
    say(ours, "bounty-monster", subject=at(1).ref, amount=2)
    close(9, 7)
    next_turn()
    assert (at(1).has_monster, fresh(ours).funding, Bounty.objects.count()) == (False, 3, 0)


def test_any_other_bounty_is_raised_cancelled_or_told_to_the_gm(gm, ours, say, close):
    say(ours, "bounty-other", words="Goose", amount=1)
    say(ours, "bounty-other", words="Swan", amount=1)
    close(9, 2, 2)
    goose, swan = Bounty.objects.all()
    say(ours, "raise-bounty", subject=goose.ref, amount=4)
    say(ours, "cancel-bounty", subject=swan.ref)
    close(9, 4)
    assert Bounty.objects.values_list("offer", "is_fulfilled").get() == (5, True)
    assert "For the GM to apply, for Lanternfall: Goose" in told(gm)


def test_skipping_eases_the_war_and_frees_a_front(ours, war, player, close):
    Effect.objects.create(
        campaign=ours.campaign, realm=ours, name="Toll", stat="economy", amount=-3, began=1, is_war_scar=True
    )
    play(player, drafting.set_skipped, ours, True)
    close()
    assert effects(ours) == [("economy", -3, None), ("economy", 1, 0)]
    assert Flag.objects.get(name="skipped").realm == ours


def test_silence_takes_stats_then_funding_then_the_realm(ours, close, next_turn):
    Realm.objects.update(economy=4)
    seen = []
    for _ in range(7):
        close()
        next_turn()
        seen.append((sum(each[1] for each in effects(ours)), fresh(ours).funding, fresh(ours).state))
    assert seen[:5] == [
        (0, 5, "active"),
        (-1, 5, "active"),
        (-2, 5, "active"),
        (-2, 2, "active"),
        (-2, 0, "abandoned"),
    ]
    assert Settlement.objects.get().in_rebellion
    assert seen[6][2] == "ended"


def test_a_realm_that_skips_is_never_abandoned(ours, player, close, next_turn):
    for _ in range(6):
        play(player, drafting.set_skipped, ours, True)
        close()
        next_turn()
    assert (fresh(ours).funding, fresh(ours).state) == (0, "active")


def test_only_a_player_with_no_realm_claims_an_abandoned_one(ours, theirs, player, teammate):
    newcomer = MemberFactory(campaign=ours.campaign)
    with pytest.raises(Refused, match="not abandoned"):
        play(newcomer, silence.claim, ours, newcomer)
    Realm.objects.filter(pk=ours.pk).update(state="abandoned")
    with pytest.raises(Refused, match="runs a realm"):
        play(teammate, silence.claim, ours, teammate)
    play(newcomer, silence.claim, ours, newcomer)
    assert (fresh(ours).state, runs(newcomer, ours), runs(player, ours)) == ("active", True, False)


def test_the_gm_can_undo_the_phase(gm, ours, theirs, say, close):
    say(ours, "war", subject=theirs.ref)
    say(ours, "bounty-other", words="Goose", amount=1)
    before = state_of(ours.campaign)
    undo(gm, close(15, 15), confirm=True)
    assert state_of(ours.campaign) == before


def test_random_choices_never_stick(gm, ours, theirs):
    table = DemoTable.__new__(DemoTable)
    table.gm = gm
    table.campaign = gm.campaign
    table.rng = random.Random(3)
    while (world := World.objects.get()).turn <= 12:
        for realm in Atlas(gm.campaign).realms:
            choose(table, realm)
        table.play(phases.close_phase, world.moment)
    assert Note.objects.filter(text__contains="proclaims").count() == Proclamation.objects.count() > 12


def test_an_archive_carries_drafts_bounties_and_history(ours, say, close):
    say(ours, "bounty-explore", subject=at(4).ref, amount=1)
    close(9, 2)
    say(ours, "raise-bounty", subject=Bounty.objects.get().ref, amount=1)
    imported(exported(ours.campaign))
    sentence = Sentence.objects.exclude(campaign=ours.campaign).get()
    meaning = speeches.describe(Atlas(sentence.campaign), sentence.speech.realm, sentence)
    assert meaning == "Raise a bounty: Explore the area of E1, 1 Funding"
    assert Proclamation.objects.filter(campaign=sentence.campaign).count() == 1
