"""An affair, from who goes to how it ends."""

from collections.abc import Iterable

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from campaigns.rules.audience import EVERYONE
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from catalogue.rules.targets import Target
from dice.service import Outcome, PoolResult
from kingdoms.models import Kingdom
from play.affairs import rules as opening
from play.models import Affair, Participant, Roll
from play.progress.moves import own_game_session
from play.progress.queries.evening import current_affair, game_session_of
from play.rolls.moves import scene
from play.rolls.moves.dice import Faces, make_roll, named, shown_dice, throw
from play.rolls.queries.plans import plan_for_table, realm_modifiers
from play.rolls.rules.choices import EngagementChoices
from princesses.models import Princess
from princesses.moves import tracks
from princesses.queries import active
from princesses.rules.sheet import MOST_SPARK


def _next_in(move: Move, kingdom: Kingdom) -> dict[str, int]:
    """Where a new affair stands among the kingdom's. It takes the last one's place."""
    move.require_gm()
    last = current_affair(kingdom)
    if last is not None and last.step != "done":
        move.confirm(f"{last.name} is still at {last.get_step_display()}. Leave it there?", about=last.ref)
        move.set(move.own(last), step="done")
    if game_session_of(kingdom).pk:
        move.set(own_game_session(move, kingdom), phase="play")
    return {"number": last.number + 1 if last else 1, "game_session": move.campaign.game_session}


def _bring(move: Move, affair: Affair, princess: Princess) -> None:
    move.create(Participant, affair=affair, princess=princess)
    scene.renew_uses(move, [princess], "affair")
    tracks.change_spark(move, princess, Sum.of("A new affair", MOST_SPARK - princess.spark, "topic/spark"))


def _set_out(move: Move, affair: Affair, kingdom: Kingdom, party: Iterable[Princess] | None) -> None:
    move.say(f"{affair.name} begins", about=affair)
    for each in active(kingdom) if party is None else party:
        _bring(move, affair, move.get(Princess, each.pk))


@move_kind("begin_affair")
def begin_affair(move: Move, kingdom: Kingdom, name: str, party: Iterable[Princess] | None = None) -> None:
    place = _next_in(move, kingdom)
    _set_out(
        move, move.create(Affair, kingdom=kingdom, name=name or "A kingdom affair", **place), kingdom, party
    )


@move_kind("begin_prepared")
def begin_prepared(move: Move, affair: Affair, party: Iterable[Princess] | None = None) -> str:
    if affair.step != "prepared":
        raise Refused("It has begun already.")
    kingdom = move.get(Kingdom, affair.kingdom_id)
    move.set(affair, **_next_in(move, kingdom), step="affair", audience=EVERYONE)
    for prop in affair.props.exclude(clock=None):
        move.set(move.get(Clock, prop.clock_id), put_away=False)
    _set_out(move, affair, kingdom, party)
    return move.campaign.get_absolute_url() if move.campaign.kingdom_set.count() == 1 else ""


def _under_way(move: Move, affair: Affair) -> Kingdom:
    if affair.step != "affair":
        raise Refused("This affair is not under way.")
    return move.get(Kingdom, affair.kingdom_id)


@move_kind("join_affair")
def join_affair(move: Move, affair: Affair, princess: Princess) -> None:
    tracks.require_holder(move, princess)
    _under_way(move, affair)
    if affair.party.filter(princess=princess).exists():
        raise Refused(f"{princess.name} is there already.", "princess")
    move.say(f"{princess.name} joins {affair.name}", about=princess)
    _bring(move, affair, princess)


def _open_with(move: Move, kingdom: Kingdom, outcome: Outcome) -> None:
    position = opening.opening_position(outcome)
    move.set(scene.own_scene(move, kingdom), position=position)
    move.say(
        f"They begin {position.capitalize()}{', past the first obstacle' * (outcome is Outcome.CRITICAL)}"
    )


@move_kind("engage")
def engage(move: Move, choices: EngagementChoices, faces: Faces | None = None) -> None:
    affair = named(move, Affair, choices.affair)
    kingdom, approach = _under_way(move, affair), book_of(move.campaign)[choices.approach]
    move.object_to("The engagement roll is made already." * bool(affair.engagement_id))
    plan = plan_for_table(move.campaign, "engagement", choices)
    roll = make_roll(
        move, "engagement", f"Engagement, by the {approach.name} approach", None, choices, plan, faces
    )
    move.set(affair, approach=approach.key, detail=choices.detail, engagement=roll, rerolls=0)
    _open_with(move, kingdom, roll.result.outcome)


@move_kind("reroll_engagement")
def reroll_engagement(move: Move, affair: Affair, place: int, faces: Faces | None = None) -> None:
    kingdom, roll = _under_way(move, affair), move.get(Roll, affair.engagement_id)
    allowed = opening.engaging(realm_modifiers(kingdom), affair.approach).sum(Target.ENGAGEMENT_REROLLS)
    move.object_to("Nothing gives this approach another reroll." * (affair.rerolls >= allowed.total))
    if place >= len(roll.faces):
        raise Refused("Choose one of the dice.", "place")
    dice = [*roll.faces[:place], throw(move, 1, faces).read, *roll.faces[place + 1 :]]
    move.add(affair, "rerolls", 1)
    shown = shown_dice(result := PoolResult(roll.pool, tuple(dice)), faces is not None)
    move.say(f"The engagement's {roll.faces[place]} is rerolled", allowed, dice=shown)
    move.set(roll, faces=dice)
    _open_with(move, kingdom, result.outcome)


@move_kind("pick_up_treasure")
def pick_up_treasure(move: Move, affair: Affair, princess: Princess, amount: int, is_stowed: bool) -> None:
    """Stowing it costs a Spark apiece. In her hands, or in a Storage that she has cast, it costs nothing."""
    tracks.require_holder(move, princess)
    _under_way(move, affair)
    move.add(affair, "treasure_found", amount, low=-99)
    move.say(f"{princess.name} picks up {amount} Treasure, to bank in Rewards Earned", about=princess)
    tracks.pay_spark(move, princess, Sum().plus("Stowing it", amount * is_stowed, "topic/spark"))
