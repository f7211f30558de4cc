"""What the GM makes of a roll that went badly, or of a danger that nobody met."""

from campaigns import limits
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from side_games.tags.models import TOPIC, Bearer, Tag, Threat
from side_games.tags.moves import marks
from side_games.tags.moves.checks import OWNERSHIP
from side_games.tags.rules.statuses import status_in


@move_kind("inflict")
def inflict(move: Move, target: Bearer, text: str, waits: bool = False, tag: Tag | None = None) -> None:
    """If it `waits`, its status is a threat that a reaction may lessen."""
    move.require_gm()
    name, tier = status_in(text)
    if len(name) > limits.NAME:
        raise Refused(f"A status's name has at most {limits.NAME} characters.", "text")
    if waits and not tier:
        raise Refused("End it with a status to react to, such as (bruised-2).", "text")
    move.say(f"{'A threat to' if waits else 'A consequence for'} {target}: {text}", to=target.audience)
    # A consequence in words alone changes no row, and still belongs in this game's log.
    move.announce(TOPIC, target.audience)
    if waits:
        marks.require_room(Threat, target)
        move.create(Threat, bearer=target, name=name, tier=tier)
    elif tier:
        marks.give_status(move, target, name, tier, helps=False)
    if tag:
        marks.scratch(move, tag)


@move_kind("land")
def land(move: Move, threat: Threat) -> None:
    OWNERSHIP.require(move.actor, threat)
    move.delete(threat)
    marks.give_status(move, threat.bearer, threat.name, threat.tier, helps=False)


@move_kind("withdraw")
def withdraw(move: Move, threat: Threat) -> None:
    move.require_gm()
    move.delete(threat)
    marks.tell(move, threat.bearer, f"{threat} is averted")
