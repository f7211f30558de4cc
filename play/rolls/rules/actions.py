"""A roll of an Action: from a sheet and a player's choices to a pool, an Effect and a cost."""

from dataclasses import dataclass, field

from campaigns.rules.sums import Sum, signed
from catalogue.rules.actions import ATTRIBUTE_OF
from catalogue.rules.conditions import Condition, Count
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import AT_ONCE, UNMEASURED, Target
from play.rolls.rules.choices import ActionChoices
from play.rolls.rules.rolls import (
    BONUS_DICE,
    FACTORS,
    INCAPACITATED,
    PUSH_COST,
    Boost,
    Plan,
    effect_name,
    largest,
    rating,
    safer,
    tier_effect,
    traded,
)
from princesses.rules.sheet import Sheet

_OFFER_TARGETS = (
    Target.DICE,
    Target.RATING,
    Target.EXPERT_QUALITY,
    Target.EFFECT,
    Target.POSITION,
    Target.TICKS,
    Target.PUSH_COST,
    Target.OWN_TIER,
    Target.THEIR_TIER,
    Target.IGNORE_TIER,
    *AT_ONCE,
    *UNMEASURED,
)
# What a kingdom's reputation does, by how the player says that it counts.
_REPUTATION_EFFECT = {"effect": 1, "against": -1}
_REPUTATION_POSITION = {"position": 1, "risk": -1}
_AT_WAR = -3


@dataclass(frozen=True)
class Setting:
    """What the table adds to a roll."""

    assistant: str = ""
    set_up: Boost | None = None
    their_tier: int | None = None
    relations: int | None = None
    """With the group that the princess deals with, if there is one."""
    reputation: str = ""
    dice: Sum = field(default_factory=Sum)


@dataclass(frozen=True)
class _Pushes:
    """How each of the three Pushes is paid: `stress`, `bargain` or `belief`. Empty, it is not made."""

    for_effect: str
    to_act: str
    for_die: str

    @property
    def payments(self) -> list[str]:
        return [payment for payment in (self.for_effect, self.to_act, self.for_die) if payment]


def _pushes(sheet: Sheet, choices: ActionChoices) -> _Pushes:
    to_act = choices.push_to_act if INCAPACITATED in sheet.harm else ""
    pushes = _Pushes(choices.push, to_act, choices.push_for_die)
    if choices.bargain and "bargain" not in pushes.payments:
        # A bargain that was offered and taken buys Effect, unless it pays for another Push.
        return _Pushes("bargain", to_act, choices.push_for_die)
    return pushes


def _modifiers(sheet: Sheet, choices: ActionChoices, setting: Setting, pushes: _Pushes) -> Modifiers:
    has_help = setting.assistant or setting.set_up or "assist" in choices.bonus or "npc" in choices.bonus
    conditions = {
        Condition.PUSHED: pushes.payments or choices.standing_push,
        Condition.BARGAIN: "bargain" in pushes.payments,
        Condition.SPECIALTY: "specialty" in choices.bonus,
        Condition.WILD_MAGIC: choices.wild > 0,
        Condition.SOCIAL: setting.relations is not None or "social" in choices.factors,
        Condition.WEAPON: "weapon" in choices.factors,
        Condition.MAGIC: "magic" in choices.factors,
        Condition.ENEMY: setting.relations == _AT_WAR,
        Condition.OPPOSED: setting.their_tier is not None,
        Condition.AIDED: has_help or choices.scale > 0,
        Condition.TRADED: choices.trade,
        Condition.CONTROLLED: choices.position == "controlled",
    }
    return (
        sheet.modifiers.accepting(choices.offers)
        .counting({Count.PUSHES: pushes.payments.count("stress")})
        .when_true(conditions)
        .when(Condition.of_action(choices.action), Condition.of_attribute(ATTRIBUTE_OF[choices.action]))
    )


def _is_hindered(sheet: Sheet, choices: ActionChoices, modifiers: Modifiers, level: int) -> bool:
    """Harm counts only if the princess has it, and the table says that it hinders this roll."""
    return level in choices.harm and level in sheet.harm and not modifiers.grants(Target.IGNORE_HARM)


def _bonus_dice(choices: ActionChoices, setting: Setting, modifiers: Modifiers) -> Sum:
    labels = {name: label for name, label in BONUS_DICE.items() if name in choices.bonus}
    if setting.assistant:
        labels["assist"] = f"Assisted by {setting.assistant}"
    dice = Sum()
    experts = modifiers.sum(Target.EXPERT_QUALITY)
    if experts.reasons:
        # The best expert's quality takes the place of the die for an NPC's help.
        labels.pop("npc", None)
        dice = largest(experts)
    for label in labels.values():
        dice = dice.plus(label, 1, "topic/bonus-dice")
    return dice


def _pool(sheet: Sheet, choices: ActionChoices, setting: Setting, modifiers: Modifiers) -> Sum:
    dots = Sum.of(choices.action.capitalize(), sheet.dots.get(choices.action, 0), f"action/{choices.action}")
    pool = rating(dots, modifiers) + _bonus_dice(choices, setting, modifiers)
    pool = pool.plus("Wild magic", choices.wild, "topic/wild-magic")
    pool += setting.dice + modifiers.sum(Target.DICE)
    if choices.push_for_die:
        pool = pool.plus("Push", 1, "topic/push")
    if setting.set_up:
        pool = pool.plus(setting.set_up.label, setting.set_up.dice, "topic/set-up")
    if _is_hindered(sheet, choices, modifiers, level=1):
        pool = pool.plus("Level 1 Harm", -1, "topic/harm")
    return pool.plus("Other dice", choices.extra_dice)


def _starting_effect(choices: ActionChoices, setting: Setting) -> Sum:
    effect = Sum.of(effect_name(choices.effect), choices.effect, "topic/effect")
    effect = effect.plus("Scale", choices.scale)
    if setting.relations:
        effect = effect.plus(f"Relations {signed(setting.relations)}", setting.relations, "topic/relations")
    for name, (label, amount) in FACTORS.items():
        if name in choices.factors:
            effect = effect.plus(label, amount, "topic/effect")
    if "shortcut" in choices.bonus:
        effect = effect.plus("Traded for a die", -1, "topic/bonus-dice")
    if choices.standing_push:
        effect = effect.plus("A Push with Standing", 1, "topic/reach-out")
    return effect


def _added_effect(choices: ActionChoices, setting: Setting, pushes: _Pushes) -> Sum:
    by_reputation = _REPUTATION_EFFECT.get(choices.reputation, 0)
    effect = Sum().plus(f"Known as “{setting.reputation}”", by_reputation, "topic/reputation")
    if pushes.for_effect == "bargain":
        effect = effect.plus("Devil's Bargain", 1, "topic/push")
    elif pushes.for_effect:
        effect = effect.plus("Push", 1, "topic/push")
    if setting.set_up:
        effect = effect.plus(setting.set_up.label, setting.set_up.effect, "topic/set-up")
    return effect


def _position(choices: ActionChoices, setting: Setting, modifiers: Modifiers) -> str:
    if not choices.position:
        return ""
    steps = modifiers.sum(Target.POSITION).total + _REPUTATION_POSITION.get(choices.reputation, 0)
    if setting.set_up:
        steps += setting.set_up.position
    return safer(choices.position, steps)


def _stress(pushes: _Pushes, modifiers: Modifiers) -> Sum:
    stress = Sum()
    for payment in pushes.payments:
        if payment == "stress":
            price = Sum.of("Push", PUSH_COST, "topic/push") + modifiers.best_discount(Target.PUSH_COST)
            stress += price.at_least(0)
    return stress


def _mistakes(sheet: Sheet, choices: ActionChoices, setting: Setting, pushes: _Pushes) -> dict[str, str]:
    mistakes = {}
    most_wild = max(1, sheet.dots.get("tender", 0))
    if choices.wild > most_wild:
        mistakes["wild"] = f"Her Tender allows up to {most_wild}."
    if pushes.payments.count("belief") > 1:
        mistakes["push"] = "A belief pays for one Push in a roll."
    if choices.reputation and not setting.reputation:
        mistakes["reputation"] = "Choose a group that has one of her kingdom."
    return mistakes


def plan_action(sheet: Sheet, choices: ActionChoices, setting: Setting) -> Plan:
    """The sheet's modifiers already meet the conditions of the roll's kind."""
    pushes = _pushes(sheet, choices)
    modifiers = _modifiers(sheet, choices, setting, pushes)

    own_tier = sheet.tier + modifiers.sum(Target.OWN_TIER).total
    their_tier = setting.their_tier
    if their_tier is not None:
        their_tier = max(0, their_tier + modifiers.sum(Target.THEIR_TIER).total)
    modifiers = modifiers.counting({Count.TIER_GAP: max(0, (their_tier or 0) - own_tier)})

    effect = _starting_effect(choices, setting)
    if not modifiers.grants(Target.IGNORE_TIER):
        effect += tier_effect(own_tier, their_tier)
    effect += _added_effect(choices, setting, pushes)
    if _is_hindered(sheet, choices, modifiers, level=2):
        effect = effect.plus("Level 2 Harm", -1, "topic/harm")

    plan = Plan(
        pool=_pool(sheet, choices, setting, modifiers),
        effect=effect + modifiers.sum(Target.EFFECT),
        position=_position(choices, setting, modifiers),
        stress=_stress(pushes, modifiers),
        modifiers=modifiers,
        # A roll with no Position is offered nothing that would change one.
        offer_targets=tuple(each for each in _OFFER_TARGETS if choices.position or each != Target.POSITION),
        mistakes=_mistakes(sheet, choices, setting, pushes),
    )
    return traded(plan, choices.trade)
