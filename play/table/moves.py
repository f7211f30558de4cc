"""A line of story or talk in the log."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.models import Member
from campaigns.rules import audience
from princesses.models import Princess
from princesses.moves import tracks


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
