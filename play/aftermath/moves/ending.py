"""The end of an affair, where its aftermath begins."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from kingdoms.models import Kingdom
from play.affairs.moves import make_way_for_affair, require_under_way
from play.aftermath.moves import steps
from play.models import Affair, Participant
from play.progress.moves import mark, mark_princess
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


def _mark_xp_signs(move: Move, affair: Affair, kingdom: Kingdom, party: list[Princess]) -> None:
    """Note what the end of the game session will tick on its checklists."""
    tier = affair.threat_tier
    is_wild = affair.wilds != "none"
    signs = {
        "wilds": is_wild,
        "threat": tier is not None and affair.succeeded,
        "higher-tier": tier is not None and tier > kingdom.tier,
        "treasure": affair.treasure_found > 0,
        "find": affair.treasure_found > 0 and is_wild,
        "party": affair.approach == "approach/social",
    }
    for name, is_so in signs.items():
        if is_so:
            mark(move, kingdom, name)
    if tier is not None:
        for princess in party:
            mark_princess(move, princess, "threat")


@move_kind("end_affair")
def end_affair(move: Move, affair: Affair, succeeded: bool, threat_tier: int | None, wilds: str) -> None:
    move.require_gm()
    kingdom = require_under_way(move, affair)
    move.say(f"{affair.name} ends in {'success' if succeeded else 'failure'}", about=affair)
    for princess in scene.present(move, kingdom):
        _come_home(move, princess)
    scene.close_scene(move, kingdom, leaves_the_wilds=True)
    move.set(affair, succeeded=succeeded, threat_tier=threat_tier, wilds=wilds)
    move.set(affair, ended_in=move.campaign.game_session, ended_at_tier=kingdom.tier)
    move.rely_on(move.campaign, "game_session")
    _mark_xp_signs(move, affair, kingdom, move.all(Princess.objects.filter(outings__affair=affair)))
    steps.arrive(move, affair, "rewards")


@move_kind("share_aftermath")
def share_aftermath(move: Move, affair: Affair, kingdom: Kingdom) -> None:
    """Give the home kingdom of guests an aftermath of its own."""
    if affair.step in ("prepared", "affair") or kingdom.pk == affair.kingdom_id:
        raise Refused("An aftermath is shared with another kingdom, once the affair has ended.")
    move.rely_on(affair, "ended_in")
    outcome = {"name": affair.name, "succeeded": affair.succeeded, "threat_tier": affair.threat_tier}
    place = make_way_for_affair(move, kingdom)
    theirs = move.create(Affair, kingdom=kingdom, **outcome, **place)
    for guest in Princess.objects.filter(outings__affair=affair, kingdom=kingdom):
        move.create(Participant, affair=theirs, princess=guest)
    move.say(f"{kingdom.name} has an aftermath of {affair.name} too", about=theirs)
    _mark_xp_signs(move, theirs, kingdom, [])
    steps.arrive(move, theirs, "rewards")
