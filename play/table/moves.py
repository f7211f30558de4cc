"""Talking in the log, and showing something to everyone."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.models import JournalEntry, Member
from campaigns.rules import audience
from campaigns.showing.moves import show_entry
from princesses.models import Princess
from princesses.moves import tracks
from princesses.moves.sheet import show_her_portrait


@move_kind("talk")
def talk(move: Move, text: str, voice: Princess | None = None, whisper_to: Member | None = None) -> None:
    """The GMs hear every whisper, as they see all else."""
    if voice:
        tracks.require_holder(move, voice)
    speaker = voice.name if voice else move.actor.name
    heard_by = audience.EVERYONE
    if whisper_to:
        speaker = f"{speaker} whispers to {whisper_to.name}"
        heard_by = audience.only(move.actor.ref, whisper_to.ref)
    move.say(f"{speaker}: {text}", to=heard_by, about=voice, speaker=speaker)


@move_kind("show_chosen")
def show_chosen(move: Move, row: JournalEntry | Princess) -> None:
    if isinstance(row, Princess):
        show_her_portrait(move, row)
    else:
        show_entry(move, row)
