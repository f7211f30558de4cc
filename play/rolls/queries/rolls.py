from collections import defaultdict
from dataclasses import dataclass

from django.db.models import F

from campaigns.access import visible
from campaigns.models import Clock, Member
from campaigns.queries import LogRow, ShownEntry
from catalogue.rules.conditions import Condition
from dice.service import Outcome
from play.models import GroupPart, Prop, Roll
from play.rolls.queries.plans import host_id
from play.rolls.queries.secret_rolls import is_secret_roll, revealed_entries
from play.rolls.registry import KINDS
from play.rolls.rules import groups
from play.rolls.rules.outcomes import has_consequence

# Every open table reads these after every move, and both rows are wide.
_READ_BY_A_FOLLOW_UP = (
    *("campaign", "ref", "kind", "choices", "pool", "faces", "position", "effect", "tags", "ticked"),
    *("resisted", "consequences_met", "resisted_ahead"),
    *("princess__ref", "princess__name", "princess__holder", "princess__kingdom", "princess__retirement"),
)


@dataclass(frozen=True)
class FollowUp:
    template = "play/rolls/_follow_up.html"

    roll: Roll
    can_resist: bool
    can_name_resisted: bool = False
    """Whether the viewer can name a consequence that she has resisted already, to apply what is left."""
    can_reveal: bool = False

    @property
    def consequence_label(self) -> str:
        is_second = self.roll.consequences_met and not self.can_name_resisted
        return "Second consequence" if is_second else "Consequence"

    @property
    def can_tick(self) -> bool:
        # An imported roll may be of a kind that this site does not have.
        kind = KINDS.get(self.roll.kind)
        return kind is not None and kind.can_tick_later


class SecretDraw:
    """The follow-up of a row that a GM drew from a table in secret."""

    template = "play/rolls/_reveal.html"


def _group_results(rolls: list[Roll]) -> dict[int, Outcome]:
    """By the key of each of these rolls that was part of a group action that has finished."""
    in_groups = [roll for roll in rolls if roll.kind == "group"]
    if not in_groups:
        return {}
    parts = GroupPart.objects.filter(group__is_open=False, group__parts__roll__in=in_groups)
    by_group = defaultdict(list)
    for part in parts.select_related("roll"):
        if part.roll:
            by_group[part.group_id].append(part.roll)
    results: dict[int, Outcome] = {}
    for made in by_group.values():
        best = groups.best_of(roll.result.outcome for roll in made)
        results |= {roll.pk: best for roll in made}
    return results


def _can_resist(viewer: Member, roll: Roll, group_result: Outcome | None) -> bool:
    if roll.resisted or roll.princess is None or not roll.princess.is_open_to(viewer):
        return False
    if roll.kind == "group":
        return groups.suffers(roll.result.outcome, group_result)
    if roll.position:
        return has_consequence(roll.result.outcome)
    # With no Position, only a fumble has a consequence, and only on an Action or a roll with an Effect.
    can_go_wrong = roll.effect is not None or Condition.ACTION_ROLL in roll.tags
    return roll.result.outcome is Outcome.FUMBLE and can_go_wrong


def _can_reveal(viewer: Member, entry: ShownEntry) -> bool:
    if not viewer.is_gm or entry.undone or not is_secret_roll(entry.kind, entry.lines[0]):
        return False
    return entry.ref not in revealed_entries(viewer)


def follow_ups(viewer: Member, entries: list[ShownEntry]) -> list[LogRow]:
    """Each entry, with what the viewer can still do about its roll."""
    refs = {entry.ref: entry.about("roll") for entry in entries if not entry.undone}
    rolls = {}
    if viewer.plays and any(refs.values()):
        found = visible(viewer, Roll).filter(ref__in=refs.values()).select_related("princess")
        rolls = {roll.ref: roll for roll in found.only(*_READ_BY_A_FOLLOW_UP)}
    results = _group_results(list(rolls.values()))

    def follow_up_of(entry: ShownEntry) -> FollowUp | SecretDraw | None:
        roll = rolls.get(refs.get(entry.ref, ""))
        if roll is None:
            return SecretDraw() if _can_reveal(viewer, entry) else None
        is_hers = roll.princess is not None and roll.princess.is_open_to(viewer)
        return FollowUp(
            roll,
            can_resist=_can_resist(viewer, roll, results.get(roll.pk)),
            can_name_resisted=is_hers and roll.resisted_ahead > 0,
            can_reveal=_can_reveal(viewer, entry),
        )

    return [(entry, follow_up_of(entry)) for entry in entries]


def scene_clock(roll: Roll, clocks: list[Clock]) -> str:
    """The reference of the affair's running clock, if it has just one that the roll has not ticked."""
    props = Prop.objects.filter(
        affair__step="affair", clock__in=clocks, clock__filled__lt=F("clock__segments")
    )
    if roll.princess:
        props = props.filter(affair__kingdom=host_id(roll.princess))
    refs = set(props.values_list("clock__ref", flat=True)) - set(roll.clocks)
    return refs.pop() if len(refs) == 1 else ""
