"""Runs in a process of its own, on a site's database, and prints what the benchmark needs to know."""

import json

import django


def main() -> None:
    django.setup()
    from django.test import Client
    from django.urls import reverse

    from campaigns.models import Campaign, Clock, Entry, JournalEntry

    Campaign.objects.get_or_create(slug="spare", name="For the bare POST")
    campaign = Campaign.objects.get(slug="demo")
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
    facts = {
        "sessions": sessions,
        "pages": {name: reverse(url, args=["demo"]) for name, url in pages.items()}
        | {"sheet": princess.get_absolute_url()},
        "roll": reverse("roll", args=["demo", princess.ref, "action"]),
        "reset": reverse("reset_clock", args=["demo", clock.ref]),
        "add_picture": reverse("add_journal_picture", args=["demo", entry.ref]),
        "clock": clock.ref,
        "entries": Entry.objects.filter(campaign=campaign).count(),
    }
    print(json.dumps(facts))


if __name__ == "__main__":
    main()
