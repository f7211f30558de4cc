"""The founding guide. Each step is a move, so the guide can be left and resumed."""

from collections.abc import Mapping
from typing import Any

from django.urls import reverse

from campaigns.engine.edits import Edits, describe, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Tracked
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from factions.models import Faction, Relation
from factions.moves import board
from factions.moves.relations import shift_relations
from factions.rules import neighbour_relations
from kingdoms.models import Kingdom
from kingdoms.moves.assets import add_asset
from kingdoms.moves.subjects import add_subjects
from kingdoms.rules.founding import STEPS
from play.rolls.moves.dice import Faces, shown_dice, throw


def _new_kingdom(move: Move, name: str, focus: str, founding: str) -> Kingdom:
    move.require_gm()
    move.require_room(Kingdom)
    kingdom = move.create(Kingdom, name=name, focus=focus, founding=founding)
    move.say(f"{name} is founded, a kingdom of {book_of(move.campaign)[focus].name}", about=kingdom)
    return kingdom


def _page(move: Move, kingdom: Kingdom, name: str) -> str:
    return reverse(name, args=[move.campaign.slug, kingdom.ref])


@move_kind("found_kingdom")
def found_kingdom(move: Move, name: str, focus: str, patron: str, opposed: str, jealous: str = "") -> str:
    """With a jealous faction, the kingdom is its patron's favourite."""
    for field, faction in (("opposed", opposed), ("jealous", jealous)):
        if faction == patron:
            raise Refused("That is the patron. Choose another faction.", field)
    first_step = next(iter(STEPS))
    kingdom = _new_kingdom(move, name, focus, first_step)
    patron_level = 2 if jealous else 1
    board.relate(move, kingdom, board.catalogue_faction(move, patron), patron_level, Relation.Bond.PATRON)
    board.relate(move, kingdom, board.catalogue_faction(move, opposed), -1, Relation.Bond.OPPOSED)
    if jealous:
        _shift_relations_with(move, kingdom, jealous, Sum.of("Jealous of the patron's favour", -1))
    board.meet_monsters(move, kingdom)
    return _page(move, kingdom, "founding")


@move_kind("move_in")
def move_in(move: Move, name: str, focus: str) -> str:
    """A kingdom that was founded on paper."""
    kingdom = _new_kingdom(move, name, focus, "")
    board.meet_monsters(move, kingdom)
    return _page(move, kingdom, "set_up")


def _shift_relations_with(move: Move, kingdom: Kingdom, group: Faction | str, change: Sum) -> None:
    shift_relations(move, board.relation_with(move, kingdom, board.faction_for(move, group)), change)


def _take_step(move: Move, kingdom: Kingdom, step: str) -> str:
    """Move the guide past this step, and return the page to go on to."""
    move.require_gm()
    if kingdom.founding != step:
        raise Refused("That step of the founding is done already. Reload the page.")
    # An empty step means that the founding is finished.
    order = [*STEPS, ""]
    move.set(kingdom, founding=order[order.index(step) + 1])
    return _page(move, kingdom, "founding" if kingdom.founding else "kingdom")


@move_kind("skip_step")
def skip_step(move: Move, kingdom: Kingdom, step: str) -> str:
    page = _take_step(move, kingdom, step)
    move.say(f"{kingdom.name}'s founding skips a step: {STEPS[step]}")
    return page


@move_kind("describe_home")
def describe_home(move: Move, kingdom: Kingdom, terrain: str, castle: str, coterie: str = "") -> str:
    page = _take_step(move, kingdom, "home")
    move.set(kingdom, terrain=terrain, castle=castle, coterie=coterie)
    move.say(f"{kingdom.name} has its terrain and castle", about=kingdom)
    return page


@move_kind("meet_neighbours")
def meet_neighbours(
    move: Move, kingdom: Kingdom, friend: str, rival: str, settled: str, faces: Faces | None = None
) -> str:
    page = _take_step(move, kingdom, "neighbours")
    fortune = throw(move, 1, faces)
    move.say(
        f"Fortune: how does {settled} feel about {kingdom.name}?", dice=shown_dice(fortune, faces is not None)
    )
    for name, tier, level in (
        (friend, 1, 1),
        (rival, 1, -1),
        (settled, 2, neighbour_relations(fortune.read)),
    ):
        board.invent_faction(move, kingdom, name, Faction.Kind.KINGDOM, tier, level, Relation.Bond.NEIGHBOUR)
    return page


@move_kind("first_improvement")
def first_improvement(move: Move, kingdom: Kingdom, group: Faction | str = "", **asset: str) -> str:
    page = _take_step(move, kingdom, "favour")
    if group and kingdom.relations.filter(faction=board.faction_for(move, group), bond=Relation.Bond.PATRON):
        raise Refused("The help came from a faction other than the patron.", "group")
    add_asset(move, kingdom, is_free=True, **asset)
    if group:
        _shift_relations_with(move, kingdom, group, Sum.of("It helped with an improvement", 1))
    return page


@move_kind("second_improvement")
def second_improvement(move: Move, kingdom: Kingdom, group: Faction | str = "", **asset: str) -> str:
    page = _take_step(move, kingdom, "grudge")
    add_asset(move, kingdom, is_free=True, **asset)
    if group:
        _shift_relations_with(move, kingdom, group, Sum.of("An improvement came at its expense", -1))
    return page


@move_kind("first_boon")
def first_boon(move: Move, kingdom: Kingdom, **asset: str) -> str:
    page = _take_step(move, kingdom, "boon")
    add_asset(move, kingdom, is_free=True, **asset)
    return page


@move_kind("first_subjects")
def first_subjects(move: Move, kingdom: Kingdom, **subjects: Any) -> str:
    page = _take_step(move, kingdom, "subjects")
    add_subjects(move, kingdom, is_free=True, **subjects)
    return page


@move_kind("set_up")
def set_up(move: Move, kingdom: Kingdom, edits: Mapping[Tracked, Edits]) -> str:
    """Overwrite any values, with no costs or cascades."""
    move.require_gm()
    for stale, edit in edits.items():
        row = move.get(type(stale), stale.pk)
        before = revise(move, row, edit)
        if before:
            move.say(f"{row} is set up: {describe(row, before)}", to=row.audience_for(before))
    return kingdom.get_absolute_url()
