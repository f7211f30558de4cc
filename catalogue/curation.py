"""Changes to the site's catalogue."""

from collections.abc import Iterable

from django.contrib.auth.models import Group, Permission
from django.db import transaction

from catalogue.models import RuleEntry, catalogue_changed
from catalogue.rules.entries import Rule

CURATORS = "Rule curator"


@transaction.atomic
def store_rules(rules: Iterable[Rule]) -> None:
    for rule in rules:
        RuleEntry.objects.update_or_create(
            kind=rule.kind, slug=rule.slug, defaults=RuleEntry.columns_of(rule)
        )
    catalogue_changed()


def reset_to_shipped(entries: Iterable[RuleEntry]) -> int:
    shipped = [Rule.model_validate(entry.shipped) for entry in entries if entry.is_edited]
    store_rules(shipped)
    return len(shipped)


def make_curator_group() -> Group:
    group, is_new = Group.objects.get_or_create(name=CURATORS)
    if is_new:
        group.permissions.set(
            Permission.objects.filter(content_type__app_label="catalogue", content_type__model="ruleentry")
        )
    return group
