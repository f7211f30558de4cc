"""What each step of an aftermath proposes, as sums by name, and which steps are owed."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from django.db.models import F

from campaigns.rules.audience import EVERYONE
from campaigns.rules.lines import sum_of
from campaigns.rules.sums import Reason, Sum
from catalogue.queries import book_of
from catalogue.rules.book import Row
from catalogue.rules.targets import Target
from factions.queries import enemies
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import kingdom_modifiers
from kingdoms.rules import stats
from play.aftermath import rules
from play.aftermath.rules import BEFORE_COMPLICATIONS, BY_THE_GM, OWED_STEPS, UNSPENT_ACTIONS
from play.models import Affair, Discussion, FreeTimeLine, OwedStep, Prop
from play.rolls.queries.plans import realm_modifiers, scene_of
from princesses.queries import active

Sums = dict[str, Sum]
UNSPENT_LINE = "unspent"


def _rewards(affair: Affair, kingdom: Kingdom) -> Sums:
    modifiers = realm_modifiers(kingdom)
    standing = rules.reward_standing(affair.succeeded, kingdom.tier, affair.threat_tier, modifiers)
    standing = standing.plus(BY_THE_GM, affair.standing_adjustment)
    rewards = affair.props.filter(kind=Prop.Kind.REWARD, audience=EVERYONE)
    promised = Sum(tuple(Reason(each.name, each.treasure) for each in rewards))
    treasure = rules.reward_treasure(
        affair.succeeded, affair.treasure_found, affair.valuables_sold, promised, modifiers
    )
    return {
        "Standing": stats.standing_change(standing, kingdom.standing, modifiers),
        "Treasure": stats.treasure_change(treasure, kingdom.treasure, modifiers),
    }


def _chaos(affair: Affair, kingdom: Kingdom) -> Sums:
    scene = scene_of(kingdom.pk)
    growth = rules.chaos_growth(
        enemies(kingdom), affair.wilds, scene.wild_dice, scene.surges, realm_modifiers(kingdom)
    )
    return {"Chaos": growth.plus(BY_THE_GM, affair.chaos_adjustment)}


def _complications(affair: Affair, kingdom: Kingdom) -> Sums:
    if affair.complication_die is None:
        return {}
    chaos = kingdom.chaos if affair.complication_adds_chaos else 0
    roll = rules.complication_roll(affair.complication_die, chaos)
    roll = roll.plus("Shifted by the players", affair.complication_shift)
    return {"Complication": roll.plus(BY_THE_GM, affair.complication_adjustment)}


def _free_time(affair: Affair, kingdom: Kingdom) -> Sums:
    modifiers = realm_modifiers(kingdom)
    sums = {
        "Chaos": modifiers.sum(Target.FREE_TIME_CHAOS).plus(BY_THE_GM, affair.closing_chaos_adjustment),
        "Treasure": stats.treasure_change(
            modifiers.sum(Target.FREE_TIME_TREASURE), kingdom.treasure, modifiers
        ),
    }
    return {name: each for name, each in sums.items() if each.reasons}


_PROPOSALS = {"rewards": _rewards, "chaos": _chaos, "complications": _complications, "free-time": _free_time}


def proposal(affair: Affair, kingdom: Kingdom, step: str) -> Sums:
    return _PROPOSALS[step](affair, kingdom) if step in _PROPOSALS else {}


def is_empty(affair: Affair, kingdom: Kingdom, step: str) -> bool:
    """Whether the table has nothing to do at this step."""
    if step == "rewards":
        sums = proposal(affair, kingdom, step)
        return not any(reason.amount for each in sums.values() for reason in each)
    if step in ("free-time", "winding-down"):
        return not active(kingdom).exists() and not proposal(affair, kingdom, step)
    return False


def settled_steps(affair: Affair) -> set[str]:
    """Those that are applied or waived."""
    applied = affair.applied.values_list("step", flat=True)
    waived = affair.owed.filter(is_waived=True).values_list("step", flat=True)
    return {*applied, *waived}


def has_wound_down(affair: Affair) -> bool:
    since = affair.ended_in or affair.game_session
    return Discussion.objects.filter(
        kingdom=affair.kingdom_id, game_session__gte=since, is_open=False
    ).exists()


def unspent_lines(affair: Affair) -> list[FreeTimeLine]:
    """What each princess had left when the next affair began, if she is still there to spend it."""
    lines = affair.free_time.filter(kind=UNSPENT_LINE, princess__in=active(affair.kingdom))
    return list(lines.select_related("princess"))


def owed_steps(kingdom: Kingdom) -> Iterator[OwedStep]:
    """Newest affair first. They are found one by one, since a table may leave many."""
    left = OwedStep.objects.filter(affair__kingdom=kingdom, is_waived=False)
    rows = left.exclude(pk__in=left.filter(affair__applied__step=F("step")).values("pk"))
    order = list(OWED_STEPS)
    for row in sorted(
        rows.select_related("affair"), key=lambda row: (-row.affair.number, order.index(row.step))
    ):
        row.affair.kingdom = kingdom
        if row.step == "winding-down" and has_wound_down(row.affair):
            continue
        if row.step == UNSPENT_ACTIONS and not unspent_lines(row.affair):
            continue
        yield row


def unapplied_before_complications(affair: Affair) -> list[str]:
    settled = settled_steps(affair)
    return [step for step in BEFORE_COMPLICATIONS if step not in settled]


def proposal_before_complications(affair: Affair) -> Sums:
    """What applying all three steps at once pays before the complication is rolled."""
    sums: Sums = {}
    for step in unapplied_before_complications(affair):
        sums |= proposal(affair, affair.kingdom, step)
    return sums


def players_can_shift(kingdom: Kingdom) -> bool:
    return kingdom_modifiers(kingdom).grants(Target.COMPLICATION_SHIFT)


def stored(sums: Sums) -> list[Any]:
    """As `AppliedStep.sums` holds them: a list, since Postgres reorders an object's keys."""
    return [[name, [asdict(reason) for reason in each]] for name, each in sums.items()]


def restored(sums: list[Any]) -> Sums:
    return {name: sum_of(lines) for name, lines in sums}


def complication_for(kingdom: Kingdom, sums: Sums) -> Row | None:
    roll = sums.get("Complication")
    return None if roll is None else book_of(kingdom.campaign).row("complications", roll.total)
