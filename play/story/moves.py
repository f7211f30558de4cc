"""The group's changes to a recap, and putting "Previously" away."""

from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Entry
from campaigns.rules.audience import only
from play.models import Dismissal, DroppedLine, Recap
from play.story.reading import Annals
from play.story.rules.beats import Sentence


@move_kind("retitle_recap")
def retitle_recap(move: Move, number: int, edits: Edits) -> None:
    known = Recap.objects.filter(campaign=move.campaign, game_session=number).first()
    if known is None and not edits.values["title"]:
        return
    recap = move.own(known) if known else move.create(Recap, game_session=number)
    revise(move, recap, edits)
    if move.changes:
        change = f"is now called “{recap.title}”" if recap.title else "has its usual title again"
        move.say(f"Game session {number} {change}", about=recap)


def _sentence(move: Move, entry: Entry, part: str) -> Sentence:
    number = entry.game_session
    for sentence in Annals(move.actor, [number]).sentences[number]:
        if (sentence.entry, sentence.part) == (entry.ref, part):
            return sentence
    raise Refused("That line is no longer in the recap.")


@move_kind("drop_recap_line", is_quiet=True)
def drop_recap_line(move: Move, entry: Entry, part: str) -> None:
    sentence = _sentence(move, entry, part)
    if DroppedLine.objects.filter(campaign=move.campaign, entry=entry.ref, part=part).exists():
        return
    move.create(DroppedLine, entry=entry.ref, part=part, audience=sentence.audience)
    # The chronicle does not repeat what the group would rather leave out.
    move.say(f"A line is dropped from the recap of game session {entry.game_session}", to=sentence.audience)


@move_kind("restore_recap_line", is_quiet=True)
def restore_recap_line(move: Move, entry: Entry, part: str) -> None:
    sentence = _sentence(move, entry, part)
    for dropped in move.all(DroppedLine.objects.filter(campaign=move.campaign, entry=entry.ref, part=part)):
        move.delete(dropped)
    if move.changes:
        move.say(f"A line is back in the recap of game session {entry.game_session}", to=sentence.audience)


@move_kind("dismiss_previously", open_to_watchers=True, is_quiet=True)
def dismiss_previously(move: Move, number: int) -> None:
    if Dismissal.objects.filter(member=move.actor, game_session=number).exists():
        return
    audience = only(move.actor.ref)
    move.create(Dismissal, member=move.actor, game_session=number, audience=audience)
    move.say(f"{move.actor.name} has caught up on game session {number}", to=audience)
