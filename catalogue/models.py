import re
from collections.abc import Collection
from typing import Any, ClassVar

import pydantic
from django.core.exceptions import ValidationError
from django.db import models

from campaigns import limits
from campaigns.live.news import RULES, publish_new_rules
from campaigns.models import Campaign, CampaignRow
from campaigns.models.base import new_ref
from catalogue.rules.entries import KINDS, Rule, mistakes

_SLUG = re.compile("[a-z0-9-]{1,60}")
CONTENT = ("kind", "slug", "name", "summary", "also", "details", "modifiers", "retired")


class RuleKey(models.CharField):
    """A sheet's reference to an entry, such as `boon/heartful`. A key lets a campaign override the entry.

    With `kinds`, it must name an entry of one of them. Without, it names one of any kind, or is empty.
    Migrations do not record `kinds`.
    """

    def __init__(self, *args: Any, kinds: Collection[str] = (), **kwargs: Any) -> None:
        self.kinds = kinds
        kwargs.setdefault("max_length", 80)
        super().__init__(*args, **kwargs)

    def run_validators(self, value: Any) -> None:
        # Not one of `validators`, because Django does not run those on "".
        if value == "" and not self.kinds:
            return
        kind, _, slug = value.partition("/")
        if kind not in (self.kinds or KINDS) or not _SLUG.fullmatch(slug):
            raise ValidationError(f"{value[:40]!r} is not of the form that belongs there.", code="key")
        super().run_validators(value)


def kind_choices() -> dict[str, str]:
    """Side games add theirs after the models load."""
    return KINDS


class RuleContent(models.Model):
    kind = models.CharField(max_length=20, choices=kind_choices)
    slug = models.SlugField(max_length=60)
    name = models.CharField(max_length=120)
    summary = models.TextField(max_length=4000)
    also = models.JSONField(default=list, blank=True)
    details = models.JSONField(default=dict, blank=True)
    modifiers = models.JSONField(default=list, blank=True)
    retired = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.slug}"

    def as_rule(self) -> Rule:
        return Rule.model_validate({name: getattr(self, name) for name in CONTENT})

    @staticmethod
    def columns_of(rule: Rule) -> dict[str, Any]:
        return {"also": [], "details": {}, "modifiers": [], "retired": False, **rule.as_data()}


class RuleEntry(RuleContent):
    """An entry of the site's catalogue."""

    order = models.PositiveIntegerField(default=10_000, editable=False)
    # The fixture's version. An entry that differs from it was edited, and loading leaves it alone.
    shipped = models.JSONField(null=True, editable=False)

    class Meta:
        ordering = ["order", "name"]
        verbose_name_plural = "rule entries"
        constraints = [models.UniqueConstraint(fields=["kind", "slug"], name="one_entry_per_key")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_edited(self) -> bool:
        return self.shipped is not None and self.as_rule().as_data() != self.shipped


class Homebrew(RuleContent, CampaignRow):
    """One campaign's own entry. With the key of one in the catalogue, it overrides that."""

    topic = RULES
    most_imported: ClassVar[int] = limits.IMPORTED_ROWS

    class Meta(CampaignRow.Meta):
        verbose_name = "homebrew entry"
        verbose_name_plural = "homebrew entries"
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["campaign", "kind", "slug"], name="one_homebrew_per_key"),
        ]

    def clean(self) -> None:
        """Its columns must make a rule entry together. They are left in their usual spelling."""
        try:
            rule = self.as_rule()
        except pydantic.ValidationError as error:
            raise ValidationError([sentence for _, sentence in mistakes(error)]) from error
        for name, value in self.columns_of(rule).items():
            setattr(self, name, value)

    def after_write(self) -> None:
        self.campaign.rules_stamp = new_ref()
        Campaign.objects.filter(pk=self.campaign_id).update(rules_stamp=self.campaign.rules_stamp)


def catalogue_changed() -> None:
    """Call after any write to `RuleEntry`."""
    Campaign.objects.update(rules_stamp=new_ref())
    publish_new_rules()
