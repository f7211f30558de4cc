from dataclasses import dataclass
from functools import cached_property

from django.core.exceptions import PermissionDenied

from campaigns.access import find, visible
from campaigns.models import Member
from catalogue.queries import book_of
from catalogue.rules.entries import Rule
from kingdoms.queries.kingdoms import kingdoms
from princesses.making.ready_made import READY_MADE, ReadyMade
from princesses.making.rules import abilities_of, all_dots, fitted
from princesses.models import Princess, PrincessDraft
from princesses.rules.companions import options_mistake
from princesses.rules.creation import dots_mistake

NOT_HERS = "Only her player or a GM can work on her."


def drafts(viewer: Member) -> list[PrincessDraft]:
    return list(visible(viewer, PrincessDraft).select_related("holder"))


def own_draft(viewer: Member, ref: str) -> PrincessDraft:
    draft = find(viewer, PrincessDraft, ref)
    if not draft.is_open_to(viewer):
        raise PermissionDenied(NOT_HERS)
    return draft


def others_than(viewer: Member, draft: PrincessDraft) -> dict[str, str]:
    """The names of the princesses that she can be tied to, by reference. Some are still in the making."""
    rows: list[Princess | PrincessDraft] = [*visible(viewer, Princess), *drafts(viewer)]
    return {row.ref: str(row) for row in rows if row.ref != draft.ref}


def ready_mades_taken(viewer: Member) -> dict[str, str]:
    """Who has each, by slug."""
    princesses = visible(viewer, Princess).exclude(ready_made="").select_related("holder")
    rows: list[Princess | PrincessDraft] = [*princesses, *drafts(viewer)]
    return {row.ready_made: row.holder.name if row.holder else "the GM" for row in rows if row.ready_made}


def still_to_do(draft: PrincessDraft) -> dict[str, str]:
    """By step, what keeps her from arriving. The book may have changed since a step was taken."""
    book = book_of(draft.campaign)
    court = book[draft.court]
    wanted = {}
    if court.retired:
        wanted["court"] = f"The {court.name} court is closed. Choose another."
    if not draft.name:
        wanted["name"] = "Give her a name."
    if not (draft.specialty and draft.weapon and draft.indulgence):
        wanted["ways"] = "Give her a Specialty, a weapon and an indulgence."
    if mistake := dots_mistake(court, all_dots(court, draft.free_dots)):
        wanted["actions"] = mistake
    if draft.ability not in [rule.key for rule in abilities_of(book, court)]:
        wanted["ability"] = "Choose an ability of her court."
    elif book[draft.ability].details.choose not in ("", "princess") and not draft.choice:
        wanted["ability"] = f"{book[draft.ability].name} asks for a choice."
    if draft.companion and (mistake := options_mistake(book[draft.companion], draft.companion_options)):
        wanted["company"] = mistake
    for key in (draft.companion, draft.scar):
        if key and book[key].retired:
            wanted["company"] = f"{book[key].name} is no longer in the rules. Choose again."
    return wanted


@dataclass(frozen=True)
class Outline:
    """What a draft's choices come to."""

    viewer: Member
    draft: PrincessDraft

    def _rule(self, key: str) -> Rule | None:
        return book_of(self.viewer.campaign)[key] if key else None

    @property
    def court(self) -> Rule:
        return book_of(self.viewer.campaign)[self.draft.court]

    @property
    def ability(self) -> Rule | None:
        return self._rule(self.draft.ability)

    @property
    def ways(self) -> str:
        return f"Princess of {self.draft.specialty} · {self.draft.weapon} · {self.draft.indulgence}"

    @property
    def company(self) -> str:
        rules = [self._rule(self.draft.companion), self._rule(self.draft.scar)]
        return ", ".join(rule.name for rule in rules if rule)

    @property
    def actions(self) -> str:
        dots = all_dots(self.court, self.draft.free_dots)
        best_first = sorted(dots, key=lambda action: -dots[action])
        return ", ".join(f"{action.capitalize()} {dots[action]}" for action in best_first if dots[action])

    @property
    def tie(self) -> str:
        other = others_than(self.viewer, self.draft).get(self.draft.tie_to)
        return f"She {self.draft.tie_words} {other}" if other and self.draft.tie_words else ""

    @property
    def still_to_do(self) -> dict[str, str]:
        return still_to_do(self.draft)


@dataclass(frozen=True)
class Offer:
    her: ReadyMade
    outline: Outline
    taken_by: str


@dataclass
class ChoosingPage:
    viewer: Member
    succeeds: str

    @cached_property
    def own_drafts(self) -> list[PrincessDraft]:
        holder = None if self.viewer.is_gm else self.viewer.pk
        return [draft for draft in drafts(self.viewer) if draft.holder_id == holder]

    @cached_property
    def has_kingdom(self) -> bool:
        return bool(kingdoms(self.viewer))

    @cached_property
    def offers(self) -> list[Offer]:
        campaign = self.viewer.campaign
        taken = ready_mades_taken(self.viewer)
        offers = []
        for her in READY_MADE:
            if fields := fitted(book_of(campaign), her):
                outline = Outline(self.viewer, PrincessDraft(campaign=campaign, **fields))
                offers.append(Offer(her, outline, taken.get(her.slug, "")))
        return offers
