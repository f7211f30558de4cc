"""Who wins. In a solo challenge the second side is the task itself."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from side_games.tarot.rules.cards import Card

FIRST = "first"
SECOND = "second"
SIDES = (FIRST, SECOND)
OTHER = {FIRST: SECOND, SECOND: FIRST}
# A result is the side that won, or one of these.
OPEN = ""
DISRUPTED = "disrupted"
CALLED_OFF = "called off"
ROUNDS = 3


@dataclass(frozen=True)
class Play:
    card: Card
    level: int


@dataclass(frozen=True)
class Round:
    first: Play
    second: Play

    @property
    def has_two_majors(self) -> bool:
        return self.first.card.is_major and self.second.card.is_major

    @property
    def winner(self) -> str:
        """Nobody, in a tie."""
        if self.has_two_majors:
            # The lower Major wins, whatever the skills.
            return _ahead(self.second.card.number - self.first.card.number)
        return _ahead(self.first.level - self.second.level)


def _ahead(lead: int) -> str:
    if lead == 0:
        return OPEN
    return FIRST if lead > 0 else SECOND


def solo_result(play: Play, difficulty: int, answer: bool | None) -> str:
    """A Major waits for its answer only if that could change the result."""
    if answer or play.level >= difficulty:
        return FIRST
    return OPEN if play.card.is_major and answer is None else SECOND


def score(rounds: Sequence[Round]) -> tuple[int, int]:
    winners = [each.winner for each in rounds]
    return winners.count(FIRST), winners.count(SECOND)


def contest_result(rounds: Sequence[Round]) -> str:
    first, second = score(rounds)
    return _ahead(first - second) if len(rounds) >= ROUNDS else OPEN


def result_of_powers(blessed: Collection[str], cursed: Collection[str]) -> str:
    """Powers that favour both sides leave it to the table."""
    favoured = {*blessed, *(OTHER[side] for side in cursed)}
    if len(favoured) > 1:
        return DISRUPTED
    return favoured.pop() if favoured else OPEN
