"""The one place where entries change a pool and an Effect. Every kind of roll is planned through it."""

from dataclasses import dataclass, field

from campaigns.rules.sums import Sum
from catalogue.rules.conditions import Condition, Count
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target
from play.rolls.rules.choices import FortuneChoices
from play.rolls.rules.rolls import Plan, effect_name, largest, safer, tier_effect


@dataclass(frozen=True)
class Reach:
    """The targets that reach a roll. Its offers are those of these targets, so a tick always counts."""

    dice: tuple[Target, ...] = ()
    effect: tuple[Target, ...] = ()
    others: tuple[Target, ...] = ()
    """A stand-in rating, an expert, the Position, and whatever the roll's move reads."""


@dataclass(frozen=True)
class Draft:
    """A roll before any entry has changed it."""

    own: Sum
    """The dots, the quality or the Tier that is rolled."""
    dice: Sum = field(default_factory=Sum)
    npc_die: Sum = field(default_factory=Sum)
    extra_dice: int = 0
    effect: Sum | None = None
    position: str = ""
    safer_by: int = 0
    tier: int = 0
    their_tier: int | None = None
    rolls_tier: bool = False
    """Whether its own dice are the kingdom's Tier, and so rise with it."""


def starting_effect(level: int) -> Sum:
    return Sum.of(effect_name(level), level, "topic/effect")


def _total(modifiers: Modifiers, targets: tuple[Target, ...]) -> Sum:
    return sum((modifiers.sum(target) for target in targets), Sum())


def _tiers(draft: Draft, modifiers: Modifiers) -> tuple[int, int | None]:
    own = draft.tier + modifiers.sum(Target.OWN_TIER).total
    if draft.their_tier is None:
        return own, None
    return own, max(0, draft.their_tier + modifiers.sum(Target.THEIR_TIER).total)


def _pool(draft: Draft, reach: Reach, modifiers: Modifiers) -> Sum:
    pool = draft.own
    stand_ins = modifiers.lines(Target.RATING) if Target.RATING in reach.others else []
    if stand_ins:
        pool = largest(stand_ins)
    if draft.rolls_tier:
        pool += modifiers.sum(Target.OWN_TIER)
    experts = modifiers.sum(Target.EXPERT_QUALITY) if Target.EXPERT_QUALITY in reach.others else Sum()
    # The best expert's quality takes the place of the die for an NPC's help.
    pool += largest(experts) if experts.reasons else draft.npc_die
    return (pool + draft.dice + _total(modifiers, reach.dice)).plus("Other dice", draft.extra_dice)


def _position(draft: Draft, reach: Reach, modifiers: Modifiers) -> str:
    if not draft.position:
        return ""
    steps = draft.safer_by
    if Target.POSITION in reach.others:
        steps += modifiers.sum(Target.POSITION).total
    return safer(draft.position, steps)


def _offer_targets(draft: Draft, reach: Reach) -> tuple[Target, ...]:
    """Nothing is offered that would change only an Effect or a Position that the roll lacks."""
    targets = [*reach.dice, *reach.others]
    if draft.effect is not None:
        targets += [*reach.effect, Target.OWN_TIER, Target.THEIR_TIER, Target.IGNORE_TIER]
    elif draft.rolls_tier:
        targets.append(Target.OWN_TIER)
    return tuple(target for target in targets if draft.position or target != Target.POSITION)


def build_plan(draft: Draft, reach: Reach, modifiers: Modifiers) -> Plan:
    """`modifiers` already meet the conditions of the roll's kind and of its choices."""
    modifiers = modifiers.when_true(
        {Condition.HAS_POSITION: draft.position, Condition.OPPOSED: draft.their_tier is not None}
    )
    own_tier, their_tier = _tiers(draft, modifiers)
    modifiers = modifiers.counting({Count.TIER_GAP: max(0, (their_tier or 0) - own_tier)})
    effect = draft.effect
    if effect is not None:
        if not modifiers.grants(Target.IGNORE_TIER):
            effect += tier_effect(own_tier, their_tier)
        effect += _total(modifiers, reach.effect)
    return Plan(
        pool=_pool(draft, reach, modifiers),
        effect=effect,
        position=_position(draft, reach, modifiers),
        their_tier=draft.their_tier,
        modifiers=modifiers,
        offer_targets=_offer_targets(draft, reach),
        effect_targets=reach.effect,
    )


def plan_bare(own: Sum, extra_dice: int = 0) -> Plan:
    """A roll that no entry reaches."""
    return build_plan(Draft(own, extra_dice=extra_dice), Reach(), Modifiers())


def plan_fortune(choices: FortuneChoices) -> Plan:
    return plan_bare(Sum.of("Fortune", choices.pool, "topic/fortune-roll"))
