from typing import Any

from django.db import transaction
from django.db.models import Max

from campaigns.models import Member, Role
from catalogue.curation import make_curator_group
from catalogue.models import RuleEntry
from catalogue.shipped import load_shipped_rules
from pw_site.upgrades.models import Notice, RuleChange


@transaction.atomic
def update_rules() -> None:
    """Load this release's rule entries, and leave each GM a notice if any differ from the last one's."""
    before = _shipped()
    load_shipped_rules()
    make_curator_group()
    changed = [key for key, shipped in _shipped().items() if before.get(key) != shipped]
    # On a new site every entry is new, which is news to nobody.
    if not before or not changed:
        return
    last = RuleChange.objects.aggregate(last=Max("pk"))["last"] or 0
    RuleChange.objects.bulk_create(RuleChange(key=key, before=before.get(key)) for key in changed)
    # One that its GM has not dismissed stays, and so comes to cover this upgrade too.
    Notice.objects.filter(is_dismissed=True).delete()
    gms = Member.objects.filter(role=Role.GM, removed_at=None, user__isnull=False)
    notices = [
        Notice(user_id=user, campaign_id=campaign, after=last)
        for user, campaign in gms.values_list("user", "campaign")
    ]
    Notice.objects.bulk_create(notices, ignore_conflicts=True)


def _shipped() -> dict[str, Any]:
    rows = RuleEntry.objects.values_list("kind", "slug", "shipped")
    return {f"{kind}/{slug}": shipped for kind, slug, shipped in rows if shipped}
