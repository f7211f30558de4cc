"""An affair, from who goes on it to what they pick up. Its end is in `play.aftermath`."""

from collections.abc import Iterable

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from campaigns.moves.clocks import start_clock
from campaigns.registry import Event
from campaigns.rules.audience import EVERYONE
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from catalogue.rules.targets import Target
from dice.service import Outcome, PoolResult
from kingdoms.models import Kingdom
from play.affairs import rules
from play.models import Affair, Participant, Prop, Roll
from play.progress.moves import change_phase
from play.progress.queries.evening import current_affair, game_session_of
from play.rolls.moves import scene
from play.rolls.moves.dice import Faces, make_roll, named, shown_dice, throw
from play.rolls.queries.plans import plan_for_table, realm_modifiers
from play.rolls.rules.choices import EngagementChoices
from princesses.models import Princess
from princesses.moves import tracks
from princesses.queries import active
from princesses.rules.sheet import MOST_SPARK


def make_way_for_affair(move: Move, kingdom: Kingdom) -> dict[str, int]:
    """Close the kingdom's last affair, and return the fields that place a new one after it."""
    move.require_gm()
    last = current_affair(kingdom)
    if last is not None and last.step != "done":
        move.confirm(
            f"{last.name} is still at {last.get_step_display()}. Leave it there?",
            ["What it has not paid stays owed, on a list at the table."],
            about=last.ref,
        )
    move.rely_on(move.campaign, "game_session")
    session = game_session_of(kingdom)
    if session.stage_applied:
        # Undone alone, the Stage would be neither applied nor owed.
        move.rely_on(session, "stage_applied")
    if session.pk or session.phase != "play":
        change_phase(move, kingdom, "play")
    if last is not None:
        move.emit(Event.AFFAIR_LEFT, move.own(last))
    number = last.number + 1 if last else 1
    return {"number": number, "game_session": move.campaign.game_session}


def _bring(move: Move, affair: Affair, princess: Princess) -> None:
    move.create(Participant, affair=affair, princess=princess)
    scene.renew_uses(move, [princess], "affair")
    tracks.change_spark(move, princess, Sum.of("A new affair", MOST_SPARK - princess.spark, "topic/spark"))


def _set_out(move: Move, affair: Affair, kingdom: Kingdom, party: Iterable[Princess] | None) -> None:
    move.say(f"{affair.name} begins", about=affair, headline=True)
    if party is None:
        party = active(kingdom)
    for princess in party:
        _bring(move, affair, move.get(Princess, princess.pk))


@move_kind("begin_affair")
def begin_affair(move: Move, kingdom: Kingdom, name: str, party: Iterable[Princess] | None = None) -> None:
    place = make_way_for_affair(move, kingdom)
    affair = move.create(Affair, kingdom=kingdom, name=name or "A kingdom affair", **place)
    _set_out(move, affair, kingdom, party)


@move_kind("begin_prepared")
def begin_prepared(move: Move, affair: Affair, party: Iterable[Princess] | None = None) -> str:
    if affair.step != "prepared":
        raise Refused("It has begun already.")
    kingdom = move.get(Kingdom, affair.kingdom_id)
    move.set(affair, **make_way_for_affair(move, kingdom), step="affair", audience=EVERYONE)
    # A scene's clocks wait for their scene.
    for prop in affair.props.exclude(clock=None).filter(parts=None):
        move.set(move.get(Clock, prop.clock_id), put_away=False)
    _set_out(move, affair, kingdom, party)
    if move.campaign.kingdom_set.count() > 1:
        # The campaign's first page may be another kingdom's table, so the GM stays where she is.
        return ""
    return move.campaign.get_absolute_url()


def require_under_way(move: Move, affair: Affair) -> Kingdom:
    """Returns its kingdom."""
    if affair.step != "affair":
        raise Refused("This affair is not under way.")
    move.rely_on(affair, "step")
    return move.get(Kingdom, affair.kingdom_id)


@move_kind("join_affair")
def join_affair(move: Move, affair: Affair, princess: Princess) -> None:
    tracks.require_holder(move, princess)
    require_under_way(move, affair)
    if affair.party.filter(princess=princess).exists():
        raise Refused(f"{princess.name} is there already.", "princess")
    move.say(f"{princess.name} joins {affair.name}", about=princess)
    _bring(move, affair, princess)


@move_kind("start_affair_clock")
def start_affair_clock(
    move: Move, affair: Affair, name: str, segments: int, kind: str, visibility: str
) -> None:
    move.require_gm()
    require_under_way(move, affair)
    move.require_room(Prop, affair=affair)
    clock = start_clock(move, name, segments, kind, visibility)
    move.create(Prop, affair=affair, kind=Prop.Kind.CLOCK, name=name, clock=clock, audience=clock.audience)


def _open_with(move: Move, kingdom: Kingdom, outcome: Outcome) -> None:
    move.set(scene.own_scene(move, kingdom), position=rules.opening_position(outcome))


@move_kind("engage")
def engage(move: Move, choices: EngagementChoices, faces: Faces | None = None) -> None:
    affair = named(move, Affair, choices.affair)
    kingdom = require_under_way(move, affair)
    approach = book_of(move.campaign)[choices.approach]
    if affair.engagement_id:
        move.object_to("The engagement roll is made already.")
    plan = plan_for_table(move.campaign, "engagement", choices)
    roll = make_roll(
        move, "engagement", f"Engagement, by the {approach.name} approach", None, choices, plan, faces
    )
    move.set(affair, approach=approach.key, detail=choices.detail, engagement=roll, rerolls=0)
    _open_with(move, kingdom, roll.result.outcome)


@move_kind("reroll_engagement")
def reroll_engagement(move: Move, affair: Affair, place: int, faces: Faces | None = None) -> None:
    kingdom = require_under_way(move, affair)
    roll = move.get(Roll, affair.engagement_id)
    allowed = rules.engaging(realm_modifiers(kingdom), affair.approach).sum(Target.ENGAGEMENT_REROLLS)
    if affair.rerolls >= allowed.total:
        move.object_to("Nothing gives this approach another reroll.")
    if place >= len(roll.faces):
        raise Refused("Choose one of the dice.", "place")
    dice = list(roll.faces)
    dice[place] = throw(move, 1, faces).read
    move.add(affair, "rerolls", 1)
    result = PoolResult(roll.pool, tuple(dice))
    shown = shown_dice(result, faces is not None, rules.OPENINGS.of(result.outcome))
    move.say(f"The engagement's {roll.faces[place]} is rerolled", allowed, dice=shown)
    move.set(roll, faces=dice)
    _open_with(move, kingdom, result.outcome)


@move_kind("pick_up_treasure")
def pick_up_treasure(move: Move, affair: Affair, princess: Princess, amount: int, is_stowed: bool) -> None:
    """Stowing it costs a Spark apiece. In her hands, or in a Storage that she has cast, it costs nothing."""
    tracks.require_holder(move, princess)
    require_under_way(move, affair)
    move.add(affair, "treasure_found", amount, low=-99)
    move.say(f"{princess.name} picks up {amount} Treasure, to bank in Rewards Earned", about=princess)
    if is_stowed:
        tracks.pay_spark(move, princess, Sum.of("Stowing it", amount, "topic/spark"))
