"""What a realm's page shows of its difficulties."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Member
from side_games.realm.difficulty.queries import troubles
from side_games.realm.difficulty.queries.troubles import Option
from side_games.realm.difficulty.rules import OUTCOMES
from side_games.realm.models import Affliction, Dilemma, Effect, Hex, Note, Omen, Realm, Settlement
from side_games.realm.models.realm import Phase
from side_games.realm.queries.atlas import Atlas

OPTIONS_IN_SIGHT = 8


@dataclass
class DifficultyPanel:
    """For those who run the realm."""

    _atlas: Atlas
    _viewer: Member
    _realm: Realm

    @cached_property
    def is_now(self) -> bool:
        return self._atlas.world.phase == Phase.DIFFICULTY

    @cached_property
    def outcomes(self) -> list[str]:
        """The rule keys of what has befallen the realm this turn."""
        befallen = [slug for slug in OUTCOMES if self._atlas.flags(self._realm, f"befell-{slug}")]
        return [f"realm-difficulty/{slug}" for slug in befallen]

    @cached_property
    def notes(self) -> list[Note]:
        turn = self._atlas.world.turn
        return list(Note.objects.filter(realm=self._realm, turn=turn, phase=Phase.DIFFICULTY))

    @cached_property
    def dilemmas(self) -> list[tuple[Dilemma, list[Option], list[Option]]]:
        """Each with the options in sight, and those that are folded away."""
        found = []
        for dilemma in troubles.rows_of(self._atlas, Dilemma, self._realm):
            options = troubles.options(self._atlas, dilemma)
            found.append((dilemma, options[:OPTIONS_IN_SIGHT], options[OPTIONS_IN_SIGHT:]))
        return found

    @cached_property
    def afflictions(self) -> list[tuple[Affliction, list[Effect]]]:
        rows = troubles.rows_of(self._atlas, Affliction, self._realm)
        return [(each, troubles.effects_of(self._atlas, each)) for each in rows]

    @cached_property
    def lairs(self) -> list[Hex]:
        return troubles.lairs(self._atlas, self._realm)

    @cached_property
    def rebels(self) -> list[Settlement]:
        return troubles.rebels(self._atlas, self._realm)

    @cached_property
    def is_doomed(self) -> bool:
        return bool(self.rebels) and self.rebels == self._atlas.settlements(self._realm)

    @cached_property
    def may_try_peace(self) -> bool:
        return troubles.may_try_peace(self._atlas, self._realm)

    @cached_property
    def is_inspired(self) -> bool:
        return bool(self._atlas.flags(self._realm, "inspired"))

    @cached_property
    def boost(self) -> int:
        return troubles.boost_of(self._atlas, self._realm)

    @cached_property
    def omens(self) -> list[Omen]:
        if not self._viewer.is_gm:
            return []
        return troubles.rows_of(self._atlas, Omen, self._realm)
