from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from kingdoms.models import Kingdom
from play.affairs.moves import _next_in, _under_way
from play.aftermath.moves import steps as aftermath
from play.models import Affair, Participant
from play.progress.moves import mark, mark_princess
from play.rolls.moves import scene
from princesses.models import Princess
from princesses.moves import tracks


def _come_home(move: Move, princess: Princess) -> None:
    if not move.campaign.lasting_harm:
        tracks.clear_all_harm(move, princess)
    for row in move.all(
        [*princess.harms.filter(lasts_the_affair=True), *princess.items.filter(lasts_the_affair=True)]
    ):
        move.delete(row)
    for fairy in move.all(princess.traits.filter(is_gem=True)):
        move.set(fairy, is_gem=False)
        move.say(f"{princess.name}'s fairy is herself again")


def _take_stock(move: Move, affair: Affair, kingdom: Kingdom, party: list[Princess]) -> None:
    tier, is_wild = affair.threat_tier, affair.wilds != "none"
    signs = {
        "wilds": is_wild,
        "threat": tier is not None and affair.succeeded,
        "higher-tier": tier is not None and tier > kingdom.tier,
        "treasure": affair.treasure_found > 0,
        "find": affair.treasure_found > 0 and is_wild,
        "party": affair.approach == "approach/social",
    }
    for name, is_so in signs.items():
        mark(move, kingdom, name, is_so)
    for princess in party if tier is not None else ():
        mark_princess(move, princess, "threat")


@move_kind("end_affair")
def end_affair(move: Move, affair: Affair, succeeded: bool, threat_tier: int | None, wilds: str) -> None:
    move.require_gm()
    kingdom = _under_way(move, affair)
    move.say(f"{affair.name} ends in {'success' if succeeded else 'failure'}", about=affair)
    for princess in scene.present(move, kingdom):
        _come_home(move, princess)
    scene.close_scene(move, kingdom, leaves_the_wilds=True)
    move.set(affair, succeeded=succeeded, threat_tier=threat_tier, wilds=wilds)
    _take_stock(move, affair, kingdom, move.all(Princess.objects.filter(outings__affair=affair)))
    aftermath.arrive(move, affair, "rewards")


@move_kind("share_aftermath")
def share_aftermath(move: Move, affair: Affair, kingdom: Kingdom) -> None:
    """For the home kingdom of guests."""
    if affair.step in ("prepared", "affair") or kingdom.pk == affair.kingdom_id:
        raise Refused("An aftermath is shared with another kingdom, once the affair has ended.")
    outcome = {"name": affair.name, "succeeded": affair.succeeded, "threat_tier": affair.threat_tier}
    theirs = move.create(Affair, kingdom=kingdom, **outcome, **_next_in(move, kingdom))
    for guest in Princess.objects.filter(outings__affair=affair, kingdom=kingdom):
        move.create(Participant, affair=theirs, princess=guest)
    move.say(f"{kingdom.name} has an aftermath of {affair.name} too", about=theirs)
    _take_stock(move, theirs, kingdom, [])
    aftermath.arrive(move, theirs, "rewards")
