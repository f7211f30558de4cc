"""Taking back what a step of the founding did to the board, while keeping all that came after it."""

from collections.abc import Iterable

from campaigns.engine.move import Move
from campaigns.rules.sums import signed
from factions.models import Relation
from factions.moves import board
from factions.rules import ALLIED, WAR
from kingdoms.models import Kingdom
from play.founding.queries import relation_named
from play.models import Mark


def correct_level(move: Move, relation: Relation, amount: int) -> None:
    """Unlike a shift in play, it earns nothing."""
    before = relation.level
    if move.add(relation, "level", amount, WAR, ALLIED):
        levels = f"{signed(before)} → {signed(relation.level)}"
        move.say(f"{relation.kingdom.name} and {relation}: relations {levels}", about=relation)


def take_back_bond(move: Move, kingdom: Kingdom, group: str, level: int) -> None:
    if relation := relation_named(kingdom, group):
        relation = move.own(relation)
        move.set(relation, bond="")
        correct_level(move, relation, -level)


def take_back_shift(move: Move, kingdom: Kingdom, group: str, amount: int) -> None:
    relation = relation_named(kingdom, group)
    if relation is None:
        return
    correct_level(move, move.own(relation), -amount)
    if amount > 0:
        # It was noted as improved relations, which the end of the game session asks about.
        marks = Mark.objects.filter(kingdom=kingdom, name="relations", game_session=move.game_session)
        if mark := marks.first():
            move.delete(move.own(mark))


def drop_unwanted(move: Move, kingdom: Kingdom, groups: Iterable[str]) -> None:
    """Take off the board those that were only there for an answer that has been replaced."""
    still_named = {value for answers in kingdom.founding_answers.values() for value in answers.values()}
    for group in groups:
        relation = relation_named(kingdom, group)
        if relation is None or group in still_named:
            continue
        if not (relation.level or relation.bond or relation.reputation or relation.clock.filled):
            board.drop_relation(move, move.own(relation))
