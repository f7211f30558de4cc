from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from pydantic import ValidationError

from campaigns.models import Member, Role
from campaigns.queries import seats_of
from catalogue.models import RuleEntry
from catalogue.queries import keys_in_use
from catalogue.rules.entries import KINDS, Rule
from catalogue.rules.wording import Difference, differences
from pw_site.upgrades.models import Notice, RuleChange


@dataclass(frozen=True)
class Changed:
    rule: Rule
    differences: list[Difference]
    is_new: bool
    is_in_use: bool
    is_edited: bool
    is_overridden: bool

    @property
    def heading(self) -> str:
        return KINDS[self.rule.kind]


def notice_for(gm: Member) -> QuerySet[Notice]:
    return Notice.objects.filter(user=gm.user_id, campaign=gm.campaign_id)


def seats_with_news(user: Any) -> QuerySet[Member]:
    unread = Notice.objects.filter(user=OuterRef("user"), campaign=OuterRef("campaign"), is_dismissed=False)
    return seats_of(user).filter(Exists(unread), role=Role.GM)


def changes_in(notice: Notice) -> list[Changed]:
    """Over several upgrades, an entry is compared with what it said before the first."""
    before = dict(RuleChange.objects.filter(pk__gt=notice.after).order_by("-pk").values_list("key", "before"))
    in_use = keys_in_use(notice.campaign)
    overridden = {each.key for each in notice.campaign.homebrew_set.all()}
    found = []
    for entry in RuleEntry.objects.all():
        if entry.key not in before or not entry.shipped:
            continue
        old = before[entry.key]
        # A later upgrade may have changed it back.
        if old == entry.shipped:
            continue
        rule = Rule.model_validate(entry.shipped)
        changed = Changed(
            rule,
            _differences(old, rule) if old else [],
            is_new=not old,
            is_in_use=entry.key in in_use,
            is_edited=entry.is_edited,
            is_overridden=entry.key in overridden,
        )
        found.append(changed)
    return found


def _differences(old: dict[str, Any], new: Rule) -> list[Difference]:
    try:
        return differences(Rule.model_validate(old), new)
    except ValidationError:
        # Its modifiers are in terms that this release no longer has, but its words can still be compared.
        words = new.model_copy(update={name: old[name] for name in ("name", "summary")})
        reworked = Difference("modifiers", [], ["Reworked. Open the entry to see them."])
        return [*differences(words, new), reworked]
