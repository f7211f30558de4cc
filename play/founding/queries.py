"""What the founding guide's steps made, so that each can be shown again and corrected."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q

from campaigns.access import visible
from campaigns.models import Member
from campaigns.rules.text import fold_name
from factions.models import Relation
from kingdoms.models import Asset, Kingdom, Subject
from kingdoms.rules.founding import ALL_STEPS, START


def answer(kingdom: Kingdom, step: str, name: str) -> str:
    return str(kingdom.founding_answers.get(step, {}).get(name, ""))


def place_key(place: str) -> str:
    """Where among a kingdom's answers those about its castle or a neighbour are kept."""
    return f"place-{place}"


def can_be_corrected(kingdom: Kingdom, step: str) -> bool:
    """It was taken or skipped, by a release that kept its answers."""
    return step in kingdom.founding_answers


def relation_named(kingdom: Kingdom, group: str) -> Relation | None:
    """`group` is as a form names it: a catalogue entry's key, or a faction's ref."""
    if not group:
        return None
    return kingdom.relations.filter(Q(faction__rule=group) | Q(faction__ref=group)).first()


def asset_of(kingdom: Kingdom, step: str) -> Asset | None:
    return kingdom.assets.filter(ref=answer(kingdom, step, "asset")).first()


def subjects_of(kingdom: Kingdom) -> Subject | None:
    return kingdom.subjects.filter(ref=answer(kingdom, "subjects", "subjects")).first()


def being_founded(viewer: Member, after: str = "") -> Kingdom | None:
    """The newest kingdom, if it is still in the guide and is not the one whose ref is `after`."""
    newest = visible(viewer, Kingdom).last()
    if newest and newest.founding and newest.ref != after and can_be_corrected(newest, START):
        return newest
    return None


def already_founded(viewer: Member, page: str, name: str) -> Kingdom | None:
    """The kingdom that the guide's first page has made before, or an unfinished one of that name."""
    for kingdom in visible(viewer, Kingdom):
        if not can_be_corrected(kingdom, START):
            continue
        if page and answer(kingdom, START, "page") == page:
            return kingdom
        if kingdom.founding and fold_name(kingdom.name) == fold_name(name):
            return kingdom
    return None


@dataclass(frozen=True)
class ShownStep:
    name: str
    label: str
    is_open: bool


@dataclass
class Guide:
    kingdom: Kingdom
    step: str

    @cached_property
    def steps(self) -> list[ShownStep]:
        return [ShownStep(name, label, self.is_open(name)) for name, label in ALL_STEPS.items()]

    def is_open(self, step: str) -> bool:
        return step == self.kingdom.founding or can_be_corrected(self.kingdom, step)

    @property
    def is_correction(self) -> bool:
        return self.step != self.kingdom.founding

    @property
    def is_at_the_start(self) -> bool:
        return self.step == START
