"""Runs a move: lock, check, apply, chronicle, announce."""

import random
import secrets
from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Any, Concatenate, ParamSpec

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import RestrictedError

from campaigns.engine.kinds import ANONYMOUS_KINDS, DeclaredMove
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused, digest
from campaigns.engine.reliance import beyond
from campaigns.engine.renames import keep_former_names
from campaigns.live.news import publish
from campaigns.models import Campaign, Entry, Member, Tracked
from campaigns.models.chronicle import UNDO_SCHEMA
from campaigns.registry import Event
from campaigns.rules import audience

P = ParamSpec("P")


class _Everything:
    def __contains__(self, token: object) -> bool:
        return True


CONFIRM_ALL = _Everything()


@dataclass(frozen=True)
class Attempt:
    """Who tries a move. The same key never applies twice."""

    actor: Member
    key: str = field(default_factory=secrets.token_hex)
    confirmed: Container[str] = ()
    rng: random.Random | None = None


def lock(campaign_id: int) -> Campaign:
    """Queue behind the campaign's other moves. SQLite queues at the start of the transaction instead."""
    return Campaign.objects.select_for_update(no_key=True).get(pk=campaign_id)


def perform(
    attempt: Attempt, make: DeclaredMove[Concatenate[Move, P], object], /, *args: P.args, **kwargs: P.kwargs
) -> Entry | None:
    """Apply `make`, with any rows among its arguments read again under the lock.

    Returns the chronicle entry, or nothing if nothing changed. If `make` returns a path, the entry keeps it
    as the page to go to next.
    """
    with transaction.atomic():
        campaign = lock(attempt.actor.campaign_id)
        actor = campaign.member_set.filter(pk=attempt.actor.pk, removed_at=None).first()
        if actor is None:
            raise PermissionDenied("You are no longer in this campaign.")
        already_made = campaign.entry_set.filter(key=attempt.key).first()
        if already_made is not None:
            return already_made
        move = Move(actor, attempt.confirmed, attempt.rng)
        move.allow(actor.plays or make.open_to_watchers, "Watchers only watch.")

        def fresh(value: Any) -> Any:
            return move.get(type(value), value.pk) if isinstance(value, Tracked) else value

        try:
            result = make(move, *map(fresh, args), **{name: fresh(value) for name, value in kwargs.items()})
            move.emit(Event.MOVE_ENDING)
        except RestrictedError:
            raise Refused("Something at the table still depends on that. Settle it first.") from None
        finally:
            # What the request read before the move may now be stale.
            campaign.reads = None
            attempt.actor.campaign.reads = None
        if not (move.changes or move.lines or move.overrulings):
            return None
        keep_former_names(move)
        entry = _chronicle(move, attempt.key, make.kind, result if isinstance(result, str) else "")
        for number, (sequel, arguments) in enumerate(move.sequels):
            perform(replace(attempt, key=digest(attempt.key, number)), sequel, *arguments)
        return entry


def _signatory(move: Move, kind: str) -> Member:
    """Every entry has an actor. An anonymous one takes the campaign's first seat, whoever made it."""
    return move.campaign.member_set.earliest("pk") if kind in ANONYMOUS_KINDS else move.actor


def _chronicle(move: Move, key: str, kind: str, lands_on: str) -> Entry:
    lines = [*move.lines, *move.overrulings]
    if not lines:
        raise RuntimeError(f"{kind} changed the campaign without saying so.")
    seen_by = audience.union(*(line["audience"] for line in lines))
    move.announce(Entry.topic, seen_by)
    entry = Entry.objects.create(
        campaign=move.campaign,
        actor=_signatory(move, kind),
        kind=kind,
        game_session=move.game_session,
        lines=lines,
        audience=seen_by,
        key=key,
        lands_on=lands_on,
        news={"topics": move.topics, "reseated": move.reseated},
        undo_schema=0 if move.permanent else UNDO_SCHEMA,
        undo_data=[] if move.permanent else move.changes,
        relied_on=beyond(move.changes, move.reliances),
        gm_undo_only=move.gm_undo_only,
    )
    publish(entry)
    return entry
