"""What the princesses' pages show. Each part is read only if a stale region asks for it."""

from dataclasses import dataclass
from functools import cached_property

from campaigns import registry
from campaigns.journal import links
from campaigns.maps.queries import pins_of
from campaigns.models import Pin
from campaigns.notes.queries import GmPartPanel
from campaigns.notes.rendering import render_notes, topics_for
from campaigns.web.guard import Request
from campaigns.world.ties.queries import TiesOf
from princesses import queries
from princesses.forms.sheet import NotesForm, PrivateNotesForm
from princesses.making.queries import drafts
from princesses.models import Belief, Hold, Item, Princess, PrincessDraft, PrivateNote
from princesses.queries import Card
from princesses.rules.companions import GEM_COST
from princesses.rules.sheet import HEALING_CLOCK


@dataclass
class ListPage:
    request: Request

    @cached_property
    def _cards(self) -> list[Card]:
        return queries.cards(self.request.viewer)

    @property
    def in_play(self) -> list[Card]:
        return [card for card in self._cards if not card.princess.retirement]

    @property
    def retired(self) -> list[Card]:
        return [card for card in self._cards if card.princess.retirement]

    @cached_property
    def drafts(self) -> list[PrincessDraft]:
        return drafts(self.request.viewer)

    @property
    def wants_a_princess(self) -> bool:
        """Whether making one is what this viewer most likely does next."""
        if self.request.viewer.is_gm:
            return not self.in_play
        return not any(card.is_mine or card.can_claim for card in self.in_play)

    @cached_property
    def princesses_without_players(self) -> int:
        return int(registry.facts[registry.Fact.PRINCESSES_WITHOUT_PLAYERS](self.request.viewer))


@dataclass
class SheetPage:
    request: Request
    princess: Princess

    healing_clock = HEALING_CLOCK
    gem_cost = GEM_COST.total

    @cached_property
    def card(self) -> Card:
        return queries.card_of(self.request.viewer, self.princess)

    @cached_property
    def latest_roll(self) -> object:
        """None, or a banner that names its own `template`. Rolls belong to a higher app."""
        return registry.facts[registry.Fact.LATEST_ROLL](self.request.viewer)

    @cached_property
    def scene_terms(self) -> str:
        """Only for those who can roll for the princess."""
        if not self.card.can_edit:
            return ""
        return str(registry.facts[registry.Fact.SCENE_TERMS](self.princess))

    @cached_property
    def beliefs(self) -> list[Belief]:
        return list(self.princess.beliefs.all())

    @cached_property
    def items(self) -> list[Item]:
        return list(self.princess.items.all())

    @cached_property
    def holds(self) -> list[Hold]:
        return list(self.princess.holds.all())

    @property
    def mention_topics(self) -> str:
        return links.mention_topics()

    @cached_property
    def pins(self) -> list[Pin]:
        return pins_of(self.request.viewer, self.princess)

    @cached_property
    def gm_part(self) -> GmPartPanel:
        return GmPartPanel(self.request.viewer, self.princess)

    @cached_property
    def mentions(self) -> list[links.Mention]:
        return links.mentions(self.request.viewer, self.princess)

    @property
    def can_delete(self) -> bool:
        """A player who only borrows the princess cannot."""
        return self.card.can_edit and (self.request.viewer.is_gm or not self.princess.is_lent)

    @cached_property
    def ties(self) -> TiesOf:
        return TiesOf(self.request.viewer, self.princess)

    @cached_property
    def _private_note(self) -> PrivateNote:
        if not self.princess.is_open_to(self.request.viewer):
            return PrivateNote()
        return queries.private_note(self.request.viewer, self.princess)

    @property
    def notes_topics(self) -> str:
        return f"{Princess.topic} {topics_for(self.princess.notes, self._private_note.text)}"

    @cached_property
    def notes_as_html(self) -> str:
        return render_notes(self.request.viewer, self.princess.notes)

    @cached_property
    def private_notes_as_html(self) -> str:
        return render_notes(self.request.viewer, self._private_note.text, is_secret=True)

    @cached_property
    def notes_form(self) -> NotesForm:
        return NotesForm(self.request, self.princess)

    @cached_property
    def private_notes_form(self) -> PrivateNotesForm:
        return PrivateNotesForm(self.request, self._private_note)
