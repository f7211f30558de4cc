"""Runs in a process of its own, on a site's database, and prints what the benchmark needs to know.

Each commit that is measured runs its own copy, since it alone knows its URLs.
"""

import json
from typing import Any

import django


def facts_of(slug: str) -> dict[str, Any]:
    """Of the demo, or of a copy of it. Every member is logged in."""
    from django.test import Client
    from django.urls import reverse

    from campaigns.models import Campaign, Clock, Entry, JournalEntry

    campaign = Campaign.objects.get(slug=slug)
    sessions = {}
    for member in campaign.member_set.exclude(user=None):
        client = Client()
        assert member.user is not None
        client.force_login(member.user)
        sessions[member.name] = client.session.session_key
    princess = campaign.princess_set.filter(holder__name="player1", retirement="").earliest("pk")
    clock = Clock.objects.filter(campaign=campaign, name="Find the way through").latest("pk")
    entry = JournalEntry.objects.filter(campaign=campaign).earliest("pk")
    pages = {"table": "table", "kingdom": "home_kingdom", "factions": "factions", "chronicle": "chronicle"}
    return {
        "sessions": sessions,
        "pages": {name: reverse(url, args=[slug]) for name, url in pages.items()}
        | {"sheet": princess.get_absolute_url()},
        "story_pages": {
            "story": reverse("story", args=[slug]),
            # The second, so that it tells of the same evening in a short campaign and a long one.
            "recap": reverse("recap", args=[slug, 2]),
        },
        "search": reverse("search", args=[slug]),
        "bell": reverse("week_count", args=[slug]),
        "roll": reverse("roll", args=[slug, princess.ref, "action"]),
        "reset": reverse("reset_clock", args=[slug, clock.ref]),
        "add_picture": reverse("add_journal_picture", args=[slug, entry.ref]),
        "clock": clock.ref,
        "entries": Entry.objects.filter(campaign=campaign).count(),
    }


def main() -> None:
    django.setup()
    from campaigns.models import Campaign

    Campaign.objects.get_or_create(slug="spare", name="For the bare POST")
    print(json.dumps(facts_of("demo")))


if __name__ == "__main__":
    main()
