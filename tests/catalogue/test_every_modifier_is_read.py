"""A curator may pick any target, condition or count, so some rule must read or supply each one."""

import ast
from functools import cache
from pathlib import Path

import pytest

from catalogue.rules import vocabulary
from catalogue.rules.actions import ACTIONS, ATTRIBUTES
from catalogue.rules.conditions import STATES, Condition, Count
from catalogue.rules.targets import UNMEASURED, Target
from catalogue.shipped import shipped_rules

ROOT = Path(__file__).parents[2]
# What each of these class methods supplies, if a rule calls it.
FAMILIES = {
    "of_action": ACTIONS,
    "of_attribute": ATTRIBUTES,
    "of_spell": [f"casts_{school}" for school in vocabulary.SCHOOLS],
    "of_approach": [f"{approach}_approach" for approach in vocabulary.APPROACHES],
    "of_dots": [f"{action}_dots" for action in ACTIONS],
}


@cache
def rule_code():
    apps = ("kingdoms", "factions", "princesses", "play")
    paths = [path for app in apps for path in (ROOT / app).rglob("*.py") if "migrations" not in path.parts]
    return [ast.parse(path.read_text()) for path in paths]


def only_mentions(node):
    """Whether the code only asks about a member, or lists it among the tick-boxes to offer."""
    if isinstance(node, ast.Call):
        return getattr(node.func, "attr", "") in ("meets", "offers")
    if isinstance(node, ast.keyword):
        return node.arg == "offer_targets"
    if isinstance(node, ast.Assign):
        return getattr(node.targets[0], "id", "").endswith("TARGETS")
    return isinstance(node, ast.Compare)


def used_in(node, members):
    if only_mentions(node):
        return set()
    if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == members.__name__:
        return set(FAMILIES[node.attr]) if node.attr in FAMILIES else {members[node.attr]}
    return {member for child in ast.iter_child_nodes(node) for member in used_in(child, members)}


def unused(members, trees):
    return set(members) - {member for tree in trees for member in used_in(tree, members)}


def test_some_rule_reads_every_target():
    # `Modifiers` reads these itself.
    assert unused(Target, rule_code()) - {*UNMEASURED} == set()


def test_some_rule_supplies_every_condition():
    # `Modifiers` judges these itself.
    assert unused(Condition, rule_code()) - {Condition.CHOSEN, *STATES} == set()


def test_some_rule_supplies_every_count():
    assert unused(Count, rule_code()) == set()


@pytest.mark.parametrize(
    ("code", "is_supplied"),
    [
        ("modifiers.when(Condition.TRAIN)", True),
        ('spend_action(move, "train")', False),
        ("Condition.TRAIN in modifier.when", False),
        ("modifiers.meets(Condition.TRAIN)", False),
    ],
)
def test_naming_a_condition_does_not_count_as_supplying_it(code, is_supplied):
    assert (Condition.TRAIN not in unused(Condition, [ast.parse(code)])) == is_supplied


@pytest.mark.parametrize("kind", ["ability", "boon", "improvement", "strength", "weakness"])
def test_every_entry_with_a_number_is_named_by_a_test(kind):
    tests = "".join(path.read_text() for path in (ROOT / "tests").rglob("test_*.py"))
    numbered = [
        rule for rule in shipped_rules() if rule.kind == kind and any(each.amount for each in rule.modifiers)
    ]
    assert [rule.key for rule in numbered if rule.key not in tests and f'"{rule.slug}"' not in tests] == []
