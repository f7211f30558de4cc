"""Everyone at the party, as one viewer may know them."""

from dataclasses import dataclass, field

from django.db.models import QuerySet

from campaigns.access import visible
from campaigns.models import Member
from campaigns.notes.rendering import render_notes
from campaigns.rules.audience import EVERYONE
from princesses.models import Princess
from side_games.tarot.models import Deathblow, Excursion, Gift, Participant, Traveller


@dataclass(frozen=True)
class ShownGift:
    row: Gift
    is_secret: bool
    is_used: bool
    """In this game session."""
    can_tell: bool
    can_use: bool
    """Outside a challenge."""


@dataclass
class NameTag:
    who: Participant
    can_act: bool
    """The viewer plays this participant, or is a GM."""
    is_mine: bool
    gifts: list[ShownGift] = field(default_factory=list)
    excursion: Excursion | None = None
    can_aim_at: bool = False
    """Whether the viewer is offered a deathblow at this participant."""

    @property
    def is_ready_to_draw(self) -> bool:
        return self.is_mine and self.who.is_able


Party = dict[int, NameTag]
"""By each participant's primary key."""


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


def can_act_for_anyone(party: Party) -> bool:
    return any(tag.can_act and tag.who.is_present for tag in party.values())


def _show_gift(viewer: Member, gift: Gift, tag: NameTag) -> ShownGift:
    is_secret = gift.audience != EVERYONE
    is_used = gift.used_in == viewer.campaign.game_session
    return ShownGift(
        gift,
        is_secret=is_secret,
        is_used=is_used,
        can_tell=is_secret and viewer.plays,
        can_use=tag.can_act and tag.who.is_able and not gift.is_curse and not is_used,
    )


def party_of(viewer: Member) -> Party:
    party: Party = {}
    for who in participants(viewer):
        is_mine = viewer.plays and who.player_id == viewer.pk
        party[who.pk] = NameTag(who, can_act=who.is_open_to(viewer), is_mine=is_mine)
    # Filtered by the party, since another move may add a participant between these reads.
    for gift in visible(viewer, Gift).filter(participant__in=party):
        tag = party[gift.participant_id]
        tag.gifts.append(_show_gift(viewer, gift, tag))
    for traveller in visible(viewer, Traveller).filter(participant__in=party).select_related("excursion"):
        party[traveller.participant_id].excursion = traveller.excursion
    if can_act_for_anyone(party):
        for tag in party.values():
            tag.can_aim_at = tag.who.is_present and tag.who.is_incapacitated and not tag.is_mine
    return party


@dataclass(frozen=True)
class ShownExcursion:
    row: Excursion
    aboard: list[NameTag]

    @property
    def passengers(self) -> list[Participant]:
        return [tag.who for tag in self.aboard]

    @property
    def can_turn_back(self) -> bool:
        return any(tag.can_act for tag in self.aboard)


def excursions(party: Party) -> list[ShownExcursion]:
    aboard: dict[Excursion, list[NameTag]] = {}
    for tag in party.values():
        if tag.excursion:
            aboard.setdefault(tag.excursion, []).append(tag)
    return [ShownExcursion(excursion, tags) for excursion, tags in aboard.items()]


@dataclass(frozen=True)
class ShownDeathblow:
    row: Deathblow
    target: NameTag
    striker: NameTag | None
    can_join_shift: bool
    can_stay: bool
    words_as_html: str


def _show_deathblow(viewer: Member, party: Party, blow: Deathblow) -> ShownDeathblow:
    striker = party.get(blow.striker_id) if blow.striker_id else None
    # Nobody joins their own shift, so the target's player needs a second participant.
    mine = [pk for pk, tag in party.items() if tag.is_mine]
    plays_only_the_target = mine == [blow.target_id] and not viewer.is_gm
    return ShownDeathblow(
        blow,
        target=party[blow.target_id],
        striker=striker,
        can_join_shift=bool(blow.shift) and can_act_for_anyone(party) and not plays_only_the_target,
        can_stay=viewer.is_gm or (striker is not None and striker.can_act),
        words_as_html=render_notes(viewer, blow.words),
    )


def deathblows(viewer: Member, party: Party) -> list[ShownDeathblow]:
    blows = visible(viewer, Deathblow).filter(target__in=party)
    return [_show_deathblow(viewer, party, blow) for blow in blows]
