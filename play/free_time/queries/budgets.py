"""What each princess and subject group can still do before the next affair."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.rules.sums import Sum
from catalogue.rules.targets import Target
from factions.queries import enemies
from kingdoms.models import Kingdom, Subject
from kingdoms.queries.kingdoms import kingdom_modifiers
from kingdoms.rules.subjects import BROKEN
from play.free_time.rolled import FreeTimeRoll, free_time_rolls
from play.free_time.rules import activities as free_time
from play.models import Affair, FreeTimeLine, Mark, Report
from play.progress.queries.evening import current_affair
from play.progress.queries.subjects import SUBJECTS_ACTED, subjects_free_time, turn_of
from princesses.models import Princess
from princesses.queries import active, sheet_of
from princesses.rules.sheet import Sheet


@dataclass(frozen=True)
class Budget:
    princess: Princess
    actions: Sum
    """What the princess has left for any activity."""
    gift: Sum
    """What she has left for something done with an Insight Action."""
    kinds: frozenset[str]
    """Of the lines of her budget so far, such as `recover` or `lost`."""
    overspent: int
    """How many more actions she has spent than she has had. One that an entry took away is not counted."""
    gifts_to_give: int
    was_absent: bool
    in_affair: bool

    @property
    def left(self) -> int:
        return max(0, self.actions.total) + self.gift.total

    @property
    def reasons(self) -> Sum:
        return self.actions + self.gift

    @property
    def has_free_recover(self) -> bool:
        return not self.in_affair and "recover" not in self.kinds

    @property
    def can_make_up_for_absence(self) -> bool:
        return self.was_absent and not self.in_affair and "absent" not in self.kinds

    @property
    def can_sit_out(self) -> bool:
        return "lost" in self.kinds and "sits-out" not in self.kinds

    @property
    def misses_next_affair(self) -> bool:
        return "sits-out" in self.kinds or ("lost" in self.kinds and self.actions.total < 0)

    @property
    def everyday_rolls(self) -> list[FreeTimeRoll]:
        return [kind for kind in free_time_rolls() if kind.is_everyday]

    @property
    def other_rolls(self) -> list[FreeTimeRoll]:
        return [kind for kind in free_time_rolls() if not kind.is_everyday]


def _summed(lines: Iterable[FreeTimeLine]) -> Sum:
    return sum((Sum.of(line.label, line.actions) for line in lines), Sum())


def budgets(kingdom: Kingdom, affair: Affair, sheets: Iterable[tuple[Princess, Sheet]]) -> list[Budget]:
    lines = list(FreeTimeLine.objects.filter(affair=affair))
    at_war = bool(enemies(kingdom))
    party = set(affair.party.values_list("princess", flat=True))
    in_affair = affair.step == "affair"
    found = []
    for princess, sheet in sheets:
        own_lines = [line for line in lines if line.princess_id == princess.pk]
        allowance = free_time.allowance(at_war, sheet.modifiers, in_affair)
        gifts = 0 if in_affair else sheet.modifiers.sum(Target.GIFT_ACTIONS).total
        gifts_given = [line for line in lines if line.giver_id == princess.pk]
        actions = allowance + _summed(line for line in own_lines if not line.is_gift)
        lost = _summed(line for line in own_lines if line.kind == "lost")
        budget = Budget(
            princess=princess,
            actions=actions,
            gift=_summed(line for line in own_lines if line.is_gift),
            kinds=frozenset(line.kind for line in own_lines),
            overspent=max(0, lost.total - actions.total),
            gifts_to_give=max(0, gifts - len(gifts_given)),
            # Nobody missed an affair whose party was never recorded.
            was_absent=bool(party) and princess.pk not in party,
            in_affair=in_affair,
        )
        found.append(budget)
    return found


def budget_in(affair: Affair, princess: Princess, kingdom: Kingdom) -> Budget:
    return budgets(kingdom, affair, [(princess, sheet_of(princess, kingdom))])[0]


def budget_of(princess: Princess) -> Budget | None:
    """A princess has none before her kingdom's first affair."""
    affair = current_affair(princess.kingdom)
    return budget_in(affair, princess, princess.kingdom) if affair else None


def party_budgets(kingdom: Kingdom) -> list[Budget]:
    affair = current_affair(kingdom)
    if affair is None:
        return []
    party = list(active(kingdom).prefetch_related("traits", "harms"))
    for princess in party:
        # Saves reading the campaign again for each sheet.
        princess.campaign = kingdom.campaign
    sheets = [(princess, sheet_of(princess, kingdom)) for princess in party]
    return budgets(kingdom, affair, sheets)


def waits_for(kingdom: Kingdom) -> list[Princess]:
    return [budget.princess for budget in party_budgets(kingdom) if budget.left > 0]


def misses_next_affair(princess: Princess) -> bool:
    """It stays true while the affair that the princess misses is under way."""
    affair = current_affair(princess.kingdom)
    if affair and affair.step == "affair":
        earlier = FreeTimeLine.objects.filter(affair__kingdom=princess.kingdom).exclude(affair=affair).last()
        affair = earlier.affair if earlier else None
    return affair is not None and budget_in(affair, princess, princess.kingdom).misses_next_affair


def subject_turns(kingdom: Kingdom) -> list[tuple[Subject, bool]]:
    """The groups that are fit to act, and whether each has had its action."""
    affair = subjects_free_time(kingdom)
    if affair is None:
        return []
    marks = Mark.objects.filter(kingdom=kingdom, name=SUBJECTS_ACTED, detail__startswith=affair.ref)
    taken = set(marks.values_list("detail", flat=True))
    return [(each, turn_of(affair, each) in taken) for each in kingdom.subjects.filter(harm__lt=BROKEN)]


def open_reports(kingdom: Kingdom) -> list[Report]:
    return list(kingdom.reports.filter(is_submitted=False))


def carers(princess: Princess, kingdom: Kingdom) -> dict[str, str]:
    """The names of those who could treat a princess, by reference or, for an expert, by offer."""
    friends = kingdom.princesses.filter(retirement="", is_npc=False).exclude(pk=princess.pk)
    experts = kingdom_modifiers(kingdom).offers(Target.EXPERT_QUALITY)
    return {
        **{each.ref: each.name for each in friends},
        **{each.ref: each.name for each in kingdom.subjects.filter(harm__lt=BROKEN)},
        **{offer.id: f"the expert ({offer.held.choice})" for offer in experts},
    }
