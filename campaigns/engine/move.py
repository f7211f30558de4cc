"""The only way to write to a campaign. A move records each change, so that it can be undone."""

import random
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar, cast

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import RestrictedError

from campaigns import limits, registry
from campaigns.engine.changes import Change, columns, snapshot
from campaigns.engine.refusals import NeedsConfirmation, Refused
from campaigns.engine.reliance import Reliance
from campaigns.models import Campaign, CampaignRow, Member, Tracked
from campaigns.reads import still_true
from campaigns.rules import audience
from campaigns.rules.lines import Dice, Line, stored_reasons
from campaigns.rules.sums import Sum

if TYPE_CHECKING:
    from campaigns.engine.kinds import AnyMove

OBJECTION = "The rules do not allow this."
DEEPEST_CASCADE = 8
MOST_CASCADES = 5000
Row = TypeVar("Row", bound=Tracked)


def _rewords_a_secret(row: Tracked, old: dict[str, Any]) -> bool:
    is_secret = vars(row).get("audience") == audience.GMS
    return (
        is_secret and "audience" not in old and any(isinstance(value, str | list) for value in old.values())
    )


class Move:
    def __init__(self, actor: Member, confirmed: Container[str], rng: random.Random | None) -> None:
        self.actor = actor
        self.campaign: Campaign = actor.campaign
        self.campaign.reads = {}
        self.game_session = self.campaign.game_session
        """The one that its entry belongs to, even if the move ends it."""
        self.rng = rng
        self.changes: list[Change] = []
        self.reliances: list[Reliance] = []
        self.lines: list[Line] = []
        self.overrulings: list[Line] = []
        """They come last in the entry, whenever they were made."""
        self.topics: dict[str, str] = {}
        self.reseated: list[str] = []
        """Members whose access changed."""
        self.sequels: list[tuple[AnyMove, tuple[Any, ...]]] = []
        self.memos: dict[object, Any] = {}
        """What one step of the move leaves for a later one, under a key of that step's own."""
        self.gm_undo_only = False
        self.permanent = False
        self._confirmed = confirmed
        self._depth = 0
        self._cascades = 0
        self._rows: dict[tuple[str, int], Tracked] = {}
        self.own(actor)
        self.own(self.campaign)

    # Reading. A move holds one instance of each row, loaded under the lock, and writes no other.

    def own(self, row: Row) -> Row:
        """The move's instance of a row that was just read inside it."""
        if isinstance(row, CampaignRow):
            if row.campaign_id != self.campaign.pk:
                raise ValueError(f"{row!r} belongs to another campaign.")
            row.campaign = self.campaign
        return cast(Row, self._rows.setdefault((row._meta.label_lower, row.pk), row))

    def all(self, rows: Iterable[Row]) -> list[Row]:
        return [self.own(row) for row in rows]

    def find(self, model: type[Row], pk: int | None) -> Row | None:
        if pk is None:
            return None
        owned = self._rows.get((model._meta.label_lower, pk))
        if owned is not None:
            return cast(Row, owned)
        row = model.objects.filter(pk=pk).first()
        return None if row is None else self.own(row)

    def get(self, model: type[Row], pk: int | None) -> Row:
        row = self.find(model, pk)
        if row is None:
            raise Refused(f"That {model._meta.verbose_name} is no longer there.")
        return row

    def rely_on(self, row: Tracked, *fields: str) -> None:
        """This move is only right while the row is there, with these fields as they are now.

        Use it for the phase that a move is made in and the roll that it follows from. The move can then be
        undone only together with whatever changes them later, and whatever set them only together with it.
        """
        reliance = Reliance(model=row._meta.label_lower, pk=row.pk, seen=snapshot(row, fields))
        self.reliances.append(reliance)

    # Writing.

    def create(self, model: type[Row], **fields: Any) -> Row:
        row = self.own(model.objects.create(**{"campaign_id": self.campaign.pk, **fields}))
        self._record(row, "create", {}, snapshot(row))
        return row

    def create_all(self, rows: Sequence[CampaignRow]) -> None:
        """Unsaved rows of one model, in a few queries."""
        if not rows:
            return
        for row in rows:
            row.campaign = self.campaign
        type(rows[0])._default_manager.bulk_create(rows, batch_size=200)
        for row in rows:
            self._record(self.own(row), "create", {}, snapshot(row))

    def set(self, row: Tracked, **fields: Any) -> None:
        self._write(row, "set", fields)

    def add(self, row: Tracked, field: str, delta: int, low: int = 0, high: int = limits.COUNTER) -> int:
        """Change a counter as far as its bounds allow, and return by how much.

        A counter that is already out of bounds (its cap was lowered) can only move towards them.
        """
        before: int = getattr(row, field)
        low = min(low, before)
        high = max(high, before)
        after = max(low, min(high, before + delta))
        if self._write(row, "add", {field: after}):
            self.changes[-1]["bounds"] = [low, high]
        return after - before

    def delete(self, row: Tracked) -> None:
        self._check_own(row)
        # Before it goes: its audience may depend on a row that goes with it.
        self._record(row, "delete", snapshot(row), {})
        type(row)._default_manager.filter(pk=row.pk).delete()
        del self._rows[row._meta.label_lower, row.pk]

    def delete_all(self, rows: Sequence[Tracked]) -> None:
        """Rows of one model, in a few queries. If another row links to one, none goes."""
        changes_kept = len(self.changes)
        for row in rows:
            self._check_own(row)
            self._record(row, "delete", snapshot(row), {})
        try:
            type(rows[0])._default_manager.filter(pk__in=[row.pk for row in rows]).delete()
        except RestrictedError:
            del self.changes[changes_kept:]
            raise
        for row in rows:
            del self._rows[row._meta.label_lower, row.pk]

    def _write(self, row: Tracked, op: Any, fields: dict[str, Any]) -> bool:
        self._check_own(row)
        known = columns(type(row))
        names = [name if name in known else f"{name}_id" for name in fields]
        before = snapshot(row, names)
        saw_it_whole = row.audience_for(known)
        saw_it_at_all = row.audience_for(())
        was_open = row.is_open_to(self.actor)
        for name, value in fields.items():
            setattr(row, name, value)
        new = {name: value for name, value in snapshot(row, names).items() if value != before[name]}
        if not new:
            return False
        type(row)._default_manager.filter(pk=row.pk).update(**{name: getattr(row, name) for name in new})
        self._record(row, op, {name: before[name] for name in new}, new)
        if saw_it_whole != row.audience_for(known) or saw_it_at_all != row.audience_for(()):
            # Those who have just lost sight of it must hear of that too.
            self.announce(row.topic, saw_it_whole)
            self.gm_undo_only = True
        self.gm_undo_only |= not was_open
        return True

    def _check_own(self, row: Tracked) -> None:
        if self._rows.get((row._meta.label_lower, row.pk)) is not row:
            raise RuntimeError(f"{row!r} may be stale: load it with move.get, move.own or move.all.")

    def _record(self, row: Tracked, op: Any, old: dict[str, Any], new: dict[str, Any]) -> None:
        # A deletion may take rows of other models with it.
        self.campaign.reads = {} if op == "delete" else still_true(self.campaign.reads, type(row))
        self.changes.append(Change(op=op, model=row._meta.label_lower, pk=row.pk, old=old, new=new))
        self.announce(row.topic, row.news_audience(new or old))
        self.gm_undo_only |= not row.is_open_to(self.actor)
        if row.belongs_to_game_session:
            self.rely_on(self.campaign, "game_session")
        if op == "set" and _rewords_a_secret(row, old):
            # Undone after a reveal, it would bring secret words into the open, as would undoing a hiding.
            self.rely_on(row, "audience")
        row.after_write()

    def then(self, make: "AnyMove", *args: Any) -> None:
        """Make another move straight after this one, in the same transaction but with an entry of its own.

        It suits a result that several moves lead up to, since it can be taken back without the last of them.
        """
        self.sequels.append((make, args))

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Writes that are dropped if the block raises. Rows must then be loaded again."""
        changes_kept = len(self.changes)
        reliances_kept = len(self.reliances)
        try:
            with transaction.atomic():
                yield
        except Exception:
            del self.changes[changes_kept:]
            del self.reliances[reliances_kept:]
            self._rows.clear()
            self.campaign.reads = {}
            self.campaign.refresh_from_db()
            self.own(self.campaign)
            self.own(self.actor)
            raise

    @contextmanager
    def cascade(self) -> Iterator[None]:
        """Around anything that homebrew could make set itself off."""
        self._depth += 1
        self._cascades += 1
        if self._depth > DEEPEST_CASCADE or self._cascades > MOST_CASCADES:
            raise Refused(
                "Some rule entries keep setting each other off. A GM can change them under Homebrew."
            )
        try:
            yield
        finally:
            self._depth -= 1

    # Telling.

    def say(
        self,
        text: str,
        why: Sum | None = None,
        *,
        to: str = audience.EVERYONE,
        about: CampaignRow | None = None,
        dice: Dice | None = None,
        rule: str = "",
        headline: bool = False,
        leads_to: str = "",
        speaker: str = "",
        involves: Sequence[str] = (),
    ) -> None:
        """Add a line to the chronicle entry. `rule` is the key of an entry whose name is in the text.

        The headline stands for the whole move in recaps and undos. It is the first line said, unless a
        later one is declared to be it.
        """
        line = Line(text=text, audience=to)
        if why is not None and why.reasons:
            line["reasons"] = stored_reasons(why)
        if about is not None:
            line["about"] = (str(about._meta.model_name), about.ref)
        if rule:
            line["rule"] = rule
        if leads_to:
            line["leads_to"] = leads_to
        if speaker:
            line["speaker"] = speaker
        if involves:
            line["involves"] = list(involves)
        if dice is not None:
            line["dice"] = dice
            self.gm_undo_only = True
        if headline:
            self.lines.insert(0, line)
        else:
            self.lines.append(line)

    def announce(self, topic: str, to: str) -> None:
        self.topics[topic] = audience.union(self.topics.get(topic, audience.GMS), to)

    def emit(self, event: registry.Event, *args: Any) -> None:
        for handler in registry.handlers[event]:
            handler(self, *args)

    # Stopping.

    def allow(self, allowed: bool, otherwise: str) -> None:
        if not allowed:
            raise PermissionDenied(otherwise)

    def require_gm(self) -> None:
        self.allow(self.actor.is_gm, "Only a GM can do that.")

    def require_room(self, model: type[CampaignRow], **only: Any) -> None:
        if model._default_manager.filter(campaign=self.campaign, **only).count() >= limits.ROWS:
            raise Refused(f"A campaign holds at most {limits.ROWS} {model._meta.verbose_name_plural}.")

    def confirm(
        self, message: str, details: Sequence[str] = (), button: str = "Go ahead", about: object = ""
    ) -> None:
        question = NeedsConfirmation(message, details, button, about)
        if question.token not in self._confirmed:
            raise question

    def object_to(self, *objections: str, to: str = audience.EVERYONE) -> None:
        """The rules say no. That stops a player; a GM may go ahead, and the chronicle says so.

        Empty objections are ignored, so that a rule's verdict can be passed as it is.
        """
        reasons = [objection for objection in objections if objection]
        if not reasons:
            return
        if not self.actor.is_gm:
            raise Refused(" ".join([*reasons, "A GM can overrule this."]))
        self.confirm(OBJECTION, reasons, "Go ahead anyway")
        self.overrulings.append(Line(text=f"The GM overruled: {' '.join(reasons)}", audience=to))
