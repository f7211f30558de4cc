"""A faction's ongoing measure: a homebrew entry that a kingdom holds until its end."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.models import Clock
from campaigns.moves.clocks import start_clock
from catalogue.moves import save_homebrew
from catalogue.queries import book_of, is_in_use
from catalogue.rules.conditions import Condition
from catalogue.rules.entries import Rule
from catalogue.rules.modifiers import Held
from factions.models import Faction, Measure
from factions.moves.board import faction_for
from kingdoms.models import Asset, Kingdom
from kingdoms.moves.stats import happen
from kingdoms.queries.kingdoms import kingdom_modifiers
from kingdoms.rules.growth import improvement_room


@move_kind("start_measure")
def start_measure(
    move: Move, kingdom: Kingdom, rule: Rule, faction: Faction | str, sessions: int = 0, segments: int = 0
) -> None:
    """It ends after that many game sessions, when a clock of that size fills, or else when the GM says."""
    move.require_gm()
    faction = faction_for(move, faction)
    modifiers = kingdom_modifiers(kingdom)
    before = improvement_room(kingdom.land, modifiers)
    after = improvement_room(kingdom.land, modifiers.holding(Held(rule)))
    # A kingdom that is already short of slots objects only if the measure makes that worse.
    if after.free < min(0, before.free):
        move.object_to(
            f"It needs {before.free - after.free} improvement slots, and {max(0, before.free)} are free."
        )
    save_homebrew(move, rule)
    move.say(f"{faction} begins a measure in {kingdom.name}: {rule.name}", about=faction)
    asset = move.create(Asset, kingdom=kingdom, rule=rule.key)
    last_session = None
    if sessions:
        last_session = move.campaign.game_session + sessions - 1
    clock = None
    if segments:
        clock = start_clock(move, rule.name, segments, Clock.Kind.FRIENDLY)
    move.create(Measure, asset=asset, faction=faction, last_session=last_session, clock=clock)


def finish_measure(move: Move, measure: Measure) -> None:
    asset = move.get(Asset, measure.asset_id)
    kingdom = move.get(Kingdom, asset.kingdom_id)
    entry = book_of(move.campaign)[asset.rule]
    move.say(f"{entry.name} comes to its end", about=kingdom)
    move.delete(measure)
    move.delete(asset)
    if clock := move.find(Clock, measure.clock_id):
        move.set(clock, put_away=True)
    happen(move, kingdom, kingdom_modifiers(kingdom).only(Held(entry)).when(Condition.MEASURE_ENDS))
    # The homebrew entry was made for this measure, so it goes too.
    if not is_in_use(entry.key, move.campaign):
        for homebrew in move.all(move.campaign.homebrew_set.filter(kind=entry.kind, slug=entry.slug)):
            move.delete(homebrew)


@move_kind("end_measure")
def end_measure(move: Move, measure: Measure) -> None:
    move.require_gm()
    finish_measure(move, measure)


def on_clock_filled(move: Move, clock: Clock, spare: int) -> None:
    for measure in move.all(Measure.objects.filter(clock=clock)):
        finish_measure(move, measure)
