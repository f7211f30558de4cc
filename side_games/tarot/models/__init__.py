from side_games.tarot.models.challenges import Challenge, Discard, Draw
from side_games.tarot.models.participants import Gift, Participant
from side_games.tarot.models.story import Deathblow, Excursion, Involvement, Petition, Traveller

__all__ = [
    "Challenge",
    "Deathblow",
    "Discard",
    "Draw",
    "Excursion",
    "Gift",
    "Involvement",
    "Participant",
    "Petition",
    "Traveller",
]
