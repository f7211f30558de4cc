"""Room for improvements, and what it takes to grow."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.rules.clocks import MOST_SEGMENTS
from campaigns.rules.sums import Sum, counted
from catalogue.rules.book import Book
from catalogue.rules.conditions import Condition
from catalogue.rules.entries import Rule
from catalogue.rules.modifiers import Held, Modifiers
from catalogue.rules.targets import Target

ESTABLISHED = 5
"""The Tier at which a kingdom stops being a frontier."""
FOCUS_COST = 4
IMPROVEMENTS_PER_ADVANCE = 2
SEGMENTS_PER_SHIELD_PROBLEM = 2
REWARDS = {
    "land": "1 Land",
    "shield": "1 Shield",
    "wild": "1 less Wild",
    "improvement": "An improvement",
    "subjects": "A subject group",
    "mend": "Mended shields",
}


@dataclass(frozen=True)
class Room:
    used: int
    limit: Sum

    @property
    def free(self) -> int:
        return self.limit.total - self.used


def improvement_room(land: int, modifiers: Modifiers) -> Room:
    used = sum(held.rule.details.slots for held in modifiers.held if held.rule.kind == "improvement")
    from_land = Sum.of(f"4 for each of {land} Land", 4 * land, "topic/land")
    limit = from_land + modifiers.sum(Target.IMPROVEMENT_SLOTS)
    return Room(used, limit.at_least(0))


def repeat_objections(rule: Rule, choice: str, held: Sequence[Held], book: Book) -> list[str]:
    """Whether the kingdom has it too often already."""
    takes = rule.details.takes
    copies = [each for each in held if each.rule.key == rule.key]
    # With no `takes`, it can be taken any number of times.
    if takes and len(copies) >= takes:
        times = "once" if takes == 1 else f"{takes} times"
        return [f"{rule.name} can be taken only {times}."]
    if choice and any(copy.choice == choice for copy in copies):
        return [f"{rule.name} is taken for {book.choice_name(choice)} already."]
    return []


def asset_objections(rule: Rule, choice: str, held: Sequence[Held], room: Room, book: Book) -> list[str]:
    """Whatever stands between a kingdom and this improvement or boon."""
    details = rule.details
    objections = []
    if details.requires and all(each.rule.key != details.requires for each in held):
        objections.append(f"{rule.name} needs {book[details.requires].name} first.")
    objections += repeat_objections(rule, choice, held, book)
    if rule.kind == "improvement" and details.slots > max(0, room.free):
        slots = counted(details.slots, "slot")
        objections.append(f"{rule.name} needs {slots}, and {room.used} of {room.limit.total} are used.")
    return objections


@dataclass(frozen=True)
class Need:
    """What the next Tier asks of one stat."""

    stat: str
    has: int
    needs: Sum
    is_paid: bool = False

    @property
    def is_met(self) -> bool:
        return self.has >= self.needs.total

    @property
    def label(self) -> str:
        verb = "Costs" if self.is_paid else "Needs"
        return f"{verb} {self.stat.capitalize()}"

    @property
    def objection(self) -> str:
        if self.is_met:
            return ""
        verb = "costs" if self.is_paid else "needs"
        return f"It {verb} {self.needs.total} {self.stat.capitalize()}, and there is {self.has}."


def tier_needs(
    tier: int, land: int, shield: int, standing: int, treasure: int, modifiers: Modifiers
) -> list[Need]:
    new = tier + 1

    def amount(label: str, base: int, target: Target) -> Sum:
        return (Sum.of(label, base, "topic/tier") + modifiers.sum(target)).at_least(0)

    treasure_cost = amount(f"3 for each level of Tier {new}", 3 * new, Target.TIER_TREASURE_COST)
    return [
        Need("land", land, amount("The new Tier", new, Target.TIER_LAND)),
        Need("shield", shield, amount("Stable shields match Land", land, Target.TIER_SHIELD)),
        Need("standing", standing, amount("Any new Tier", 12, Target.TIER_STANDING_COST), is_paid=True),
        Need("treasure", treasure, treasure_cost, is_paid=True),
    ]


def land_objection(land: int, shield: int) -> str:
    if land + 1 > 2 * shield:
        return f"Land cannot pass twice Shield, which is {shield}."
    return ""


def land_standing(modifiers: Modifiers) -> Sum:
    return Sum.of("Claiming Land", 4, "topic/claiming-land") + modifiers.sum(Target.LAND_STANDING)


def project_conditions(reward: str) -> tuple[Condition, ...]:
    if reward == "land":
        return (Condition.PROJECT, Condition.LAND_PROJECT)
    if reward == "shield":
        return (Condition.PROJECT, Condition.SHIELD_PROJECT)
    if reward == "mend":
        return (Condition.PROJECT, Condition.SHIELD_PROJECT, Condition.MENDING_SHIELDS)
    return (Condition.PROJECT,)


def project_cost(price: int, reward: str, modifiers: Modifiers) -> Sum:
    cost = Sum.of("The project", price, "topic/long-term-project")
    return (cost + modifiers.when(*project_conditions(reward)).sum(Target.PROJECT_COST)).at_least(0)


@dataclass(frozen=True)
class Plan:
    """What a project usually takes. The GM can change any of it."""

    name: str = ""
    clocks: tuple[tuple[str, int], ...] = (("", 8),)
    price: int = 0


def usual_plan(reward: str, shield: int, shield_problems: int) -> Plan:
    if reward == "land":
        return Plan(
            "Claim Land",
            (("Planning", 4), ("First problem", 4), ("Second problem", 4), ("Move the shields", 6)),
        )
    if reward == "shield":
        return Plan("Upgrade the shields", price=2 * (shield + 1))
    if reward == "mend":
        segments = min(MOST_SEGMENTS, SEGMENTS_PER_SHIELD_PROBLEM * max(1, shield_problems))
        return Plan("Mend the shields", clocks=(("", segments),))
    return Plan()
