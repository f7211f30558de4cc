"""The rule entries that come with the site."""

from functools import cache

import yaml
from django.conf import settings
from django.db import transaction

from catalogue.models import RuleEntry, catalogue_changed
from catalogue.rules.entries import Rule

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def shipped_rules() -> tuple[Rule, ...]:
    return tuple(
        Rule.model_validate(entry)
        for path in sorted(settings.RULE_FIXTURE_DIR.glob("*.yaml"))
        for entry in yaml.load(path.read_bytes(), _LOADER)["entries"]
    )


@transaction.atomic
def load_shipped_rules() -> int:
    """Add and update shipped entries, never touching what was edited. Returns how many changed."""
    stored = {(entry.kind, entry.slug): entry for entry in RuleEntry.objects.all()}
    new, changed = [], 0
    for order, rule in enumerate(shipped_rules()):
        entry, shipped = stored.get((rule.kind, rule.slug)), rule.as_data()
        if entry is None:
            new.append(RuleEntry(**RuleEntry.columns_of(rule), order=order, shipped=shipped))
        elif (entry.shipped, entry.order) != (shipped, order):
            is_untouched = entry.shipped is not None and not entry.is_edited
            content = RuleEntry.columns_of(rule) if is_untouched else {}
            changed += RuleEntry.objects.filter(pk=entry.pk).update(**content, order=order, shipped=shipped)
    RuleEntry.objects.bulk_create(new)
    if new or changed:
        catalogue_changed()
    return len(new) + changed
