"""The `Council`: an `Atlas` that a move can also write through."""

from collections.abc import Sequence
from typing import Any, TypeVar

from campaigns import limits
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import CampaignRow
from campaigns.rules.audience import EVERYONE
from campaigns.rules.lines import Dice
from campaigns.rules.sums import Sum, counted, signed
from dice.service import roll_die
from side_games.realm.models import Effect, Flag, Note, Realm, World
from side_games.realm.queries.atlas import Atlas
from side_games.realm.queries.ownership import RULERS
from side_games.realm.rules.stats import ALL, MOST_FUNDING, MOST_STAT

Row = TypeVar("Row", bound=CampaignRow)
Thing = TypeVar("Thing")
MOST_EXPLOSIONS = 20


class Council(Atlas):
    """Its rows are the move's own. Create and delete through it, so that it stays current.

    A move that calls one belongs to the turn and phase that it finds, and cannot be undone from another.
    """

    def __init__(self, move: Move) -> None:
        super().__init__(move.campaign)
        self.move = move
        for world in self.all(World):
            move.rely_on(world, "turn", "phase")

    def _read(self, model: type[Row]) -> list[Row]:
        return self.move.all(super()._read(model))

    def create(self, model: type[Row], **fields: Any) -> Row:
        row = self.move.create(model, **fields)
        if model in self._rows:
            self._rows[model].append(row)
        return row

    def delete(self, row: CampaignRow) -> None:
        if row in self._rows.get(type(row), ()):
            self._rows[type(row)].remove(row)
        self.move.delete(row)

    @property
    def world(self) -> World:
        return next(iter(self.all(World)), None) or self.create(World)

    def require_living(self, realm: Realm) -> None:
        if realm.state == Realm.State.ENDED:
            raise Refused(f"{realm.name} has ended.")

    def require_ruler(self, realm: Realm, *phases: str) -> None:
        RULERS.require(self.move.actor, realm)
        self.require_living(realm)
        if phases and self.world.phase not in phases:
            raise Refused(f"The turn is now at {self.world.get_phase_display()}.")
        # A row keeps the audience that it was made with, and the realm may have changed hands since.
        self.move.announce(Realm.topic, self.circle(realm))

    def tell(
        self, realm: Realm | None, text: str, why: Sum | None = None, dice: Dice | None = None, rule: str = ""
    ) -> None:
        """To a realm's report and the chronicle, for its circle alone. With no realm it is public news."""
        to = self.circle(realm) if realm else EVERYONE
        world = self.world
        lines = "\n".join(f"{reason.label} {signed(reason.amount)}" for reason in why or ())
        self.move.create(
            Note, realm=realm, turn=world.turn, phase=world.phase, text=text, why=lines, audience=to
        )
        self.move.say(f"{realm.name}: {text}" if realm else text, why, to=to, dice=dice, rule=rule)

    def die(self, sides: int, explodes: bool = False) -> int:
        # A player who could undo a roll could roll until it suits them.
        self.move.gm_undo_only = True
        faces = [roll_die(sides, self.move.rng)]
        while explodes and faces[-1] == sides and len(faces) <= MOST_EXPLOSIONS:
            faces.append(roll_die(sides, self.move.rng))
        return sum(faces)

    def by_lot(self, things: Sequence[Thing]) -> Thing:
        """One of them, by a die. With only one, no die is rolled."""
        if len(things) == 1:
            return things[0]
        return things[self.die(len(things)) - 1]

    def flag(
        self, realm: Realm, name: str, against: Realm | None = None, amount: int = 1, turns: int = 0
    ) -> None:
        """For the rest of this turn and so many more."""
        self.create(
            Flag, realm=realm, name=name, against=against, amount=amount, last_turn=self.world.turn + turns
        )

    def fund(self, realm: Realm, change: Sum) -> int:
        """Returns the change, which stops at an empty treasury."""
        by = self.move.add(realm, "funding", change.total, high=MOST_FUNDING)
        if change.total:
            self.tell(
                realm,
                f"Funding {signed(by)}, now {realm.funding}",
                change.plus("No more to give or hold", by - change.total),
            )
        return by

    def change_stat(self, realm: Realm, stat: str, change: Sum) -> None:
        """For good."""
        if by := self.move.add(realm, stat, change.total, -MOST_STAT, MOST_STAT):
            self.tell(realm, f"{stat.capitalize()} {signed(by)}, now {getattr(realm, stat)}", change)

    def affect(
        self, realm: Realm, name: str, stat: str, amount: int, turns: int | None, **more: Any
    ) -> Effect:
        """For the rest of this turn and so many more, or with None until it is removed."""
        amount = max(-MOST_STAT, min(MOST_STAT, amount))
        name = name[: limits.SENTENCE]
        if turns is None:
            span = "until it is lifted"
        elif turns == 0:
            span = "this turn"
        else:
            span = f"for {counted(turns, 'turn')}"
        what = "all stats" if stat == ALL else stat.capitalize()
        self.tell(realm, f"{name}: {what} {signed(amount)} {span}")
        fields = {"name": name, "stat": stat, "amount": amount, "turns_left": turns, "began": self.world.turn}
        return self.create(Effect, realm=realm, **fields, **more)
