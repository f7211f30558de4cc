"""Everyone at the party, as one viewer may know them."""

from dataclasses import dataclass, field

from django.db.models import QuerySet

from campaigns.access import visible
from campaigns.models import Entry, Member
from campaigns.queries import ShownEntry, show_entry
from princesses.models import Princess
from side_games.tarot.models import Deathblow, Excursion, Gift, Participant, Traveller

RECENT_ENTRIES = 8


@dataclass
class Tag:
    """A participant's name tag."""

    who: Participant
    can_act: bool
    is_mine: bool
    gifts: list[Gift] = field(default_factory=list)
    away: Excursion | None = None


Party = dict[int, Tag]


def participants(viewer: Member) -> QuerySet[Participant]:
    return visible(viewer, Participant).select_related("princess")


def present(viewer: Member) -> list[Participant]:
    return list(participants(viewer).filter(fate=Participant.Fate.PRESENT))


def played_by(viewer: Member) -> list[Participant]:
    return [each for each in present(viewer) if each.is_open_to(viewer)]


def yet_to_join(viewer: Member) -> list[Princess]:
    joined = visible(viewer, Participant).exclude(princess=None).values("princess")
    waiting = visible(viewer, Princess).filter(retirement="").exclude(pk__in=joined)
    return [each for each in waiting if each.is_open_to(viewer)]


def party_of(viewer: Member) -> Party:
    party = {
        each.pk: Tag(each, each.is_open_to(viewer), viewer.plays and each.player_id == viewer.pk)
        for each in participants(viewer)
    }
    for gift in visible(viewer, Gift).filter(participant__in=party):
        party[gift.participant_id].gifts.append(gift)
    for traveller in visible(viewer, Traveller).filter(participant__in=party).select_related("excursion"):
        party[traveller.participant_id].away = traveller.excursion
    return party


def excursions(party: Party) -> list[tuple[Excursion, list[Tag], bool]]:
    """Each with its passengers, and whether the viewer may turn it back."""
    aboard: dict[Excursion, list[Tag]] = {}
    for tag in party.values():
        if tag.away:
            aboard.setdefault(tag.away, []).append(tag)
    return [(each, tags, any(tag.can_act for tag in tags)) for each, tags in aboard.items()]


def deathblows(viewer: Member, party: Party) -> list[tuple[Deathblow, Tag, Tag | None]]:
    blows = visible(viewer, Deathblow).filter(target__in=party)
    return [(blow, party[blow.target_id], party.get(blow.striker_id or 0)) for blow in blows]


def recent_entries(viewer: Member) -> list[ShownEntry]:
    entries = visible(viewer, Entry).filter(news__topics__has_key=Participant.topic).order_by("-pk")
    return [
        show_entry(viewer, each)
        for each in entries.select_related("actor").defer("undo_data")[:RECENT_ENTRIES]
    ]
