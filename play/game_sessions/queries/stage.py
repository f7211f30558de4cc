"""What a kingdom's shields do to the dice of Chaos Sets The Stage."""

from kingdoms.models import Kingdom
from play.models import Sitting


def has_weak_shields(kingdom: Kingdom) -> bool:
    """Critical shields count as weak."""
    return kingdom.shield < kingdom.land


def places_of_sixes(session: Sitting) -> list[int]:
    return [place for place, face in enumerate(session.stage_dice) if face == 6]


def owes_reroll(kingdom: Kingdom, session: Sitting) -> bool:
    """Under weak shields, every 6 is rerolled once."""
    return has_weak_shields(kingdom) and 6 in session.stage_dice and not session.stage_rerolled
