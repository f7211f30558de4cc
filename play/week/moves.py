"""Finding a date. No line names a time, since each reader has a time zone of her own."""

from datetime import datetime

from django.utils import timezone

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import DateAnswer, GameDate
from campaigns.rules.sums import counted
from play.week.dates import all_offers, dates_to_come
from play.week.rules import MOST_OFFERS, TOO_MANY_OFFERS

State = GameDate.State
_ANSWERS = {"yes": "can come", "maybe": "may come", "no": "cannot come"}


def _require_to_come(starts_at: datetime, field: str = "") -> None:
    if starts_at <= timezone.now():
        raise Refused("That time has passed.", field)


def _require_state(date: GameDate, state: str) -> None:
    if date.state != state:
        raise Refused("That date has changed since. Have another look.")


def _forget_answers(move: Move, date: GameDate) -> None:
    for answer in move.all(date.answers.all()):
        move.delete(answer)


def _remove(move: Move, date: GameDate) -> None:
    _forget_answers(move, date)
    move.delete(date)


def _settle(move: Move, starts_at: datetime, hours: int, place: str) -> None:
    """Sets the date and closes the offers. One that is yet to come is moved, so that calendars follow."""
    chosen = all_offers(move.campaign).filter(starts_at=starts_at)
    replies = dict(DateAnswer.objects.filter(date__in=chosen).values_list("member", "reply"))
    for offer in move.all(all_offers(move.campaign)):
        _remove(move, offer)
    details = {"state": State.SET, "starts_at": starts_at, "hours": hours, "place": place}
    date = dates_to_come(move.campaign).first()
    if date is None:
        date = move.create(GameDate, **details)
        news = "The next game session has a date"
    else:
        date = move.own(date)
        is_same_time = date.state == State.SET and date.starts_at == starts_at
        news = "The next game session has " + ("new details" if is_same_time else "a new date")
        if replies or not is_same_time:
            _forget_answers(move, date)
        move.set(date, **details)
    for member, reply in replies.items():
        move.create(DateAnswer, date=date, member_id=member, reply=reply)
    if move.changes:
        move.say(news)


@move_kind("set_game_date", is_quiet=True)
def set_date(move: Move, starts_at: datetime, hours: int, place: str) -> None:
    move.require_gm()
    _require_to_come(starts_at, "starts_at")
    _settle(move, starts_at, hours, place)


@move_kind("offer_game_dates", is_quiet=True)
def offer_dates(move: Move, times: list[datetime], hours: int, place: str) -> None:
    """They join any that are on offer already."""
    move.require_gm()
    for past in move.all(all_offers(move.campaign).filter(starts_at__lte=timezone.now())):
        _remove(move, past)
    offered = set(all_offers(move.campaign).values_list("starts_at", flat=True))
    new = sorted(set(times) - offered)
    if not new:
        raise Refused("Those times are on offer already.")
    if len(offered) + len(new) > MOST_OFFERS:
        raise Refused(f"{TOO_MANY_OFFERS} Withdraw one first.")
    for starts_at in new:
        _require_to_come(starts_at)
        move.create(GameDate, state=State.OFFERED, starts_at=starts_at, hours=hours, place=place)
    move.say(f"{move.actor.name} offers {counted(len(new), 'time')} for the next game session")


@move_kind("pick_game_date", is_quiet=True)
def pick_date(move: Move, offer: GameDate) -> None:
    move.require_gm()
    _require_state(offer, State.OFFERED)
    _require_to_come(offer.starts_at)
    _settle(move, offer.starts_at, offer.hours, offer.place)


@move_kind("call_off_game_date", is_quiet=True)
def call_off(move: Move, date: GameDate) -> None:
    move.require_gm()
    if date.state == State.OFFERED:
        _remove(move, date)
        move.say("A time for the next game session is no longer on offer")
    elif date.state == State.SET:
        _require_to_come(date.starts_at)
        move.confirm(
            "Call off the next game session?", ["Calendars will show it as cancelled."], "Call it off"
        )
        # The row stays, since calendars must hear that it is off.
        move.set(date, state=State.CANCELLED)
        move.say("The next game session is called off")


@move_kind("answer_game_date", open_to_watchers=True, is_quiet=True)
def answer_date(move: Move, date: GameDate, reply: str, seen: int | None = None) -> None:
    """`seen` is the time that her page showed, as a timestamp."""
    if date.state == State.CANCELLED:
        raise Refused("That game session is called off.")
    if seen is not None and seen != int(date.starts_at.timestamp()):
        raise Refused("The date has moved since. Have another look.")
    _require_to_come(date.starts_at)
    move.rely_on(date, "starts_at", "state")
    earlier = date.answers.filter(member=move.actor).first()
    if earlier:
        move.set(move.own(earlier), reply=reply)
    else:
        move.create(DateAnswer, date=date, member=move.actor, reply=reply)
    if move.changes:
        when = "at one of the times on offer" if date.state == State.OFFERED else "to the next game session"
        move.say(f"{move.actor.name} {_ANSWERS[reply]} {when}")
