from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from django.db.models import F

from campaigns.access import visible
from campaigns.models import Clock, Member
from campaigns.queries import LogRow, ShownEntry
from campaigns.rules.sums import counted
from catalogue.rules.conditions import Condition
from catalogue.rules.entries import Rule
from catalogue.rules.modifiers import Offer
from dice.service import Outcome, dice_in, pool_odds
from play.models import Aid, GroupPart, Prop, Proposal, Roll
from play.rolls.queries.plans import host_id
from play.rolls.queries.secret_rolls import is_secret_roll, revealed_entries
from play.rolls.registry import KINDS
from play.rolls.rules import groups
from play.rolls.rules.outcomes import has_consequence
from play.rolls.rules.rolls import Plan, effect_name
from princesses.rules.sheet import Sheet


@dataclass(frozen=True)
class Preview:
    """What a player sees before rolling."""

    plan: Plan
    sheet: Sheet | None = None
    bargains: Sequence[tuple[Aid, bool]] = ()
    kept: Sequence[str] = ()
    """The offers that an amended roll took."""
    proposal: Proposal | None = None

    @property
    def pool_in_words(self) -> str:
        """Such as "Flash: 2 dice"."""
        pool = self.plan.pool
        source = pool.reasons[0].label if pool.reasons else ""
        words = f"{source}: {counted(dice_in(pool.total), 'die', 'dice')}"
        return f"{words}, lowest counts" if pool.total < 1 else words

    @property
    def effect(self) -> str:
        return "" if self.plan.effect is None else effect_name(self.plan.effect.total)

    @property
    def odds(self) -> list[tuple[Outcome, Fraction, str]]:
        chances = pool_odds(self.plan.pool.total)
        return [(outcome, chance, _percent(chance)) for outcome, chance in chances.items()]

    @property
    def offers(self) -> list[tuple[Offer, bool]]:
        return [(offer, offer.id in self.plan.modifiers.accepted) for offer in self.plan.offers]

    @property
    def lapsed_offers(self) -> list[str]:
        """Those that an amended roll took and that have no tick-box now. It keeps them all the same."""
        shown = {offer.id for offer in self.plan.offers}
        return [each for each in self.kept if each not in shown]

    @property
    def reminders(self) -> list[Rule]:
        return self.plan.modifiers.reminders()

    @property
    def warnings(self) -> list[str]:
        return [each for each in (*self.plan.mistakes.values(), self.plan.modifiers.objection()) if each]

    @property
    def stress(self) -> int:
        return self.plan.known_stress(self.sheet.spark) if self.sheet else 0

    @property
    def risks_a_scar(self) -> bool:
        return self.sheet is not None and self.sheet.would_scar(self.stress + self.plan.most_stress)


def _percent(chance: Fraction) -> str:
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    if Fraction(999, 1000) < chance < 1:
        return ">99.9%"
    return f"{float(chance):.1%}"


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
        rolls = {roll.ref: roll for roll in found}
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
