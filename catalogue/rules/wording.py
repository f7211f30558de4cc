"""An entry's data in words, for the reference, and for comparing two versions of it."""

from typing import NamedTuple

from campaigns.rules.sums import signed
from catalogue.rules import vocabulary
from catalogue.rules.entries import Modifier, Rule
from catalogue.rules.facts import facts_of


class Difference(NamedTuple):
    """In one part of an entry, such as its summary."""

    part: str
    removed: list[str]
    added: list[str]


def modifier_in_words(modifier: Modifier) -> str:
    effect = modifier.target.label
    if modifier.amount:
        effect += f": {signed(modifier.amount)}"
    if modifier.per:
        effect += f" for each {modifier.per.label}"
    parts = [effect]
    if modifier.when:
        parts.append("When: " + " + ".join(each.label for each in modifier.when))
    if modifier.unless:
        parts.append("Unless: " + " or ".join(each.label for each in modifier.unless))
    if modifier.offer:
        parts.append(f"Offered as “{modifier.offer.replace('{choice}', '…')}”")
    if modifier.once:
        parts.append(vocabulary.PERIODS[modifier.once].capitalize())
    if modifier.alone:
        parts.append("Does not stack")
    if modifier.shared:
        parts.append("For every princess")
    return " · ".join(parts)


def facts_in_words(rule: Rule) -> list[tuple[str, str]]:
    """The label and the value of each that is not empty."""
    found = []
    for name, fact in facts_of(rule.kind).items():
        value = rule.fact(name)
        if value:
            text = " · ".join(value) if isinstance(value, tuple) else str(value)
            found.append((fact.label, text))
    return found


def _parts(rule: Rule) -> dict[str, list[str]]:
    parts = {"name": [rule.name], "summary": [rule.summary], "also": list(rule.also)}
    details = rule.details.model_dump(mode="json", exclude_defaults=True, exclude={"facts"})
    details.update(facts_in_words(rule))
    for name, value in details.items():
        parts[name] = value if isinstance(value, list) else [str(value)]
    parts["modifiers"] = [modifier_in_words(modifier) for modifier in rule.modifiers]
    parts["retired"] = ["yes" if rule.retired else "no"]
    return parts


def differences(old: Rule, new: Rule) -> list[Difference]:
    old_parts = _parts(old)
    new_parts = _parts(new)
    found = []
    for name in old_parts | new_parts:
        before = old_parts.get(name, [])
        after = new_parts.get(name, [])
        if before == after:
            continue
        removed = [text for text in before if text not in after]
        added = [text for text in after if text not in before]
        if not removed and not added:
            added = ["(in another order)"]
        found.append(Difference(name, removed, added))
    return found
