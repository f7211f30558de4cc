"""An entry's data in words, for the reference, and for comparing two versions of it."""

from campaigns.rules.sums import signed
from catalogue.rules import vocabulary
from catalogue.rules.entries import Modifier, Rule
from catalogue.rules.facts import facts_of


def modifier_in_words(modifier: Modifier) -> str:
    amount = f": {signed(modifier.amount)}" if modifier.amount else ""
    per = f" for each {modifier.per.label}" if modifier.per else ""
    parts = [
        f"{modifier.target.label}{amount}{per}",
        modifier.when and "When: " + " + ".join(each.label for each in modifier.when),
        modifier.unless and "Unless: " + " or ".join(each.label for each in modifier.unless),
        modifier.offer and f"Offered as “{modifier.offer.replace('{choice}', '…')}”",
        modifier.once and vocabulary.PERIODS[modifier.once].capitalize(),
        modifier.alone and "Does not stack",
        modifier.shared and "For every princess",
    ]
    return " · ".join(part for part in parts if isinstance(part, str) and part)


def facts_in_words(rule: Rule) -> list[tuple[str, str]]:
    values = ((fact.label, rule.fact(name)) for name, fact in facts_of(rule.kind).items())
    return [
        (label, " · ".join(value) if isinstance(value, tuple) else str(value))
        for label, value in values
        if value
    ]


def _parts(rule: Rule) -> dict[str, list[str]]:
    details = rule.details.model_dump(mode="json", exclude_defaults=True, exclude={"facts"}) | dict(
        facts_in_words(rule)
    )
    return {
        "name": [rule.name],
        "summary": [rule.summary],
        "also": list(rule.also),
        **{name: value if isinstance(value, list) else [str(value)] for name, value in details.items()},
        "modifiers": [modifier_in_words(each) for each in rule.modifiers],
        "retired": ["yes" if rule.retired else "no"],
    }


def differences(old: Rule, new: Rule) -> list[tuple[str, list[str], list[str]]]:
    """For each part that differs: its name, what only the old has, and what only the new has."""
    was, now = _parts(old), _parts(new)
    found = []
    for name in {**was, **now}:
        before, after = was.get(name, []), now.get(name, [])
        if before != after:
            gone, come = [each for each in before if each not in after], [e for e in after if e not in before]
            found.append((name, gone, come or ([] if gone else ["(in another order)"])))
    return found
