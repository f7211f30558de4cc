"""Who can be the expert of an entry such as Local Expert."""

from campaigns.access import visible
from campaigns.models import JournalEntry, Member
from campaigns.rules.audience import EVERYONE
from catalogue.rules.entries import Rule
from catalogue.rules.targets import Target


def has_expert(entry: Rule) -> bool:
    return any(modifier.target == Target.EXPERT_QUALITY for modifier in entry.modifiers)


def possible_experts(viewer: Member) -> list[JournalEntry]:
    people = visible(viewer, JournalEntry).filter(kind=JournalEntry.Kind.PERSON, audience=EVERYONE)
    return sorted(people.only("campaign", "ref", "name"), key=lambda person: person.name.casefold())
