"""Forms about combatants."""

from typing import Any

from django import forms

from campaigns import limits
from campaigns.forms.base import Chips, EditForm, Either, MoveForm, Name, Number, RowField, offer_rows
from campaigns.models import Member, Role
from campaigns.queries import members
from campaigns.web.guard import Request
from catalogue.queries import book_of
from side_games.facets.forms.fields import Names, ladder_field, rule_choices
from side_games.facets.models import MOST_ARCS, MOST_DICE, MOST_SLOTS, Combatant, Facet
from side_games.facets.queries.board import yet_to_join
from side_games.facets.rules import kinds, scales
from side_games.facets.rules.health import track_of

# Never saved: it supplies the defaults of a new sheet.
_BLANK = Combatant()


def _player_fields(viewer: Member, who: Combatant) -> dict[str, forms.Field]:
    book = book_of(viewer.campaign)
    return {
        "weapon": forms.ChoiceField(
            choices=rule_choices(book, kinds.WEAPON, "attack", who.weapon), initial=who.weapon
        ),
        "armour": forms.ChoiceField(
            choices=rule_choices(book, kinds.ARMOUR, "protection", who.armour), initial=who.armour
        ),
        "shield": forms.BooleanField(required=False),
        **{
            trait: Number(0, MOST_DICE, required=True, initial=getattr(who, trait)) for trait in scales.TRAITS
        },
        "arcs": Number(
            0,
            MOST_ARCS,
            required=True,
            initial=who.arcs,
            label="Unresolved arcs",
            help_text="Her dice if she faces Death.",
        ),
        "venom": Names(
            scales.MOST_POTENCY,
            label="Poison on the weapon",
            help_text="Up to five potency facets, with commas between them.",
        ),
    }


def _gm_fields(viewer: Member) -> dict[str, forms.Field]:
    holder = RowField(required=False, label="Played by")
    holder.offer(members(viewer).filter(role=Role.PLAYER), "The GM")
    return {
        "name": Name(),
        "kind": forms.ChoiceField(
            choices=[(kind, kind.capitalize()) for kind in (*scales.MOST_FACETS, scales.HERO)],
            initial="mundane",
            widget=Chips,
            help_text="An opponent counts at most 1, 3 or 6 facets in a roll. A hero is a guest who rolls.",
        ),
        "size": ladder_field(scales.SIZES.items(), initial=0),
        "numbers": ladder_field(enumerate(scales.NUMBERS), initial=0),
        "holder": holder,
    }


class NewCombatantForm(MoveForm):
    facets = Names(
        12,
        limits.SENTENCE,
        help_text="Skills, abilities and the like, with commas between them. Each is worth a die.",
    )

    def arguments(self) -> dict[str, Any]:
        return self.cleaned_data | {"facets": scales.listed(self.cleaned_data["facets"])}


class JoinForm(NewCombatantForm):
    folded = ("arcs", "venom")
    field_order = ["princess"]

    princess = RowField()

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.fields.update(_player_fields(self.viewer, _BLANK))
        self.waiting = yet_to_join(self.viewer)
        offer_rows(self, "princess", self.waiting)


class OpponentForm(NewCombatantForm):
    folded = ("holder", "shield", *scales.TRAITS, "arcs", "venom")

    hidden = forms.BooleanField(required=False, label="Hide these facets until I reveal them")

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.fields.update(_player_fields(self.viewer, _BLANK) | _gm_fields(self.viewer))
        self.order_fields(["name", "kind"])


class SheetForm(EditForm):
    folded = ("venom", "name", "kind", "size", "numbers", "holder", "scratch_slots", "condition_slots")

    def __init__(self, request: Request, who: Combatant) -> None:
        fields = _player_fields(request.viewer, who)
        if request.viewer.is_gm:
            health = {
                "steps": ladder_field(enumerate(track_of(who.kind)), label="Health"),
                "scratches": Number(0, MOST_SLOTS),
                "is_dead": forms.BooleanField(required=False, label="Dead for good"),
                "scratch_slots": Number(0, MOST_SLOTS, required=True),
                "condition_slots": Number(1, MOST_SLOTS, required=True),
            }
            fields = health | fields | _gm_fields(request.viewer)
            if who.princess_id:
                del fields["name"], fields["holder"], fields["kind"]
        super().__init__(request, who, fields)


class FacetForm(MoveForm):
    name = Name()
    kind = forms.ChoiceField(
        choices=[(kind, kind.capitalize()) for kind in (Facet.FACET, Facet.CONDITION, Facet.SCAR)],
        initial=Facet.FACET,
        widget=Chips,
    )
    hidden = forms.BooleanField(required=False, label="Hide it until I reveal it")

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        if not self.viewer.is_gm:
            del self.fields["hidden"]


class RecoveryForm(MoveForm):
    weeks = Number(1, 520, required=True, initial=1)
    resting = Either("Resting", "On the move", initial=True, label="Spent")
