"""The founding guide. Each step is a move, so the guide can be left and resumed.

A step that is sent again corrects what it made the first time, and leaves the later steps as they are.
"""

from collections.abc import Mapping

from django.urls import reverse

from campaigns.engine.edits import Edits, describe, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Tracked
from campaigns.rules.sums import Sum, signed
from catalogue.queries import book_of
from factions.models import Faction, Relation
from factions.moves import board
from factions.moves.relations import shift_relations
from factions.rules import neighbour_relations
from kingdoms.models import Kingdom
from kingdoms.moves.assets import add_asset, remove_asset
from kingdoms.moves.subjects import Quirks, add_subjects, edit_subjects
from kingdoms.rules.founding import ALL_STEPS, START, STEPS
from play.founding import corrections, places
from play.founding.queries import (
    already_founded,
    answer,
    asset_of,
    can_be_corrected,
    relation_named,
    subjects_of,
)
from play.rolls.moves.dice import Faces, shown_dice, throw

Stories = Mapping[str, str]
"""What the group said about a place, by question."""

_DONE_ALREADY = "That step of the founding is done already. Reload the page."
# The relations that the neighbours' fortune roll can give, as the answers keep them.
_FORTUNES = {"-1": -1, "0": 0, "1": 1}


def _new_kingdom(move: Move, name: str, focus: str, founding: str) -> Kingdom:
    move.require_gm()
    move.require_room(Kingdom)
    kingdom = move.create(Kingdom, name=name, focus=focus, founding=founding)
    move.say(f"{name} is founded, a kingdom of {book_of(move.campaign)[focus].name}", about=kingdom)
    return kingdom


def _page(move: Move, kingdom: Kingdom, name: str) -> str:
    return reverse(name, args=[move.campaign.slug, kingdom.ref])


def _keep_answers(move: Move, kingdom: Kingdom, step: str, **answers: str) -> None:
    move.set(kingdom, founding_answers={**kingdom.founding_answers, step: answers})


def _next_page(move: Move, kingdom: Kingdom) -> str:
    return _page(move, kingdom, "founding" if kingdom.founding else "kingdom")


def _take_step(move: Move, kingdom: Kingdom, step: str) -> None:
    """Move the guide past this step, or begin to correct one that it has passed."""
    move.require_gm()
    if kingdom.founding == step:
        # An empty step means that the founding is finished.
        order = [*STEPS, ""]
        move.set(kingdom, founding=order[order.index(step) + 1])
        _keep_answers(move, kingdom, step)
        return
    if not can_be_corrected(kingdom, step):
        raise Refused(_DONE_ALREADY)
    if not kingdom.founding:
        move.confirm(
            f"{kingdom.name}'s founding is finished. Correct this step?",
            ["What you have entered replaces what the step gave before."],
            "Correct it",
        )
    move.say(f"{kingdom.name}'s founding goes back over a step: {ALL_STEPS[step]}", about=kingdom)


@move_kind("found_kingdom")
def found_kingdom(
    move: Move, name: str, focus: str, patron: str, opposed: str, jealous: str = "", page: str = ""
) -> str:
    """With a jealous faction, the kingdom is its patron's favourite.

    `page` is a random name of the form. Sent again, the form corrects the kingdom that it made.
    """
    if known := already_founded(move.actor, page, name):
        return correct_start(move, move.own(known), name, focus, patron, opposed, jealous)
    kingdom = _new_kingdom(move, name, focus, next(iter(STEPS)))
    _keep_answers(move, kingdom, START, page=page)
    _choose_factions(move, kingdom, patron, opposed, jealous)
    board.meet_monsters(move, kingdom)
    return _next_page(move, kingdom)


@move_kind("correct_start")
def correct_start(
    move: Move, kingdom: Kingdom, name: str, focus: str, patron: str, opposed: str, jealous: str = ""
) -> str:
    _take_step(move, kingdom, START)
    if name != kingdom.name:
        move.say(f"{kingdom.name} is now called {name}", about=kingdom)
    if focus != kingdom.focus:
        move.say(f"{name} is a kingdom of {book_of(move.campaign)[focus].name}", about=kingdom)
    move.set(kingdom, name=name, focus=focus)
    places.keep_castle(move, kingdom, {})
    old_factions = [answer(kingdom, START, part) for part in ("patron", "opposed", "jealous")]
    if old_factions != [patron, opposed, jealous]:
        old_patron, old_opposed, old_jealous = old_factions
        corrections.take_back_bond(move, kingdom, old_patron, _patron_level(old_jealous))
        corrections.take_back_bond(move, kingdom, old_opposed, -1)
        corrections.take_back_shift(move, kingdom, old_jealous, -1)
        _choose_factions(move, kingdom, patron, opposed, jealous)
        corrections.drop_unwanted(move, kingdom, old_factions)
    return _next_page(move, kingdom)


def _patron_level(jealous: str) -> int:
    return 2 if jealous else 1


def _choose_factions(move: Move, kingdom: Kingdom, patron: str, opposed: str, jealous: str) -> None:
    for field, faction in (("opposed", opposed), ("jealous", jealous)):
        if patron and faction == patron:
            raise Refused("That is the patron. Choose another faction.", field)
    if patron and patron == answer(kingdom, "favour", "group"):
        raise Refused("It helped with the first improvement, which a patron cannot. Change that.", "patron")
    _bond(move, kingdom, patron, _patron_level(jealous), Relation.Bond.PATRON)
    _bond(move, kingdom, opposed, -1, Relation.Bond.OPPOSED)
    if jealous:
        _shift_relations_with(move, kingdom, jealous, Sum.of("Jealous of the patron's favour", -1))
    page = answer(kingdom, START, "page")
    _keep_answers(move, kingdom, START, page=page, patron=patron, opposed=opposed, jealous=jealous)


def _bond(move: Move, kingdom: Kingdom, group: str, level: int, bond: str) -> None:
    if not group:
        return
    if relation := relation_named(kingdom, group):
        relation = move.own(relation)
        move.set(relation, bond=bond)
        corrections.correct_level(move, relation, level)
    else:
        board.relate(move, kingdom, board.catalogue_faction(move, group), level, bond)


@move_kind("move_in")
def move_in(move: Move, name: str, focus: str) -> str:
    """A kingdom that was founded on paper."""
    kingdom = _new_kingdom(move, name, focus, "")
    board.meet_monsters(move, kingdom)
    return _page(move, kingdom, "set_up")


def _shift_relations_with(move: Move, kingdom: Kingdom, group: Faction | str, change: Sum) -> None:
    shift_relations(move, board.relation_with(move, kingdom, board.faction_for(move, group)), change)


@move_kind("skip_step")
def skip_step(move: Move, kingdom: Kingdom, step: str) -> str:
    move.require_gm()
    if kingdom.founding != step:
        raise Refused(_DONE_ALREADY)
    _take_step(move, kingdom, step)
    move.say(f"{kingdom.name}'s founding skips a step: {STEPS[step]}")
    return _next_page(move, kingdom)


@move_kind("describe_home")
def describe_home(
    move: Move, kingdom: Kingdom, terrain: str, castle: str, coterie: str = "", stories: Stories | None = None
) -> str:
    _take_step(move, kingdom, "home")
    move.set(kingdom, terrain=terrain, castle=castle, coterie=coterie)
    move.say(f"{kingdom.name} has its terrain and castle", about=kingdom)
    places.keep_castle(move, kingdom, {"castle": castle, **(stories or {})})
    return _next_page(move, kingdom)


@move_kind("meet_neighbours")
def meet_neighbours(
    move: Move,
    kingdom: Kingdom,
    friend: str,
    rival: str,
    settled: str,
    faces: Faces | None = None,
    stories: Stories | None = None,
) -> str:
    """A correction keeps the fortune roll, unless it brings real dice. An empty name makes nobody."""
    _take_step(move, kingdom, "neighbours")
    rolled_before = _FORTUNES.get(answer(kingdom, "neighbours", "fortune"))
    level = rolled_before
    if settled and (level is None or faces is not None):
        fortune = throw(move, 1, faces)
        level = neighbour_relations(fortune.read)
        dice = shown_dice(fortune, faces is not None, f"Relations start at {signed(level)}")
        move.say(f"Fortune: how does {settled} feel about {kingdom.name}?", dice=dice)
    old_settled = relation_named(kingdom, answer(kingdom, "neighbours", "settled"))
    if old_settled and level is not None and rolled_before is not None:
        corrections.correct_level(move, move.own(old_settled), level - rolled_before)
    _keep_answers(
        move,
        kingdom,
        "neighbours",
        friend=_name_neighbour(move, kingdom, "friend", friend, tier=1, level=1),
        rival=_name_neighbour(move, kingdom, "rival", rival, tier=1, level=-1),
        settled=_name_neighbour(move, kingdom, "settled", settled, tier=2, level=level or 0),
        fortune="" if level is None else str(level),
    )
    for part, name in (("friend", friend), ("rival", rival), ("settled", settled)):
        if name:
            told = {slug: words for slug, words in (stories or {}).items() if slug == f"{part}_story"}
            places.keep_place(move, kingdom, part, name, told)
    return _next_page(move, kingdom)


def _name_neighbour(move: Move, kingdom: Kingdom, part: str, name: str, tier: int, level: int) -> str:
    """Invent it, or rename the one that the step invented before. Returns its ref."""
    relation = relation_named(kingdom, answer(kingdom, "neighbours", part))
    if not name:
        return answer(kingdom, "neighbours", part)
    if relation is None:
        board.invent_faction(move, kingdom, name, Faction.Kind.KINGDOM, tier, level, Relation.Bond.NEIGHBOUR)
        return kingdom.relations.latest("pk").faction.ref
    if relation.faction.name != name:
        board.edit_faction(move, move.own(relation), Edits({"name": name}), relation.bond)
    return relation.faction.ref


def _gain_asset(move: Move, kingdom: Kingdom, step: str, rule: str, choice: str = "", note: str = "") -> str:
    """In place of whatever the step gave before. Returns its ref."""
    if old := asset_of(kingdom, step):
        old = move.own(old)
        if (old.rule, old.choice) == (rule, choice):
            move.set(old, note=note)
            return old.ref
        remove_asset(move, old)
    add_asset(move, kingdom, rule, choice, note, is_free=True)
    return kingdom.assets.latest("pk").ref


def _gain_improvement(
    move: Move, kingdom: Kingdom, step: str, group: Faction | str, change: Sum, asset: dict[str, str]
) -> None:
    """With the change that it makes to relations with the group, if there is one."""
    gained = _gain_asset(move, kingdom, step, **asset)
    old_group = answer(kingdom, step, "group")
    new_group = (group.rule or group.ref) if isinstance(group, Faction) else group
    _keep_answers(move, kingdom, step, asset=gained, group=new_group)
    if new_group != old_group:
        corrections.take_back_shift(move, kingdom, old_group, change.total)
        corrections.drop_unwanted(move, kingdom, [old_group])
        if group:
            _shift_relations_with(move, kingdom, group, change)


@move_kind("first_improvement")
def first_improvement(move: Move, kingdom: Kingdom, group: Faction | str = "", **asset: str) -> str:
    _take_step(move, kingdom, "favour")
    if group and kingdom.relations.filter(faction=board.faction_for(move, group), bond=Relation.Bond.PATRON):
        raise Refused("The help came from a faction other than the patron.", "group")
    _gain_improvement(move, kingdom, "favour", group, Sum.of("It helped with an improvement", 1), asset)
    return _next_page(move, kingdom)


@move_kind("second_improvement")
def second_improvement(move: Move, kingdom: Kingdom, group: Faction | str = "", **asset: str) -> str:
    _take_step(move, kingdom, "grudge")
    _gain_improvement(move, kingdom, "grudge", group, Sum.of("An improvement came at its expense", -1), asset)
    return _next_page(move, kingdom)


@move_kind("first_boon")
def first_boon(move: Move, kingdom: Kingdom, **asset: str) -> str:
    _take_step(move, kingdom, "boon")
    _keep_answers(move, kingdom, "boon", asset=_gain_asset(move, kingdom, "boon", **asset))
    return _next_page(move, kingdom)


@move_kind("first_subjects")
def first_subjects(move: Move, kingdom: Kingdom, name: str, trait: str, quirks: Quirks) -> str:
    _take_step(move, kingdom, "subjects")
    if old := subjects_of(kingdom):
        edit_subjects(move, move.own(old), Edits({"name": name, "trait": trait}), quirks)
    else:
        add_subjects(move, kingdom, name, trait, quirks, is_free=True)
        _keep_answers(move, kingdom, "subjects", subjects=kingdom.subjects.latest("pk").ref)
    return _next_page(move, kingdom)


@move_kind("set_up")
def set_up(move: Move, kingdom: Kingdom, edits: Mapping[Tracked, Edits]) -> str:
    """Overwrite any values, with no costs or cascades."""
    move.require_gm()
    for stale, edit in edits.items():
        row = move.get(type(stale), stale.pk)
        before = revise(move, row, edit)
        if before:
            # The line names no kingdom, and a faction's history needs to know which it was.
            about = row if isinstance(row, Relation) else None
            move.say(f"{row} is set up: {describe(row, before)}", to=row.audience_for(before), about=about)
    return kingdom.get_absolute_url()
