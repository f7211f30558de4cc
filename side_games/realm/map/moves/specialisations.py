"""What a settlement is known for."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.text import fold_name
from side_games.realm.map.moves.owners import require_owner
from side_games.realm.map.queries import towns
from side_games.realm.models import Hex, Settlement, Specialisation
from side_games.realm.moves.council import Council


@move_kind("specialise")
def specialise(move: Move, settlement: Settlement, name: str, rank: str) -> None:
    council = Council(move)
    heart = towns.heart_of(council, settlement)
    require_owner(council, council.get(Hex, heart.hex_id))
    move.require_room(Specialisation, settlement=heart)
    if any(fold_name(each.name) == fold_name(name) for each in towns.specialisations(council, heart)):
        raise Refused(f"{heart.name} is known for that already.", "name")
    objections = []
    if heart.in_rebellion:
        objections.append(f"{heart.name} is in rebellion, and takes no orders.")
    if rank not in towns.vacancies(council, heart):
        objections.append(f"At level {heart.level}, {heart.name} has no {rank.capitalize()} place free.")
    move.object_to(*objections)
    council.create(Specialisation, settlement=heart, name=name, rank=rank)
    council.tell(None, f"{heart.name} is now {rank.capitalize()} in {name}")


@move_kind("drop_specialisation")
def drop_specialisation(move: Move, skill: Specialisation) -> None:
    council = Council(move)
    heart = council.get(Settlement, skill.settlement_id)
    require_owner(council, council.get(Hex, heart.hex_id))
    if not move.actor.is_gm:
        leave = towns.leave_to_respecialise(council, heart)
        if leave is None:
            raise Refused("Changing a specialisation takes a Settlement order first. A GM can overrule this.")
        move.confirm(f"Drop {skill.name}?", ["One Settlement order lets you drop one."], "Drop it")
        council.delete(leave)
    council.delete(skill)
    council.tell(None, f"{heart.name} is no longer known for {skill.name}")
