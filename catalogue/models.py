from typing import Any

import pydantic
from django.core.exceptions import ValidationError
from django.db import models

from campaigns.models import Campaign
from campaigns.models.base import new_ref
from catalogue.rules.entries import KINDS, Rule, mistakes

CONTENT = ("kind", "slug", "name", "summary", "also", "details", "modifiers", "retired")


class RuleKey(models.CharField):
    """A sheet's reference to an entry, such as `boon/heartful`. A key lets a campaign override the entry."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **{"max_length": 80, **kwargs})


class RuleContent(models.Model):
    kind = models.CharField(max_length=20, choices=KINDS)
    slug = models.SlugField(max_length=60)
    name = models.CharField(max_length=120)
    summary = models.TextField(max_length=4000)
    also = models.JSONField("also known as", default=list, blank=True)
    details = models.JSONField(default=dict, blank=True)
    modifiers = models.JSONField(default=list, blank=True)
    retired = models.BooleanField(default=False, help_text="Sheets keep it, but nobody new can take it.")

    class Meta:
        abstract = True

    def as_rule(self) -> Rule:
        return Rule.model_validate({name: getattr(self, name) for name in CONTENT})

    @staticmethod
    def columns_of(rule: Rule) -> dict[str, Any]:
        return {"also": [], "details": {}, "modifiers": [], "retired": False, **rule.as_data()}

    def clean(self) -> None:
        self.also, self.details, self.modifiers = self.also or [], self.details or {}, self.modifiers or []
        try:
            self.as_rule()
        except pydantic.ValidationError as error:
            raise ValidationError([message for _, message in mistakes(error)]) from None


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


def catalogue_changed() -> None:
    """Call after any write to `RuleEntry`."""
    Campaign.objects.update(rules_stamp=new_ref())
