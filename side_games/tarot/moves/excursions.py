from collections.abc import Sequence

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from side_games.tarot.models import Excursion, Participant, Traveller
from side_games.tarot.moves.checks import objection_if_absent


@move_kind("start_excursion")
def start_excursion(
    move: Move, name: str, driver: str, segments: int, travellers: Sequence[Participant]
) -> None:
    move.require_gm()
    going = [move.get(Participant, each.pk) for each in travellers]
    away = Traveller.objects.filter(participant__in=going).first()
    if away:
        raise Refused(f"{away.participant} is already on an excursion.", "travellers")
    move.object_to(*map(objection_if_absent, going))
    excursion = move.create(Excursion, name=name, driver=driver, segments=segments)
    for participant in going:
        move.create(Traveller, excursion=excursion, participant=participant)
    move.say(f"{driver} drives {', '.join(map(str, going))} to {name} ({segments} segments)")


@move_kind("tick_excursion")
def tick_excursion(move: Move, excursion: Excursion, delta: int) -> None:
    move.require_gm()
    before = excursion.filled
    if move.add(excursion, "filled", delta, high=excursion.segments):
        move.say(f"Excursion to {excursion}: {before} → {excursion.filled}/{excursion.segments}")
        if excursion.is_stranded:
            move.say("Time is up: the carriage is a pumpkin, and its passengers are stranded")


@move_kind("end_excursion")
def end_excursion(move: Move, excursion: Excursion) -> None:
    travellers = move.all(Traveller.objects.filter(excursion=excursion))
    is_aboard = any(each.participant.is_open_to(move.actor) for each in travellers)
    move.allow(move.actor.is_gm or is_aboard, "Only a GM or a passenger can turn back.")
    if excursion.is_stranded:
        move.object_to("The carriage is a pumpkin.")
    move.say(f"Back from {excursion}: {', '.join(str(each.participant) for each in travellers)}")
    for traveller in travellers:
        move.delete(traveller)
    move.delete(excursion)
