"""What a campaign has already, so that it is neither drawn nor kept again."""

from typing import Any

from django.db.models import Manager
from django.db.models.functions import Left

from campaigns.models import Campaign, JournalEntry
from campaigns.rules.text import fold_name
from catalogue.queries import book_of
from factions import rumours
from factions.models import Faction
from play.inspiration.drawing import Held
from play.inspiration.entries import DrawnEntry
from play.rolls.queries.campaign_words import in_a_sentence

LATEST = 200
"""Only so many texts of each sort are searched, and only their beginnings. Every name counts."""
_BEGINNING = 1500


def rumours_told(campaign: Campaign) -> list[str]:
    """The lines of the latest, each with its truth."""
    entries = campaign.entry_set.filter(kind__in=rumours.KINDS, undone=False).order_by("-pk")[:LATEST]
    return [line["text"] for lines in entries.values_list("lines", flat=True) for line in lines]


def held_by(campaign: Campaign) -> Held:
    named: list[Manager[Any]] = [
        campaign.journalentry_set,
        campaign.princess_set,
        campaign.kingdom_set,
        campaign.faction_set,
        campaign.affair_set,
        campaign.prop_set,
        campaign.plannedscene_set,
    ]
    names = [name for rows in named for name in rows.values_list("name", flat=True)]
    names += campaign.journalentry_set.values_list("epithet", flat=True)
    names += campaign.harm_set.values_list("text", flat=True)
    written: list[tuple[Manager[Any], str]] = [
        (campaign.journalentry_set, "text"),
        (campaign.journalentry_set, "wants"),
        (campaign.gmpart_set, "text"),
        (campaign.secret_set, "text"),
        (campaign.aid_set, "text"),
    ]
    texts = rumours_told(campaign)
    for rows, column in written:
        texts += rows.order_by("-pk").values_list(Left(column, _BEGINNING), flat=True)[:LATEST]
    return Held(frozenset(fold_name(name) for name in names if name), "\n".join(texts))


def namesake(campaign: Campaign, name: str) -> JournalEntry | None:
    for pk, title in campaign.journalentry_set.values_list("pk", "name"):
        if fold_name(title) == fold_name(name):
            return campaign.journalentry_set.get(pk=pk)
    return None


def is_the_same(entry: JournalEntry, drawn: DrawnEntry) -> bool:
    """Whether it says all that was drawn, and does not merely share the name."""
    has_the_facts = all(getattr(entry, name) == value for name, value in drawn.facts.items())
    return entry.kind == drawn.kind and drawn.text in entry.text and has_the_facts


def faction_called(campaign: Campaign, spoken: str) -> Faction | str | None:
    """One of the campaign's, or else the key of one in the catalogue."""
    for faction in campaign.faction_set.filter(kind=Faction.Kind.FACTION):
        if fold_name(in_a_sentence(faction.name)) == fold_name(spoken):
            return faction
    for rule in book_of(campaign).of("faction"):
        if fold_name(in_a_sentence(rule.name)) == fold_name(spoken):
            return rule.key
    return None
