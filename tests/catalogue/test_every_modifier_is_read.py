import ast
from functools import cache
from pathlib import Path

import pytest

from catalogue.rules import vocabulary
from catalogue.rules.actions import ACTIONS, ATTRIBUTES
from catalogue.rules.targets import TARGETS, UNMEASURED
from catalogue.shipped import shipped_rules

ROOT = Path(__file__).parents[2]
READERS = ("sum", "grants", "lines", "best_discount")
# Made from a name at run time, as `casts_shield` is from the school's.
BUILT = {
    *(f"casts_{name}" for name in vocabulary.SCHOOLS),
    *(f"{name}_approach" for name in vocabulary.APPROACHES),
    *(f"{name}_dots" for name in ACTIONS),
    *ACTIONS,
    *ATTRIBUTES,
    *vocabulary.STATES,
    "chosen",
}


@cache
def nodes():
    apps = ("kingdoms", "factions", "princesses", "play")
    paths = [path for app in apps for path in (ROOT / app).rglob("*.py") if "migrations" not in path.parts]
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text()))]


def texts(tree_nodes):
    return {
        node.value for node in tree_nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }


def asked_for():
    """Targets that are given to a reader of modifiers, directly or through a table or a parameter."""
    direct = [
        node.args[0]
        for node in nodes()
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in READERS and node.args
    ]
    tables = [value for node in nodes() if isinstance(node, ast.Dict) for value in node.values]
    passed = [
        arg
        for node in nodes()
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "amount"
        for arg in node.args
    ]
    return texts([*direct, *tables, *passed])


def test_some_rule_reads_every_target():
    assert sorted(vocabulary.flat(TARGETS).keys() - asked_for() - {*UNMEASURED}) == []


def test_some_rule_supplies_every_condition_and_count():
    supplied = texts(nodes()) | {node.arg for node in nodes() if isinstance(node, ast.keyword)} | BUILT
    assert sorted({*vocabulary.flat(vocabulary.CONDITIONS), *vocabulary.COUNTS} - supplied) == []


@pytest.mark.parametrize("kind", ["ability", "boon", "improvement", "strength", "weakness"])
def test_every_entry_with_a_number_is_named_by_a_test(kind):
    tests = "".join(path.read_text() for path in (ROOT / "tests").rglob("test_*.py"))
    numbered = [
        rule for rule in shipped_rules() if rule.kind == kind and any(each.amount for each in rule.modifiers)
    ]
    assert [rule.key for rule in numbered if rule.key not in tests and f'"{rule.slug}"' not in tests] == []
