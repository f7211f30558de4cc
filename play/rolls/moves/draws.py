"""The dice that a roll sets off, such as a surge's. The roll keeps them, so an amendment draws the same."""

import random

from campaigns.engine.move import Move
from dice.service import roll_die
from play.models import Roll


class KeptDraws(random.Random):
    """Stands in for a move's dice once its roll is made."""

    def __init__(self, move: Move, roll: Roll) -> None:
        super().__init__()
        self.move = move
        self.roll = roll
        self.source = move.rng
        self.unused = list(roll.draws)

    def randint(self, a: int, b: int) -> int:
        sides = b - a + 1
        draw = next((each for each in self.unused if each["sides"] == sides), None)
        if draw:
            self.unused.remove(draw)
        else:
            draw = {"sides": sides, "face": roll_die(sides, self.source)}
            self.move.set(self.roll, draws=[*self.roll.draws, draw])
        return a + int(draw["face"]) - 1
