"""The end of an affair, where its aftermath begins, and the end of that, where the next affair does."""

from collections.abc import Collection

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.moves.clocks import put_clock_away
from kingdoms.models import Kingdom
from play.affairs.moves import make_way_for_affair, require_under_way
from play.affairs.queries import clocks_of, hidden_stakes
from play.aftermath.moves import owing, steps
from play.aftermath.queries import proposal, settled_steps
from play.models import Affair, Participant
from play.prep.moves import show_prop
from play.rolls.moves import scene
from princesses.models import Princess
from princesses.moves import tracks


def _come_home(move: Move, princess: Princess) -> None:
    if not move.campaign.lasting_harm:
        tracks.clear_all_harm(move, princess)
    for harm in move.all(princess.harms.filter(lasts_the_affair=True)):
        move.delete(harm)
    for item in move.all(princess.items.filter(lasts_the_affair=True)):
        move.delete(item)
    for fairy in move.all(princess.traits.filter(is_gem=True)):
        move.set(fairy, is_gem=False)
        move.say(f"{princess.name}'s fairy is herself again")


def _note_its_end(move: Move, affair: Affair, kingdom: Kingdom) -> None:
    """From now on this game session's checklists read the affair."""
    move.set(affair, ended_in=move.campaign.game_session, ended_at_tier=kingdom.tier)
    move.rely_on(move.campaign, "game_session")


def _ask_about_hidden(move: Move, affair: Affair, succeeded: bool) -> None:
    left_out = []
    for prop in hidden_stakes(affair):
        if prop.is_threat:
            left_out.append(f"{prop.as_now.name} is a Tier {prop.as_now.tier} threat that they never faced.")
        elif succeeded:
            left_out.append(f"{prop.name} is a reward of {prop.treasure} Treasure that would not be paid.")
    if left_out:
        question = "Some of the affair is still hidden. Go back to count it, or leave it out."
        move.confirm(question, left_out, "Leave it out")


@move_kind("end_affair")
def end_affair(
    move: Move,
    affair: Affair,
    succeeded: bool,
    threat_tier: int | None,
    wilds: str,
    counted: Collection[str] = (),
    puts_clocks_away: bool = False,
) -> None:
    """`counted` holds the references of hidden threats and rewards that count after all."""
    move.require_gm()
    kingdom = require_under_way(move, affair)
    move.say(f"{affair.name} ends in {'success' if succeeded else 'failure'}", about=affair)
    for prop in move.all(hidden_stakes(affair).filter(ref__in=counted)):
        show_prop(move, prop)
        if prop.is_threat:
            threat_tier = max(prop.tier, threat_tier or 0)
    _ask_about_hidden(move, affair, succeeded)
    for princess in scene.present(move, kingdom):
        _come_home(move, princess)
    if puts_clocks_away:
        for clock in move.all(clocks_of(affair)):
            put_clock_away(move, clock)
    scene.close_scene(move, kingdom, leaves_the_wilds=True)
    move.set(affair, succeeded=succeeded, threat_tier=threat_tier, wilds=wilds)
    _note_its_end(move, affair, kingdom)
    steps.arrive(move, affair, "rewards")


@move_kind("share_aftermath")
def share_aftermath(move: Move, affair: Affair, kingdom: Kingdom) -> None:
    """Give the home kingdom of guests an aftermath of its own."""
    if affair.step in ("prepared", "affair") or kingdom.pk == affair.kingdom_id:
        raise Refused("An aftermath is shared with another kingdom, once the affair has ended.")
    if affair.shared_from_id:
        raise Refused("Share it from the kingdom whose affair it was.")
    if affair.shares.filter(kingdom=kingdom).exists():
        raise Refused(f"{kingdom.name} has had its aftermath of {affair.name}.")
    move.rely_on(affair, "ended_in")
    outcome = {"name": affair.name, "succeeded": affair.succeeded, "threat_tier": affair.threat_tier}
    place = make_way_for_affair(move, kingdom)
    theirs = move.create(Affair, kingdom=kingdom, shared_from=affair, **outcome, **place)
    _note_its_end(move, theirs, kingdom)
    for guest in Princess.objects.filter(outings__affair=affair, kingdom=kingdom):
        move.create(Participant, affair=theirs, princess=guest)
    move.say(f"{kingdom.name} has an aftermath of {affair.name} too", about=theirs, headline=True)
    steps.arrive(move, theirs, "rewards")


def close_aftermath(move: Move, affair: Affair) -> None:
    """The kingdom's next affair begins. That ends Free Time, and what else is unapplied stays owed."""
    kingdom = move.get(Kingdom, affair.kingdom_id)
    if affair.step == "affair":
        # It was never ended, so it has had no Free Time.
        _note_its_end(move, affair, kingdom)
    elif "free-time" not in settled_steps(affair):
        if proposal(affair, kingdom, "free-time"):
            move.say(f"The Free Time after {affair.name} ends", about=affair)
        steps.pay_step(move, affair, kingdom, "free-time")
    else:
        for applied in affair.applied.filter(step="free-time"):
            move.rely_on(applied)
    steps.enter(move, affair, kingdom, "done")
    owing.set_unspent_actions_aside(move, affair, kingdom)
    move.set(affair, free_time_closed=True)
