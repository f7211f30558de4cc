"""The rule entries that come with the site."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import yaml
from django.conf import settings
from django.db import transaction
from pydantic import ValidationError

from catalogue.models import CONTENT, RuleEntry, catalogue_changed
from catalogue.rules.entries import Rule

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def shipped_rules() -> tuple[Rule, ...]:
    return tuple(
        Rule.model_validate(entry)
        for path in sorted(settings.RULE_FIXTURE_DIR.glob("*.yaml"))
        for entry in yaml.load(path.read_bytes(), _LOADER)["entries"]
    )


def is_as_shipped(row: Mapping[str, Any]) -> bool:
    """Compares stored columns, so it also serves for an entry that only an earlier release could read."""
    shipped = row["shipped"]
    if not shipped:
        return False
    # The shipped version leaves out what is empty.
    return all((row.get(name) or None) == (shipped.get(name) or None) for name in CONTENT)


def _is_untouched(entry: RuleEntry) -> bool:
    try:
        return entry.shipped is not None and not entry.is_edited
    except ValidationError:
        return is_as_shipped(vars(entry))


@transaction.atomic
def load_shipped_rules() -> int:
    """Add and update shipped entries, never touching what was edited. Returns how many changed."""
    stored = {(entry.kind, entry.slug): entry for entry in RuleEntry.objects.all()}
    new = []
    changed = 0
    for order, rule in enumerate(shipped_rules()):
        entry = stored.get((rule.kind, rule.slug))
        shipped = rule.as_data()
        if entry is None:
            new.append(RuleEntry(**RuleEntry.columns_of(rule), order=order, shipped=shipped))
        elif (entry.shipped, entry.order) != (shipped, order):
            content = RuleEntry.columns_of(rule) if _is_untouched(entry) else {}
            changed += RuleEntry.objects.filter(pk=entry.pk).update(**content, order=order, shipped=shipped)
    RuleEntry.objects.bulk_create(new)
    if new or changed:
        catalogue_changed()
    return len(new) + changed
