"""The news for a page whose stream does not get through: what it would have heard since it last asked."""

from typing import Any

from campaigns.access import visible
from campaigns.live.hub import EVERYTHING, is_reseated, topics_heard
from campaigns.live.news import RULES
from campaigns.models import Entry, Member

MOST_EVENTS = 50
_NO_ENTRY = "start"


def poll(viewer: Member, seat: Member, cursor: str) -> dict[str, Any]:
    """The cursor names the last entry that the viewer heard of, so a secret move leaves it as it was."""
    campaign = viewer.campaign
    last_heard, _, rules_stamp = cursor.partition(".")
    entries = campaign.entry_set.order_by("pk")
    after = (
        0 if last_heard == _NO_ENTRY else entries.filter(ref=last_heard).values_list("pk", flat=True).first()
    )
    if after is None:
        # It is the first poll, or a restore has taken that entry away.
        return _everything(viewer)

    events = []
    for ref, news in entries.filter(pk__gt=after).values_list("ref", "news"):
        if is_reseated(news, viewer.ref, seat.ref):
            events.append(_event([EVERYTHING]))
            last_heard = ref
        elif topics := topics_heard(news, viewer.ref, viewer.is_gm):
            events.append(_event(topics, ref))
            last_heard = ref
    if rules_stamp != campaign.rules_stamp:
        events.append(_event([RULES]))
    if len(events) > MOST_EVENTS:
        events = [_event([EVERYTHING])]
    return {"cursor": f"{last_heard}.{campaign.rules_stamp}", "events": events}


def _everything(viewer: Member) -> dict[str, Any]:
    newest = visible(viewer, Entry).order_by("pk").values_list("ref", flat=True).last()
    cursor = f"{newest or _NO_ENTRY}.{viewer.campaign.rules_stamp}"
    return {"cursor": cursor, "events": [_event([EVERYTHING])]}


def _event(topics: list[str], entry: str = "") -> dict[str, Any]:
    return {"topics": topics, "entry": entry}
