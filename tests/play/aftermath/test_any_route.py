"""Seeded evenings, played through the pages. `PW_TEST_GAMES=20` plays more of them."""

import os
import random

import pytest
from django.db import transaction

from campaigns.models import Entry
from factions.moves.board import meet_monsters
from factions.queries import with_monsters
from kingdoms.rules.stats import STATS
from play.aftermath.queries import owed_steps
from play.aftermath.rules import PHASES, STEPS, WILDS
from play.free_time.queries.budgets import budget_of
from play.models import AppliedStep, Discussion, FreeTimeLine, Sitting
from tests.campaigns.tapping import Tapping
from tests.play.helpers import grant
from tests.table import fresh, play

SEEDS = range(int(os.environ.get("PW_TEST_GAMES", 1)))
ROUTES = (
    "go_to_step",
    "begin_affair",
    "end_affair",
    "apply_",
    "adjust_step",
    "roll_complication",
    "roll_stage",
    "waive_",
    "carry_actions_over",
    "end_game_session",
    "undo",
)


def an_outcome(rng):
    return {
        "succeeded": rng.choice([True, False]),
        "threat_tier": rng.choice(["", 0, 1, 4]),
        "wilds": rng.choice(list(WILDS)),
        "treasure_found": rng.choice([0, 2]),
    }


def how_it_all_ends(host, princess, at_first, adjustments):
    """Play one game session, and take it back."""
    with transaction.atomic():
        host.begin()
        if at_first["treasure_found"]:
            found = {"princess": princess.ref, "amount": at_first["treasure_found"], "is_stowed": False}
            host.do("pick_up_treasure", host.affair, **found)
        host.end(**at_first)
        for outcome in adjustments:
            host.adjust("rewards", **outcome)
            host.adjust("chaos", **outcome)
        host.do("apply_three", host.affair, faces="3")
        host.end_game_session()
        kingdom = fresh(host.kingdom)
        state = {name: getattr(kingdom, name) for name in STATS}
        state["her XP"] = fresh(princess).heart_xp
        state["Elementals & Monsters"] = fresh(with_monsters(kingdom).clock).filled
        transaction.set_rollback(True)
    return state


@pytest.mark.parametrize("seed", SEEDS)
def test_a_value_that_is_entered_late_ends_as_one_entered_at_first(host, gm, kingdom, wren, seed):
    rng = random.Random(seed)
    play(gm, meet_monsters, kingdom)
    for _ in range(2):
        truth = an_outcome(rng)
        slip = an_outcome(rng) | {"surges": rng.randint(0, 4)}
        late = how_it_all_ends(host, wren, an_outcome(rng), [slip, truth | {"surges": 0}])
        assert late == how_it_all_ends(host, wren, truth, []), truth


def standing_lines(kingdom):
    """The chronicle, less what is undone. A move that was redone stands in its first entry."""
    entries = Entry.objects.filter(campaign=kingdom.campaign, undone=False).exclude(kind=Entry.UNDO)
    return [line for entry in entries for line in entry.lines]


def check_steps(kingdom):
    listed = {(row.affair_id, row.step) for row in owed_steps(kingdom)}
    for affair in kingdom.affairs.all():
        applied = set(affair.applied.values_list("step", flat=True))
        waived = set(affair.owed.filter(is_waived=True).values_list("step", flat=True))
        has_talked = Discussion.objects.filter(is_open=False, game_session__gte=affair.ended_in).exists()
        for step in PHASES:
            is_listed = (affair.pk, step) in listed
            assert not (is_listed and step in applied | waived), (affair.number, step)
            is_ahead = list(STEPS).index(step) >= list(STEPS).index(affair.step)
            is_held = step == "winding-down" and has_talked
            assert is_ahead or is_held or is_listed or step in applied | waived, (affair.number, step)


def check_payments(kingdom):
    """Each entry that the fixture gives is paid as often as its step is applied."""
    reasons = [reason["label"] for line in standing_lines(kingdom) for reason in line.get("reasons", [])]
    for step, label in (("rewards", "Township"), ("chaos", "The affair"), ("free-time", "Merchant Heart")):
        paid = [reason for reason in reasons if reason.split(" (")[0] == label]
        assert len(paid) == AppliedStep.objects.filter(step=step).count(), step


def check_stages(kingdom):
    for session in Sitting.objects.filter(kingdom=kingdom):
        if session.game_session < kingdom.campaign.game_session:
            # One that nobody played has no Stage to miss.
            assert session.stage_applied or session.stage_waived or session.phase == "stage"
        else:
            assert session.stage_applied or session.stage_owed or session.phase == "stage"


def check_actions(kingdom, princess):
    """She spends none, so each Free Time's two actions are in her budget, owed or waived."""
    affairs = list(kingdom.affairs.all())
    accounted_for = budget_of(princess).left if affairs else 0
    for line in FreeTimeLine.objects.filter(kind="unspent", affair__owed__step="actions"):
        accounted_for -= line.actions
    assert accounted_for == 2 * len([affair for affair in affairs if affair.step != "affair"])


@pytest.mark.parametrize("seed", SEEDS)
def test_by_any_route_each_step_is_applied_once_or_owed_or_waived(host, gm, kingdom, wren, seed):
    grant(wren, "improvement/township", "ability/merchant-heart")
    host.begin()
    host.end()
    tapping = Tapping([gm], seed, only=ROUTES)
    for _tap in tapping.play(30):
        try:
            check_steps(fresh(kingdom))
            check_payments(fresh(kingdom))
            check_stages(fresh(kingdom))
            check_actions(fresh(kingdom), fresh(wren))
        except AssertionError as failure:
            failure.add_note("\n".join(repr(tap) for tap in tapping.taps if tap.entry))
            raise
