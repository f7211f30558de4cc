from typing import Any

from django.db import models

from campaigns.models import Campaign, CampaignRow
from campaigns.models.base import new_ref
from catalogue.rules.entries import KINDS, Rule

CONTENT = ("kind", "slug", "name", "summary", "also", "details", "modifiers", "retired")


class RuleKey(models.CharField):
    """A sheet's reference to an entry, such as `boon/heartful`. A key lets a campaign override the entry."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **{"max_length": 80, **kwargs})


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

    topic = "rules"

    class Meta(CampaignRow.Meta):
        verbose_name = "homebrew entry"
        verbose_name_plural = "homebrew entries"
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["campaign", "kind", "slug"], name="one_homebrew_per_key"),
        ]

    def after_write(self) -> None:
        self.campaign.rules_stamp = new_ref()
        Campaign.objects.filter(pk=self.campaign_id).update(rules_stamp=self.campaign.rules_stamp)


def catalogue_changed() -> None:
    """Call after any write to `RuleEntry`."""
    Campaign.objects.update(rules_stamp=new_ref())
