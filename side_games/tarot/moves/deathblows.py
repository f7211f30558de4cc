from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from side_games.tarot.models import Deathblow, Participant
from side_games.tarot.moves.checks import (
    OWNERSHIP,
    objection_if_absent,
    objection_if_apart,
    objection_if_unable,
)


@move_kind("aim_deathblow")
def aim_deathblow(move: Move, target: Participant, striker: Participant | None = None) -> None:
    """With no striker, the danger is the GM's."""
    if striker:
        OWNERSHIP.require(move.actor, striker)
        move.object_to(objection_if_unable(striker), objection_if_apart(striker, target))
    else:
        move.require_gm()
    if Deathblow.objects.filter(target=target).exists():
        raise Refused(f"A deathblow already hangs over {target}.")
    objections = [objection_if_absent(target)]
    if not target.is_incapacitated:
        objections.append(f"{target} is not incapacitated.")
    move.object_to(*objections)
    move.rely_on(target, "stars_lost", "fate")
    move.create(Deathblow, target=target, striker=striker)
    move.say(f"{striker} aims a deathblow at {target}" if striker else f"A deathblow hangs over {target}")


@move_kind("speak_last_words")
def speak_last_words(move: Move, blow: Deathblow, words: str = "", shift: str = "") -> None:
    OWNERSHIP.require(move.actor, blow.target)
    move.set(blow, words=words, shift=shift, has_spoken=True)
    move.say(f"{blow.target} speaks: {words}" if words else f"{blow.target} speaks")
    if shift:
        move.say(f"{blow.target} offers an archetype shift: {shift}")


@move_kind("join_shift")
def join_shift(move: Move, blow: Deathblow, joiner: Participant, archetype: str = "") -> None:
    OWNERSHIP.require(move.actor, joiner)
    target = move.get(Participant, blow.target_id)
    if not blow.shift:
        raise Refused(f"{target} has not offered an archetype shift.")
    if joiner == target:
        raise Refused("Someone else must join the shift.", "joiner")
    move.object_to(objection_if_absent(joiner), objection_if_apart(joiner, target))
    move.say(f"{joiner} joins the shift, and {target} is spared")
    for participant, becomes in ((target, blow.shift), (joiner, archetype or blow.shift)):
        move.say(f"{participant}'s archetype: {participant.archetype or 'none'} → {becomes}")
        move.set(participant, archetype=becomes)
    move.delete(blow)


@move_kind("stay_deathblow")
def stay_deathblow(move: Move, blow: Deathblow) -> None:
    if blow.striker:
        OWNERSHIP.require(move.actor, blow.striker)
    else:
        move.require_gm()
    move.say(f"The deathblow at {blow.target} is stayed")
    move.delete(blow)


@move_kind("land_deathblow")
def land_deathblow(move: Move, blow: Deathblow) -> None:
    move.require_gm()
    target = move.get(Participant, blow.target_id)
    if not blow.has_spoken:
        move.object_to(f"{target} has not had the chance to speak.")
    move.confirm(f"Nobody joins the shift, and {target} dies?", button="Let it fall")
    move.delete(blow)
    move.set(target, fate=Participant.Fate.DEAD)
    move.say(f"The deathblow falls, and {target} dies")
