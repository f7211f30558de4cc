"""A campaign in which seeded, random moves are played."""

import random

from django.core.exceptions import PermissionDenied

from campaigns.engine.edits import Edits
from campaigns.engine.perform import CONFIRM_ALL, Attempt, perform
from campaigns.engine.refusals import Refused
from campaigns.models import Role
from catalogue.queries import book_of
from tests import factories
from tests.table import as_move


class NothingToPlayOn(Exception):
    pass


class Game:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.campaign = factories.CampaignFactory()
        self.gm = factories.MemberFactory(campaign=self.campaign, role=Role.GM)
        self.players = factories.MemberFactory.create_batch(2, campaign=self.campaign)
        # Close to their limits, so that cascades are common.
        kingdom = factories.KingdomFactory(campaign=self.campaign, chaos=8, treasure=6)
        for player in self.players:
            factories.PrincessFactory(kingdom=kingdom, holder=player, stress=7, flash=2, heart_xp=3)
        factories.RelationFactory(kingdom=kingdom, clock__filled=4)
        factories.ClockFactory(campaign=self.campaign, filled=2)
        factories.AffairFactory(kingdom=kingdom, step=self.pick("affair", "rewards"), complication_die=4)

    def pick(self, *options):
        if not options:
            raise NothingToPlayOn
        return self.rng.choice(options)

    def any(self, model, **only):
        return self.pick(*model.objects.filter(campaign=self.campaign, **only).order_by("pk"))

    def rule(self, kind):
        return self.pick(*book_of(self.campaign).of(kind)).key

    def delta(self):
        return self.pick(-3, -1, 1, 1, 2, 5)

    def edits(self, **options):
        """A new value for one of these fields."""
        name = self.pick(*options)
        return Edits({name: self.pick(*options[name])})

    def play(self, make, *args, by=None, **kwargs):
        return perform(
            Attempt(by or self.gm, confirmed=CONFIRM_ALL, rng=self.rng), as_move(make), *args, **kwargs
        )

    def play_as(self, princess, make, *args, **kwargs):
        return self.play(make, princess, *args, by=self.pick(princess.holder, self.gm), **kwargs)

    def attempt(self, random_move):
        """The entry that it made, if any."""
        try:
            return random_move(self)
        except (Refused, PermissionDenied, NothingToPlayOn):
            return None
