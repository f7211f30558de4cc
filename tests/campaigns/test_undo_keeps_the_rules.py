"""Random play, with undos in any order and by any role. `PW_TEST_GAMES=100` plays more games.

A GM may overrule a limit, so what is checked is that an undo never takes one further than play had.
"""

import os
from collections import Counter

import pytest

from campaigns.models import Entry, Role
from catalogue.queries import book_of
from kingdoms.queries.kingdoms import kingdom_modifiers, subject_room
from kingdoms.rules.growth import improvement_room
from kingdoms.rules.stats import treasure_cap
from play.models import (
    Aid,
    AppliedStep,
    Discussion,
    FreeTimeLine,
    GroupAction,
    Mark,
    Proposal,
    Reflection,
    Roll,
    Sitting,
)
from princesses.models import Princess, Trait
from princesses.queries import sheet_of
from tests.campaigns import random_moves
from tests.campaigns.game import Game
from tests.campaigns.tapping import Tapping
from tests.table import fresh, modules_in

GAMES = int(os.environ.get("PW_TEST_GAMES", 1))
MOVES = {module.__name__.rpartition(".")[2]: module.MOVES for module in modules_in(random_moves)}
# Moves get in each other's way the most when they are of a few features.
FEATURES = [
    ("aftermath", "free_time"),
    ("aftermath", "rolls", "scenes"),
    ("kingdoms", "factions"),
    ("princesses", "scenes"),
]


def excesses(campaign):
    """How far the campaign is over each limit that moves enforce."""
    over = Counter()
    for kingdom in campaign.kingdom_set.all():
        modifiers = kingdom_modifiers(kingdom)
        over[kingdom.pk, "Treasure"] = kingdom.treasure - treasure_cap(modifiers).total
        over[kingdom.pk, "Standing"] = kingdom.standing - 12
        over[kingdom.pk, "Chaos"] = kingdom.chaos - 9
        over[kingdom.pk, "improvement slots"] = -improvement_room(kingdom.land, modifiers).free
        over[kingdom.pk, "subject groups"] = -subject_room(kingdom).free
        over[kingdom.pk, "open discussions"] = kingdom.discussions.filter(is_open=True).count() - 1
        over[kingdom.pk, "affairs under way"] = (
            kingdom.affairs.filter(step="affair", number__gt=0).count() - 1
        )
        held = Counter(kingdom.assets.values_list("rule", flat=True))
        for key, copies in held.items():
            details = book_of(campaign)[key].details
            over[kingdom.pk, key, "copies"] = copies - (details.takes or copies)
            over[kingdom.pk, key, "needs"] = int(bool(details.requires) and details.requires not in held)
    for princess in Princess.objects.filter(campaign=campaign):
        over[princess.pk, "Stress"] = princess.stress - (sheet_of(princess).stress_limit.total - 1)
        over[princess.pk, "requests"] = Proposal.objects.filter(princess=princess, is_open=True).count() - 1
        over[princess.pk, "Assists"] = Aid.objects.filter(princess=princess, kind="assist").count() - 1
        over[princess.pk, "leads"] = GroupAction.objects.filter(leader=princess, is_open=True).count() - 1
        scars = Counter(Trait.objects.filter(princess=princess, rule__startswith="scar/").values_list("rule"))
        over[princess.pk, "one scar twice"] = max(scars.values(), default=0) - 1
    return +over


def closed_phases(campaign):
    """What was decided in each game session that has ended, and in each affair that another has followed."""
    campaign = fresh(campaign)
    closed = {}
    for number in range(1, campaign.game_session):
        closed["game session", number] = [
            list(model.objects.filter(campaign=campaign, game_session=number).order_by("pk").values(*fields))
            for model, fields in (
                (Sitting, ()),
                (Mark, ()),
                (Roll, ("pk", "faces", "pool")),
                (Discussion, ("pk",)),
            )
        ]
    for kingdom in campaign.kingdom_set.all():
        for affair in list(kingdom.affairs.filter(number__gt=0).order_by("-number"))[1:]:
            closed["affair", affair.pk] = list(
                FreeTimeLine.objects.filter(affair=affair).order_by("pk").values()
            )
    for discussion in Discussion.objects.filter(campaign=campaign, is_open=False):
        choices = Reflection.objects.filter(discussion=discussion).order_by("pk")
        closed["discussion", discussion.pk] = list(choices.values())
    for step in AppliedStep.objects.filter(campaign=campaign):
        closed["step", step.pk] = step.sums
    return closed


class Undoing:
    """Presses Undo on earlier entries, and checks what each undo leaves."""

    def __init__(self, tapping):
        self.tapping = tapping
        self.campaign = tapping.campaign
        self.start = Entry.objects.filter(campaign=self.campaign).count()
        self.reached = excesses(self.campaign)
        self.history = []
        self.undone = 0

    def after_a_move(self, entry):
        self.history.append(entry.lines[0]["text"])
        self.reached |= excesses(fresh(self.campaign))
        if self.tapping.rng.random() < 0.4:
            self.undo_something()

    def undo_something(self):
        rng = self.tapping.rng
        entries = list(Entry.objects.filter(campaign=self.campaign).order_by("pk")[self.start :])
        entry = rng.choice([each for each in entries if not each.undone][-12:])
        member = rng.choice([entry.actor, *self.tapping.members])
        path = self.tapping.browsers[member.pk].url("undo", entry)
        closed_before = closed_phases(self.campaign)

        tap = self.tapping.send(member, path, {})

        self.history.append(f"{member.role} undoes “{entry.lines[0]['text']}”: {tap.status}")
        story = "\n".join(self.history)
        assert fresh(entry).undone == (tap.status == 204), story
        if member.role != Role.GM and entry.actor != member:
            assert tap.entry is None, story
        if tap.entry is None:
            return
        self.undone += 1
        assert not excesses(fresh(self.campaign)) - self.reached, story
        closed_after = closed_phases(self.campaign)
        for phase in closed_before.keys() & closed_after.keys():
            assert closed_after[phase] == closed_before[phase], f"{phase}\n{story}"


@pytest.mark.parametrize("seed", range(GAMES))
@pytest.mark.parametrize("features", FEATURES, ids="+".join)
def test_no_undo_breaks_a_limit_or_changes_a_closed_phase(rules, features, seed):
    game = Game(seed)
    undoing = Undoing(Tapping([game.gm, *game.players], seed))
    moves = [move for feature in features for move in MOVES[feature]]
    for move in game.rng.choices(game.rng.sample(moves, len(moves) // 2), k=70):
        entry = game.attempt(move)
        if entry:
            undoing.after_a_move(entry)
    assert undoing.undone


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(GAMES))
def test_nor_does_one_when_the_moves_come_from_the_pages(demo_campaign, seed):
    members = demo_campaign.member_set.exclude(role=Role.WATCHER).order_by("pk")
    tapping = Tapping(members, seed, never=["undo"])
    undoing = Undoing(tapping)
    for tap in tapping.play(50):
        undoing.after_a_move(tap.entry)
    assert undoing.undone
