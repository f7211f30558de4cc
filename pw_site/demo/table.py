"""Seats the demo's members and plays their moves."""

import random
from typing import Any

from campaigns.engine.kinds import AnyMove
from campaigns.engine.move import OBJECTION
from campaigns.engine.perform import CONFIRM_ALL, Attempt, perform
from campaigns.engine.refusals import NeedsConfirmation, Refused
from campaigns.models import Clock, Member, Role
from campaigns.moves import members
from kingdoms.models import Kingdom
from princesses.models import Princess
from pw_site.accounts.models import User

PLAYERS = ("player1", "player2", "player3", "player4")
ACCOUNTS = ("gm", *PLAYERS, "watcher")


class DemoTable:
    def __init__(self, users: dict[str, User], seed: int) -> None:
        self.rng = random.Random(seed)
        self.gm = members.start_campaign(users["gm"], "The Lanternfall Tales", members.DEMO_SLUG)
        self.campaign = self.gm.campaign
        self.players = self._seat(Role.PLAYER, [users[name] for name in PLAYERS])
        self._seat(Role.WATCHER, [users["watcher"]])

    def _seat(self, role: Role, users: list[User]) -> list[Member]:
        self.play(members.invite, role, 1)
        invitation = self.campaign.invitation_set.latest("pk")
        seats = [members.join_campaign(user, invitation) for user in users]
        self.play(members.revoke_invitation, invitation)
        return seats

    def play(self, make: AnyMove, *args: Any, by: Member | None = None, **kwargs: Any) -> None:
        perform(Attempt(by or self.gm, confirmed=CONFIRM_ALL, rng=self.rng), make, *args, **kwargs)

    def attempt(self, make: AnyMove, *args: Any, by: Member | None = None, **kwargs: Any) -> bool:
        """Play it only if the rules allow it."""
        confirmed: list[str] = []
        while True:
            try:
                perform(Attempt(by or self.gm, confirmed=confirmed, rng=self.rng), make, *args, **kwargs)
            except Refused:
                return False
            except NeedsConfirmation as question:
                if question.message == OBJECTION:
                    return False
                confirmed.append(question.token)
            else:
                return True

    def play_as(self, princess: Princess, make: AnyMove, *args: Any, **kwargs: Any) -> None:
        self.play(make, princess, *args, by=princess.holder, **kwargs)

    @property
    def kingdom(self) -> Kingdom:
        return Kingdom.objects.filter(campaign=self.campaign).earliest("pk")

    @property
    def princesses(self) -> list[Princess]:
        return list(self.campaign.princess_set.filter(retirement="").select_related("holder"))

    def clock(self, name: str) -> Clock:
        return self.campaign.clock_set.filter(name=name).latest("pk")
