from campaigns import limits
from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Tie
from campaigns.rules.audience import EVERYONE, GMS
from campaigns.world.figures import figures
from campaigns.world.ties.queries import ShownTie, shown_ties


def _shown(move: Move, tie: Tie) -> ShownTie:
    known = figures(move.actor)
    if not (move.actor.sees(tie.audience) and tie.source in known and tie.target in known):
        raise Refused("That tie is no longer there.")
    return ShownTie(tie, known[tie.source], known[tie.target])


@move_kind("add_tie")
def add_tie(move: Move, source: str, words: str, target: str, secret: bool = False) -> None:
    move.allow(move.actor.is_gm or not secret, "Only a GM can make a secret tie.")
    if source == target:
        raise Refused("Choose someone else.", "target")
    # Only those that the actor sees are counted, so that a full web tells nobody of secret ones.
    others = [shown.tie for shown in shown_ties(move.actor)]
    if len(others) >= limits.ROWS:
        raise Refused(f"A campaign holds at most {limits.ROWS} ties.")
    if any((other.source, other.words, other.target) == (source, words, target) for other in others):
        raise Refused("They have that tie already.", "words")
    tie = move.create(Tie, source=source, target=target, words=words, audience=GMS if secret else EVERYONE)
    move.say(f"A new tie: {_shown(move, tie)}", to=tie.audience_for(()), about=tie)


@move_kind("edit_tie")
def edit_tie(move: Move, tie: Tie, edits: Edits) -> None:
    shown = _shown(move, tie)
    if revise(move, tie, edits):
        move.say(f"A tie changes: {shown}", to=tie.audience_for(()), about=tie)


@move_kind("reveal_tie")
def reveal_tie(move: Move, tie: Tie) -> None:
    move.require_gm()
    if tie.is_secret:
        move.set(tie, audience=EVERYONE)
        move.say(f"A tie comes to light: {_shown(move, tie)}", to=tie.audience_for(()), about=tie)


@move_kind("hide_tie")
def hide_tie(move: Move, tie: Tie) -> None:
    move.require_gm()
    if not tie.is_secret:
        move.set(tie, audience=GMS)
        move.say(f"A tie is now secret: {_shown(move, tie)}", to=GMS, about=tie)


@move_kind("remove_tie")
def remove_tie(move: Move, tie: Tie) -> None:
    move.say(f"A tie ends: {_shown(move, tie)}", to=tie.audience_for(()))
    move.delete(tie)


def repoint_ties(move: Move, old_key: str, new_key: str, keep_secret: bool) -> None:
    """When two records become one. A tie between the two is dropped, and so is one that both had."""
    for end, other_end in (("source", "target"), ("target", "source")):
        for tie in move.all(move.campaign.tie_set.filter(**{end: old_key})):
            other = getattr(tie, other_end)
            audience = GMS if keep_secret else tie.audience
            twins = move.campaign.tie_set.filter(
                words=tie.words, audience=audience, **{end: new_key, other_end: other}
            )
            if other == new_key or twins.exists():
                move.delete(tie)
            else:
                move.set(tie, **{end: new_key}, audience=audience)
