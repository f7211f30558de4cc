from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from catalogue.queries import book_of
from factions.models import Relation
from factions.moves import catalogue_faction, relate
from kingdoms.models import Kingdom


def found_kingdom(move: Move, name: str, focus: str, patron: str, opposed: str) -> str:
    move.require_gm()
    move.require_room(Kingdom)
    if patron == opposed:
        raise Refused("The opposed faction is a different one from the patron.", "opposed")
    kingdom = move.create(Kingdom, name=name, focus=focus)
    move.say(f"{name} is founded, a kingdom of {book_of(move.campaign)[focus].name}", about=kingdom)
    relate(move, kingdom, catalogue_faction(move, patron), 1, Relation.Bond.PATRON)
    relate(move, kingdom, catalogue_faction(move, opposed), -1, Relation.Bond.OPPOSED)
    return kingdom.get_absolute_url()
