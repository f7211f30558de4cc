from dataclasses import replace

from campaigns.access import onlooker
from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from catalogue.queries import book_of
from kingdoms.models import Asset, Kingdom, Likeness
from kingdoms.scenery import plots, reading
from kingdoms.scenery.queries import state_of


def _require_player(move: Move) -> None:
    move.allow(move.actor.plays, "Watchers only watch.")


@move_kind("choose_terrain")
def choose_terrain(move: Move, kingdom: Kingdom, landscape: str) -> None:
    _require_player(move)
    move.set(kingdom, landscape=landscape)
    if move.changes:
        move.say(f"{kingdom.name} is pictured {kingdom.drawn_terrain.setting}", about=kingdom)


@move_kind("choose_crest")
def choose_crest(move: Move, kingdom: Kingdom, shape: str, colour: str, charge: str, trim: str) -> None:
    _require_player(move)
    move.set(kingdom, crest_shape=shape, crest_colour=colour, crest_charge=charge, crest_trim=trim)
    if move.changes:
        move.say(f"{kingdom.name}'s crest is now {kingdom.crest}", about=kingdom)


def _move_building(move: Move, kingdom: Kingdom, asset: Asset, plot: int) -> bool:
    """It changes places with whatever is there. Returns whether it moved."""
    state = state_of(move.actor, kingdom)
    if plot >= len(plots.ground_for(state).plots):
        raise Refused("The kingdom's land does not reach that plot.", "plot_number")
    wanted = {building.ref: place for place, building in plots.settle(state).items()}
    old_plot = wanted.get(asset.ref)
    if old_plot == plot:
        return False
    places = {ref: old_plot for ref, place in wanted.items() if place == plot} | {asset.ref: plot}
    moved = tuple(replace(each, plot=places.get(each.ref, each.plot)) for each in state.buildings)
    # Any other that would drift into the gap is held where it stands.
    for place, building in plots.settle(replace(state, buildings=moved)).items():
        if wanted.get(building.ref, place) != place:
            places.setdefault(building.ref, wanted[building.ref])
    for row in move.all(Asset.objects.filter(kingdom=kingdom, ref__in=places)):
        move.set(row, plot=places[row.ref])
    return True


@move_kind("arrange_building")
def arrange_building(move: Move, asset: Asset, edits: Edits, plot: int | None = None) -> None:
    """Name an improvement, move it in the picture, or both."""
    _require_player(move)
    if not asset.is_building:
        raise Refused("Only an improvement has a building.")
    kingdom = move.get(Kingdom, asset.kingdom_id)
    kind = book_of(move.campaign)[asset.rule].name
    if revise(move, asset, edits):
        naming = f"is named {asset.name}" if asset.name else "has no name now"
        move.say(f"{kingdom.name}'s {kind} {naming}", about=kingdom)
    if plot is not None and _move_building(move, kingdom, asset, plot):
        move.say(f"{asset.name or kind} moves to another plot in {kingdom.name}", about=kingdom)


def keep_likeness(move: Move, kingdom: Kingdom) -> None:
    """As a game session ends, for the picture's replay."""
    move.create(
        Likeness,
        kingdom=kingdom,
        game_session=move.game_session,
        buildings=[
            {"ref": each.ref, "rule": each.rule, "kind": each.kind, "name": each.name}
            for each in reading.buildings_of(kingdom)
        ],
        works=[
            {"ref": each.ref, "name": each.name, "thirds_done": each.thirds_done}
            for each in reading.works_of(onlooker(move.campaign), kingdom)
        ],
        folk=[
            {
                "ref": each.ref,
                "name": each.name,
                "are_fairies": each.are_fairies,
                "are_harmed": each.are_harmed,
            }
            for each in reading.folk_of(kingdom)
        ],
        fallen=kingdom.fallen,
    )
