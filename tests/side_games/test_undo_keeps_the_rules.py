"""Random play through each game's pages, with undos in any order and by any role.

`PW_TEST_GAMES=20` plays more games. A GM may overrule a limit, so what is checked is that an undo never
takes one further than play had.
"""

import os

import pytest

from campaigns.models import Entry
from side_games.realm.models import Realm, World
from tests.campaigns.tapping import Tapping
from tests.side_games import tables
from tests.table import fresh

GAMES = int(os.environ.get("PW_TEST_GAMES", 1))


class Evening:
    def __init__(self, table, members, seed):
        self.table = table
        self.tapping = Tapping(members, seed, starts=table.starts, only=table.taps, never=["undo"])
        self.rng = self.tapping.rng
        self.reached = table.excesses()
        self.phase_of = {}
        """Of each entry that belongs to the phase that it was made in."""
        self.closed_with = {}
        """By the entry that closed a phase, the moves of that phase and earlier ones that then stood."""
        self.history = []
        self.undone = 0

    def play(self, steps):
        for _ in range(steps):
            lot = self.rng.random()
            if lot < 0.35 and Entry.objects.exists():
                self.undo_something()
            elif lot > 0.92 and (closing := self.table.closing()):
                self.move(self.tapping.send, self.table.gm, *closing)
            else:
                self.move(self.tapping.tap)

    def move(self, send, *arguments):
        phase = self.table.phase()
        known = list(Entry.objects.values_list("pk", flat=True))
        tap = send(*arguments)
        for entry in Entry.objects.exclude(pk__in=known).order_by("pk"):
            self.history.append(f"{tap.member.role}: {entry.lines[0]['text']}")
            if self.table.belongs_to_its_phase(tap):
                self.phase_of[entry.pk] = phase
        if self.table.phase() != phase:
            self.closed_with[tap.entry.pk] = self.standing_up_to(phase)
        self.reached |= self.table.excesses()

    def undo_something(self):
        entry = self.rng.choice(Entry.objects.filter(undone=False).order_by("-pk")[:8])
        member = self.rng.choice([entry.actor, entry.actor, *self.tapping.members])
        path = self.tapping.browsers[member.pk].url("undo", entry)
        tap = self.check(f"undoes “{entry.lines[0]['text']}”", member, path, {})
        assert fresh(entry).undone == (tap.status == 204), self.story

    def check(self, doing, member, path, data):
        """Send an undo, and check what it leaves."""
        phase_before = self.table.phase()
        tap = self.tapping.send(member, path, data)
        phase = self.table.phase()
        self.history.append(f"{member.role} {doing}: {tap.status}")
        self.undone += tap.status == 204

        assert not self.table.excesses() - self.reached, self.story
        assert member.is_gm or phase == phase_before, self.story
        for closing in self.standing() & self.closed_with.keys():
            assert self.standing_up_to(self.phase_of[closing]) == self.closed_with[closing], self.story
        assert self.standing_up_to(phase) == self.standing(), f"A move from the future stands:\n{self.story}"
        return tap

    @property
    def story(self):
        return "\n".join(self.history)

    def standing(self):
        return set(Entry.objects.filter(undone=False).values_list("pk", flat=True)) & self.phase_of.keys()

    def standing_up_to(self, phase):
        return {pk for pk in self.standing() if self.phase_of[pk] <= phase}


@pytest.fixture
def evening(gm, player, teammate):
    def begin(table, seed):
        # Players are refused what a GM may overrule, so they keep the limits tight.
        return Evening(table(gm, [player, teammate]), [gm, *[player, teammate] * 2], seed)

    return begin


@pytest.mark.parametrize("seed", range(GAMES))
@pytest.mark.parametrize("table", [tables.Facets, tables.Tags, tables.Tarot, tables.RealmOrders])
def test_no_undo_breaks_a_limit_or_changes_a_closed_phase(evening, table, seed):
    played = evening(table, seed)
    played.play(30)
    if not played.undone:
        played.play(30)
    assert played.undone


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(GAMES))
def test_nor_does_one_anywhere_in_a_realm_and_undoing_the_turn_hands_over_none(evening, gm, seed):
    played = evening(tables.Realm, seed)
    for _ in range(2):
        played.play(30)
        runners = set(Realm.objects.values_list("pk", "claimant"))
        path = played.tapping.browsers[gm.pk].url("realm_sheet_undo")
        played.check("undoes the turn", gm, path, {"moment": World.objects.get().moment})
        assert set(Realm.objects.values_list("pk", "claimant")) <= runners, played.story
    assert played.undone
