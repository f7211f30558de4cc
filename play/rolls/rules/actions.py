"""A roll of an Action: from a sheet and a player's choices to a pool, an Effect and a cost."""

from dataclasses import dataclass, field, replace

from campaigns.rules.sums import Sum, signed
from catalogue.rules.actions import ATTRIBUTE_OF
from catalogue.rules.conditions import Condition, Count
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import AT_ONCE, UNMEASURED, Target
from play.rolls.rules.choices import ActionChoices
from play.rolls.rules.pools import Draft, Reach, build_plan, starting_effect
from play.rolls.rules.rolls import BONUS_DICE, FACTORS, INCAPACITATED, PUSH_COST, Boost, Plan, traded
from princesses.rules.sheet import Sheet

_REACH = Reach(
    dice=(Target.DICE, Target.WORK_DICE),
    effect=(Target.EFFECT, Target.WORK_EFFECT),
    others=(
        Target.RATING,
        Target.EXPERT_QUALITY,
        Target.POSITION,
        Target.PUSH_COST,
        Target.TICKS,
        *AT_ONCE,
        *UNMEASURED,
    ),
)
_HELPERS = (Target.HELP, Target.EXPERT_QUALITY)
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
    if not choices.is_rolled:
        return _Pushes("", to_act, "")
    pushes = _Pushes(choices.push, to_act, choices.push_for_die)
    if choices.bargain and "bargain" not in pushes.payments:
        # A bargain that was offered and taken buys Effect, unless it pays for another Push.
        return _Pushes("bargain", to_act, choices.push_for_die)
    return pushes


def _is_threat(kind: Modifiers, setting: Setting, is_social: bool) -> bool:
    """In Free Time, or in talk with a group that is not hostile, a Tier alone makes no threat."""
    if setting.their_tier is None or kind.meets(Condition.FREE_TIME):
        return False
    return not (is_social and setting.relations is not None and setting.relations >= 0)


def _with_help(modifiers: Modifiers, choices: ActionChoices, setting: Setting) -> Modifiers:
    by_hand = "assist" in choices.bonus or "npc" in choices.bonus or choices.scale > 0
    by_entry = any(modifiers.grants(target) for target in _HELPERS)
    aided = modifiers.when(Condition.AIDED)
    if setting.assistant or setting.set_up or by_hand or by_entry:
        return aided
    if choices.offers and aided.objection() != modifiers.objection():
        # Something that she ticked forbids help, so none is offered.
        return modifiers.barring(lambda modifier: modifier.target in _HELPERS)
    return modifiers


def _modifiers(sheet: Sheet, choices: ActionChoices, setting: Setting, pushes: _Pushes) -> Modifiers:
    is_social = "social" in choices.factors or sheet.modifiers.meets(Condition.SOCIAL)
    conditions = {
        Condition.ACTION_ROLL: choices.is_rolled,
        Condition.HAS_POSITION: choices.position,
        Condition.PUSHED: pushes.payments or choices.standing_push,
        Condition.BARGAIN: "bargain" in pushes.payments,
        Condition.SPECIALTY: "specialty" in choices.bonus,
        Condition.WILD_MAGIC: choices.wild > 0,
        Condition.SOCIAL: is_social,
        Condition.WEAPON: "weapon" in choices.factors,
        Condition.MAGIC: "magic" in choices.factors,
        Condition.ENEMY: setting.relations == _AT_WAR,
        Condition.THREAT: _is_threat(sheet.modifiers, setting, is_social),
        Condition.TRADED: choices.trade == "effect",
        Condition.CONTROLLED: choices.position == "controlled",
    }
    modifiers = (
        sheet.modifiers.accepting(choices.offers)
        .counting({Count.PUSHES: pushes.payments.count("stress")})
        .when_true(conditions)
        .when(Condition.of_action(choices.action), Condition.of_attribute(ATTRIBUTE_OF[choices.action]))
    )
    return _with_help(modifiers, choices, setting)


def _is_hindered(sheet: Sheet, choices: ActionChoices, modifiers: Modifiers, level: int) -> bool:
    """Harm counts only if the princess has it, and the table says that it hinders this roll."""
    return level in choices.harm and level in sheet.harm and not modifiers.grants(Target.IGNORE_HARM)


def _bonus_dice(choices: ActionChoices, setting: Setting, modifiers: Modifiers) -> Sum:
    """All but the die for an NPC's help, which an expert may replace."""
    labels = {name: label for name, label in BONUS_DICE.items() if name in choices.bonus and name != "npc"}
    if modifiers.meets(Condition.NO_EFFECT):
        labels.pop("shortcut", None)
    if setting.assistant:
        labels["assist"] = f"Assisted by {setting.assistant}"
    dice = Sum()
    for label in labels.values():
        dice = dice.plus(label, 1, "topic/bonus-dice")
    return dice


def _added_dice(sheet: Sheet, choices: ActionChoices, setting: Setting, modifiers: Modifiers) -> Sum:
    pool = _bonus_dice(choices, setting, modifiers).plus("Wild magic", choices.wild, "topic/wild-magic")
    pool += setting.dice
    if choices.push_for_die:
        pool = pool.plus("Push", 1, "topic/push")
    if setting.set_up:
        pool = pool.plus(setting.set_up.label, setting.set_up.dice, "topic/set-up")
    if _is_hindered(sheet, choices, modifiers, level=1):
        pool = pool.plus("Level 1 Harm", -1, "topic/harm")
    return pool


def _effect_as_set(choices: ActionChoices, setting: Setting, modifiers: Modifiers) -> Sum:
    effect = starting_effect(choices.effect).plus("Scale", choices.scale)
    if setting.relations and modifiers.meets(Condition.SOCIAL):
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


def _draft(
    sheet: Sheet, choices: ActionChoices, setting: Setting, pushes: _Pushes, modifiers: Modifiers
) -> Draft:
    effect = _effect_as_set(choices, setting, modifiers) + _added_effect(choices, setting, pushes)
    if _is_hindered(sheet, choices, modifiers, level=2):
        effect = effect.plus("Level 2 Harm", -1, "topic/harm")
    safer_by = _REPUTATION_POSITION.get(choices.reputation, 0)
    if setting.set_up:
        safer_by += setting.set_up.position
    action = choices.action
    return Draft(
        own=Sum.of(action.capitalize(), sheet.dots.get(action, 0), f"action/{action}"),
        dice=_added_dice(sheet, choices, setting, modifiers),
        npc_die=Sum().plus(BONUS_DICE["npc"], int("npc" in choices.bonus), "topic/bonus-dice"),
        extra_dice=choices.extra_dice,
        effect=None if modifiers.meets(Condition.NO_EFFECT) else effect,
        position=choices.position,
        safer_by=safer_by,
        tier=sheet.tier,
        their_tier=setting.their_tier,
    )


def _push_price(label: str, modifiers: Modifiers) -> Sum:
    return (Sum.of(label, PUSH_COST, "topic/push") + modifiers.best_discount(Target.PUSH_COST)).at_least(0)


def _stress(pushes: _Pushes, modifiers: Modifiers) -> Sum:
    stress = Sum()
    for payment in pushes.payments:
        if payment == "stress":
            stress += _push_price("Push", modifiers)
    return stress


def push_to_help(sheet: Sheet) -> Sum:
    """The Stress that it costs an Incapacitated princess to Assist, Protect or lead, which take no roll."""
    if INCAPACITATED not in sheet.harm:
        return Sum()
    return _push_price("A Push, as she is Incapacitated", sheet.modifiers.when(Condition.PUSHED))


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
    plan = build_plan(_draft(sheet, choices, setting, pushes, modifiers), _REACH, modifiers)
    stress = _stress(pushes, plan.modifiers)
    mistakes = _mistakes(sheet, choices, setting, pushes)
    return traded(replace(plan, stress=stress, mistakes=mistakes), choices.trade)
