from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.rules.sums import Sum, counted
from catalogue.rules.conditions import Condition
from catalogue.rules.modifiers import Held, Modifiers
from catalogue.rules.targets import Target

HARM = ("Well", "Weakened", "Impaired", "Broken", "Fed Up")
WEAKENED = 1
IMPAIRED = 2
BROKEN = 3
FED_UP = 4
MOST_STRENGTHS = 2


@dataclass(frozen=True)
class Group:
    """What the rules need to know of a subject group."""

    name: str
    trait: str
    quirks: tuple[Held, ...]
    kingdom: Modifiers
    tier: int
    land: int
    are_fairies: bool = False
    harm: int = 0

    @property
    def modifiers(self) -> Modifiers:
        """Its own and its kingdom's. A second trait counts as much as the first."""
        traits = [held.choice for held in self.quirks if held.rule.details.choose == "trait"]
        modifiers = self.kingdom.holding(*self.quirks).concerning(self.trait, *traits)
        return modifiers.when_true({Condition.FAIRY: self.are_fairies})

    @property
    def quality(self) -> Sum:
        modifiers = self.modifiers
        if self.are_fairies:
            base = modifiers.sum(Target.FAIRIES)
        else:
            base = Sum.of("The kingdom's Tier", self.tier, "topic/subjects")
        quality = (base + modifiers.sum(Target.SUBJECT_QUALITY)).at_least(0)
        for reason in modifiers.sum(Target.SUBJECT_NO_QUALITY):
            quality = quality.at_most(0, reason.label)
        return quality

    @property
    def scale(self) -> Sum:
        """The group's own size is settled, at 0 or more, before a Village adds to it."""
        modifiers = self.modifiers
        if self.are_fairies:
            base = modifiers.sum(Target.FAIRIES).plus("Fairies start at 0", -1)
        else:
            base = Sum.of("Land − 1", self.land - 1, "topic/subjects")
        own = (base + modifiers.only(*self.quirks).sum(Target.SUBJECT_SCALE)).at_least(0)
        return (own + modifiers.only(*self.kingdom.held).sum(Target.SUBJECT_SCALE)).at_least(0)

    @property
    def condition(self) -> str:
        return HARM[self.harm]

    @property
    def has_left(self) -> bool:
        return self.harm == FED_UP

    @property
    def healing(self) -> Sum:
        return Sum.of("Rest", 1, "topic/subject-harm") + self.modifiers.sum(Target.SUBJECT_HEALING)


def subject_limit(land: int, modifiers: Modifiers) -> Sum:
    return (Sum.of("Land + 1", land + 1, "topic/subjects") + modifiers.sum(Target.SUBJECT_SLOTS)).at_least(0)


def quirk_objections(quirks: Sequence[Held], trait: str, modifiers: Modifiers) -> list[str]:
    strengths = [held for held in quirks if held.rule.kind == "strength"]
    free = [held for held in strengths if modifiers.concerning(held.rule.key).grants(Target.FREE_STRENGTH)]
    paid_for = len(strengths) - len(free)
    weaknesses = len(quirks) - len(strengths)
    objections = []
    if paid_for > MOST_STRENGTHS:
        objections.append(f"A group has at most {MOST_STRENGTHS} strengths, besides any that are free.")
    if weaknesses != paid_for:
        price = counted(paid_for, "weakness", "weaknesses")
        objections.append(f"{counted(paid_for, 'strength')} to pay for means {price}, not {weaknesses}.")
    if any(held.rule.details.choose == "trait" and held.choice == trait for held in quirks):
        objections.append("Their second trait is the same as their first.")
    return objections


def replacement_cost(tier: int) -> Sum:
    return Sum.of("New subjects: Tier + 2", tier + 2, "topic/subject-harm")
