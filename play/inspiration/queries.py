"""What the drawer shows."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlencode

from campaigns.access import onlooker, visible
from campaigns.models import JournalEntry, Member
from campaigns.registry import path_to
from campaigns.web.paths import path_of
from catalogue.queries import book_of
from factions.models import Faction
from factions.rumours import as_told
from kingdoms.models import Kingdom
from play.inspiration import holdings
from play.inspiration.drawing import Drawing, Seen
from play.inspiration.entries import AS_AN_ENTRY
from play.inspiration.kinds import KINDS, Draw, Kind, Part, Use, name_and_description
from play.models import Affair, Prop, Roll
from play.rolls.queries.campaign_words import CampaignWords
from play.rolls.rules.outcomes import has_consequence
from play.rolls.rules.rolls import POSITIONS
from princesses.models import Princess
from princesses.queries import active

EVERY_PART = "all"
RECENT_ROLLS = 5
"""A consequence follows from her roll only if that is among the campaign's last few."""


def open_affairs(viewer: Member) -> list[Affair]:
    """Those under way come first."""
    return list(visible(viewer, Affair).filter(step__in=("affair", "prepared")).order_by("step", "-pk"))


def _waits_for_a_consequence(roll: Roll) -> bool:
    went_wrong = bool(roll.position) and has_consequence(roll.result.outcome)
    return went_wrong and roll.consequences_met < roll.most_consequences


@dataclass(frozen=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True)
class ShownPart:
    part: Part
    words: str
    """All of them, as the forms carry them."""
    name: str
    description: str
    hand_overs: list[Link]
    """For each princess, a form that is filled in with it."""


@dataclass(frozen=True)
class Kept:
    use: Use
    sentence: str
    url: str


@dataclass
class Drawer:
    viewer: Member
    kingdom: Kingdom | None
    affair: Affair | None
    kind: Kind | None
    shown_before: Mapping[str, str]
    again: str
    """The slug of the part to draw again, if any."""
    seen_before: str

    kinds = tuple(KINDS.values())

    @cached_property
    def _drawing(self) -> Drawing:
        campaign = self.viewer.campaign
        stats = {"tier": 0, "wild": 1}
        if self.kingdom:
            stats = {"tier": self.kingdom.tier, "wild": self.kingdom.wild}
        return Drawing(
            book=book_of(campaign),
            public_meanings=CampaignWords(onlooker(campaign), self.kingdom).meanings,
            secret_meanings=CampaignWords(self.viewer, self.kingdom).meanings,
            stats=stats,
            held=holdings.held_by(campaign),
            seen=Seen(self.seen_before),
            rng=random.SystemRandom(),
        )

    @cached_property
    def draw(self) -> Draw:
        if self.kind is None:
            return {}
        draw = {}
        for part in self.kind.parts:
            words = self.shown_before.get(part.slug, "")
            if not words or self.again in (part.slug, EVERY_PART):
                words = self._drawing.part(part, instead_of=words)
            draw[part.slug] = words
        return draw

    @property
    def seen(self) -> str:
        """With this draw."""
        return str(self._drawing.seen) if self.draw else self.seen_before

    @property
    def problems(self) -> list[str]:
        return self._drawing.problems if self.draw else []

    @property
    def is_new(self) -> bool:
        return not self.shown_before

    @cached_property
    def parts(self) -> list[ShownPart]:
        assert self.kind
        shown = []
        for part in self.kind.parts:
            words = self.draw[part.slug]
            name, description = "", words
            if part.is_named:
                name, description = name_and_description(words)
            elif part.slug in ("name", "villain"):
                name, description = words, ""
            shown.append(ShownPart(part, words, name, description, self._hand_overs(part, words)))
        return shown

    @cached_property
    def _party(self) -> list[Princess]:
        return list(active(self.kingdom)) if self.kingdom else []

    @cached_property
    def _unanswered_rolls(self) -> dict[int | None, str]:
        """By princess, the reference of her last roll, if it still waits for a consequence."""
        recent = visible(self.viewer, Roll).order_by("-pk")[:RECENT_ROLLS]
        latest = {roll.princess_id: roll for roll in reversed(list(recent))}
        return {princess: roll.ref for princess, roll in latest.items() if _waits_for_a_consequence(roll)}

    def _hand_overs(self, part: Part, words: str) -> list[Link]:
        if not (part.consequence or part.slug == "bargain"):
            return []
        slug = self.viewer.campaign.slug
        links = []
        for princess in self._party:
            if part.consequence:
                path = path_of("name_consequence", slug, princess.ref)
                query = {"kind": part.consequence, "level": str(part.level), "text": words}
                query["position"] = POSITIONS[part.level - 1]
                if princess.pk in self._unanswered_rolls:
                    query["roll"] = self._unanswered_rolls[princess.pk]
            else:
                path = path_of("offer_bargain", slug)
                query = {"for": princess.ref, "text": words}
            links.append(Link(princess.name, f"{path}?{urlencode(query)}"))
        return links

    @cached_property
    def affairs(self) -> list[Affair]:
        """The one that the drawer was opened from comes first, and then this kingdom's."""
        here = self.kingdom.pk if self.kingdom else None
        affairs = open_affairs(self.viewer)
        return sorted(affairs, key=lambda each: (each != self.affair, each.kingdom_id != here))

    @cached_property
    def kept(self) -> list[Kept]:
        """What has become of this very draw."""
        assert self.kind
        campaign = self.viewer.campaign
        if self.kind.slug == "rumour":
            if as_told(self.draw["rumour"]) not in holdings.rumours_told(campaign):
                return []
            return [Kept(Use.TELL, "The players have heard it", path_of("chronicle", campaign.slug))]
        if self.kind.slug not in AS_AN_ENTRY:
            return []
        drawn = AS_AN_ENTRY[self.kind.slug](self.draw)
        kept = []
        entry = holdings.namesake(campaign, drawn.name)
        if entry and holdings.is_the_same(entry, drawn):
            kept += self._kept_as(entry)
        neighbour = campaign.faction_set.filter(kind=Faction.Kind.KINGDOM, name=drawn.name).first()
        if neighbour:
            kept.append(Kept(Use.BOARD, f"{neighbour} is on the faction board", neighbour.get_absolute_url()))
        return kept

    def _kept_as(self, entry: JournalEntry) -> list[Kept]:
        secrecy = ", as a secret" if entry.is_secret else ""
        kept = [Kept(Use.JOURNAL, f"{entry.name} is in the journal{secrecy}", entry.get_absolute_url())]
        props = visible(self.viewer, Prop).filter(name=entry.name, affair__in=self.affairs)
        for prop in props.exclude(kind=Prop.Kind.CLOCK).select_related("affair"):
            sentence = f"{entry.name} is a {prop.kind} in {prop.affair.name}"
            kept.append(Kept(Use(prop.kind), sentence, path_to(prop, "prepare", prop.affair.ref)))
        return kept

    def _lacks(self, use: Use) -> str:
        if use in (Use.THREAT, Use.REWARD) and not self.affairs:
            return f"Once an affair is prepared or under way, this can be a {use.value} in it."
        if use in (Use.BOARD, Use.AFFAIR) and not self.kingdom:
            what = "a neighbour" if use == Use.BOARD else "an affair"
            return f"Once there is a kingdom, this can be {what}."
        return ""

    @cached_property
    def uses(self) -> list[tuple[Use, str]]:
        """Those that are still open."""
        assert self.kind
        done = {each.use for each in self.kept}
        return [(use, label) for use, label in self.kind.uses if use not in done and not self._lacks(use)]

    @property
    def lacking(self) -> list[str]:
        assert self.kind
        return [self._lacks(use) for use, _ in self.kind.uses if self._lacks(use)]

    @property
    def role_in_an_affair(self) -> str:
        """It is empty if no use that is still open needs one."""
        return next((use.value for use, _ in self.uses if use in (Use.THREAT, Use.REWARD)), "")
