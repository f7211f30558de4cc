"""The end of a game session."""

from collections.abc import Mapping

from django.urls import reverse

from campaigns.engine.edits import Edits, revise, version_of
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from campaigns.moves.clocks import tick
from campaigns.rules.clocks import friendly_ticks
from campaigns.rules.sums import Sum
from catalogue.rules.conditions import Condition
from dice.service import Outcome
from factions.models import Measure
from factions.moves.measures import finish_measure
from factions.queries import with_monsters
from kingdoms.models import Kingdom
from kingdoms.moves import stats
from kingdoms.moves.projects import abandon_project
from kingdoms.scenery.moves import keep_likeness
from play.aftermath.moves.troubles import bring_the_game_sessions_complications
from play.aftermath.rules import BY_THE_GM
from play.free_time.queries import discussions
from play.game_sessions.queries.advancement import Ending, princess_triggers, unreviewed
from play.game_sessions.queries.standing import standing_of
from play.game_sessions.rules import advancement
from play.models import Mark, Recap, Use
from play.progress.moves import mark, mark_princess, own_game_session
from play.progress.queries.evening import game_session_of, marks, owes_stage
from play.progress.queries.signs import WILDS_MARK, is_in_the_wilds
from play.rolls.moves.dice import shown_dice, throw
from play.rolls.moves.wild import own_entries
from play.rolls.rules.meanings import clock_gains
from princesses.models import Princess
from princesses.moves import tracks
from princesses.moves.holding import return_loans
from princesses.queries import active


@move_kind("review")
def review(move: Move, princess: Princess, earned: Mapping[str, tuple[int, str]]) -> None:
    """`earned` gives each trigger's XP, and the track that it goes in."""
    tracks.require_holder(move, princess)
    if marks(tracks.home(move, princess), princess=princess)["reviewed"]:
        raise Refused(f"{princess.name} has had this game session's XP. Undo that to change it.")
    mark_princess(move, princess, "reviewed")
    move.say(f"{princess.name} looks back on the game session", about=princess)
    by_track: dict[str, Sum] = {}
    for name, (xp, track) in earned.items():
        so_far = by_track.get(track, Sum())
        by_track[track] = so_far.plus(advancement.PRINCESS_TRIGGERS[name], xp, "topic/advancement")
    for track, total in by_track.items():
        tracks.mark_xp(move, princess, track, total)


def _lines_changed(
    move: Move, ending: Ending, typed: Mapping[str, int], versions: Mapping[str, str]
) -> dict[str, int]:
    """Only those that the GM changed in her form. The others keep following play."""
    labels = {trigger.name: trigger.label for trigger in ending.triggers} | advancement.TALLIES
    changed = {}
    clashes = []
    for name, now in ending.checklist.items():
        value = typed.get(name, now)
        based_on = versions.get(name, version_of(now))
        if value == now or version_of(value) == based_on:
            continue
        if based_on != version_of(now):
            clashes.append(f"{labels[name]}: it is now {now}, and you have {value}.")
        changed[name] = value
    if clashes:
        move.confirm("Play has changed this while you had the checklist open.", clashes, "Save mine")
    return changed


@move_kind("adjust_ending")
def adjust_ending(
    move: Move,
    kingdom: Kingdom,
    triggers: Mapping[str, int],
    tallies: Mapping[str, int],
    versions: Mapping[str, str] | None = None,
) -> None:
    """`versions` are of each line as the form showed it."""
    move.require_gm()
    ending = Ending(kingdom, game_session_of(kingdom))
    from_play = {trigger.name: trigger.xp for trigger in ending.triggers_with({})}
    overrides = dict(ending.session.triggers)
    for name, value in _lines_changed(move, ending, {**triggers, **tallies}, versions or {}).items():
        if name in advancement.TALLIES:
            correction = value - ending.signs[name]
            mark(move, kingdom, name, correction, detail=BY_THE_GM)
        elif value == from_play[name]:
            del overrides[name]
        else:
            overrides[name] = value
    if overrides != ending.session.triggers:
        move.set(own_game_session(move, kingdom), triggers=overrides)
    if move.changes:
        move.say(f"{kingdom.name}'s checklist is adjusted", about=kingdom)


@move_kind("roll_big_picture")
def roll_big_picture(move: Move, clock: Clock) -> None:
    move.require_gm()
    stance = clock.stances.filter(leads=True).first()
    if stance is None:
        raise Refused("No faction leads on this clock. Set a stance first, or tick it by hand.")
    tier = stance.faction.current_tier
    result = throw(move, tier, None)
    pool = Sum.of(f"The Tier of {stance.faction}", tier, "topic/big-picture-clock")
    ticks = Sum.of("A fumble", 0) if result.outcome is Outcome.FUMBLE else friendly_ticks(result.outcome, 0)
    move.say(
        f"Fortune: {clock.name}",
        pool,
        to=clock.count_audience,
        about=clock,
        dice=shown_dice(result, typed=False, meaning=clock_gains(ticks.total)),
    )
    tick(move, clock, ticks.total, ticks)


def _has_played(kingdom: Kingdom) -> bool:
    number = kingdom.campaign.game_session
    return (
        bool(game_session_of(kingdom).pk)
        or kingdom.affairs.filter(game_session=number).exists()
        or kingdom.affairs.filter(ended_in=number).exists()
        # A kingdom that was left in the wild lands has that mark without playing.
        or Mark.objects.filter(kingdom=kingdom, game_session=number).exclude(name=WILDS_MARK).exists()
    )


def _has_no_stage_yet(kingdom: Kingdom) -> bool:
    session = game_session_of(kingdom)
    is_waiting_there = session.phase == "stage" and not session.stage_applied and not session.stage_waived
    return is_waiting_there or owes_stage(session)


def _loose_ends(kingdoms: list[Kingdom]) -> list[str]:
    """What ending the game session now would decide for the table."""
    found = []
    for kingdom in kingdoms:
        if game_session_of(kingdom).phase != "advancement":
            found.append(f"{kingdom.name} has not been to Advancement, so its sums apply as proposed.")
        if _has_no_stage_yet(kingdom):
            found.append(f"Chaos has not set the stage in {kingdom.name}, so that is waived.")
    for kingdom in kingdoms:
        for princess in unreviewed(kingdom):
            if any(trigger.xp for trigger in princess_triggers(princess)):
                found.append(
                    f"{princess.name} has not marked her XP, so what is ticked for her goes in Heart."
                )
    return found


def _open_discussions(kingdoms: list[Kingdom]) -> list[str]:
    found = []
    for kingdom in kingdoms:
        if discussions.open_discussion(kingdom):
            found.append(f"{kingdom.name}'s discussion is not revealed. It stays open, with its XP unmarked.")
            found += [f"{princess.name} has not chosen." for princess in discussions.waits_for(kingdom)]
    return found


def _close(move: Move, kingdom: Kingdom) -> None:
    ending = Ending(kingdom, own_game_session(move, kingdom))
    if _has_no_stage_yet(kingdom):
        # It belongs to its own game session, so it cannot stay owed.
        move.set(ending.session, stage_waived=True)
        move.say(f"Chaos Sets The Stage is waived in {kingdom.name}", about=kingdom)
    # Everything is read first, so that no part depends on another's order.
    xp = advancement.xp_for(ending.triggers)
    ticks = ending.monster_ticks
    shield = ending.shield
    for princess in move.all(unreviewed(kingdom)):
        earned = {each.name: (each.xp, "heart") for each in princess_triggers(princess) if each.xp}
        if earned:
            review(move, princess, earned)
    bring_the_game_sessions_complications(move, kingdom)
    stats.happen(move, kingdom, ending.modifiers)
    for princess in move.all(active(kingdom)):
        tracks.happen_to(move, princess, own_entries(move, princess).when(Condition.SESSION_END))
    stats.mark_kingdom_xp(move, kingdom, xp)
    monsters = with_monsters(kingdom)
    if monsters:
        tick(move, move.get(Clock, monsters.clock_id), ticks.total, ticks)
    stats.shift(move, kingdom, "shield", shield)
    move.set(kingdom, shield_problems=0, shield_damaged=False)
    for project in move.all(kingdom.projects.filter(reward="mend", is_open=True)):
        abandon_project(move, project)


@move_kind("end_game_session")
def end_game_session(move: Move, number: int) -> str:
    """For every kingdom that took part in it."""
    move.require_gm()
    if number != move.campaign.game_session:
        raise Refused(f"Game session {number} has ended already.")
    kingdoms = move.all(move.campaign.kingdom_set.all())
    played = [kingdom for kingdom in kingdoms if _has_played(kingdom)]
    loose = _loose_ends(played) + _open_discussions(kingdoms)
    if loose:
        move.confirm("End the game session now?", loose, "End it")
    move.say(f"Game session {number} ends")
    for kingdom in played:
        _close(move, kingdom)
    for measure in move.all(Measure.objects.filter(campaign=move.campaign, last_session__lte=number)):
        finish_measure(move, measure)
    for use in move.all(Use.objects.filter(campaign=move.campaign, period="session")):
        move.delete(use)
    return_loans(move)
    for kingdom in kingdoms:
        move.set(own_game_session(move, kingdom), closing=standing_of(kingdom))
        keep_likeness(move, kingdom)
    move.set(move.campaign, game_session=number + 1)
    for kingdom in kingdoms:
        if is_in_the_wilds(kingdom):
            # The next game session opens there.
            mark(move, kingdom, WILDS_MARK)
    return reverse("recap", args=[move.campaign.slug, number])


@move_kind("write_account")
def write_account(move: Move, number: int, edits: Edits) -> None:
    known = Recap.objects.filter(campaign=move.campaign, game_session=number).first()
    recap = move.own(known) if known else move.create(Recap, game_session=number)
    revise(move, recap, edits)
    if move.changes:
        move.say(f"The account of game session {number} is edited", about=recap)
