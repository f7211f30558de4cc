from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.text import capfirst

from campaigns import limits
from campaigns import queries as campaign_queries
from campaigns.forms.base import Chips, EditForm, MoveForm, Name, Number, RowField, Text, offer, offer_rows
from campaigns.web.guard import Request
from catalogue.forms.choosing import RuleCards, offer_rules
from catalogue.queries import book_of
from catalogue.rules.actions import ACTIONS, ACTIONS_OF, TRACKS
from catalogue.rules.entries import Rule
from kingdoms.queries.kingdoms import kingdoms
from princesses.models import Princess
from princesses.rules.sheet import HARM_LEVELS, MOST_DOTS

ADVANCES = tuple(f"{track}_advances" for track in TRACKS)
OWED = ("scars_owed", "obsessions_owed")
_NUMBERS = (*ACTIONS, *ADVANCES, *OWED)


def number_field(name: str, high: int, **kwargs: Any) -> Number:
    """A field for one of a princess's numbers, under the name that the chronicle uses."""
    label = str(getattr(Princess._meta.get_field(name), "verbose_name", name))
    return Number(0, high, label=capfirst(label), **kwargs)


def offer_holders(form: MoveForm, none: str = "The GM, for now") -> None:
    players = (member for member in campaign_queries.members(form.viewer) if member.plays)
    offer_rows(form, "holder", players, none=none)


class PrincessForm(EditForm):
    folded = ("court", *_NUMBERS)
    fold_label = "Correct her court or her numbers"

    name = Name()
    pronouns = Name(required=False)
    specialty = Name(required=False)
    weapon = Name(required=False)
    indulgence = Name(required=False)
    kingdom = RowField(label="Home kingdom")
    court = forms.ChoiceField(help_text="Her dots and abilities stay as they are.")

    def __init__(self, request: Request, princess: Princess) -> None:
        numbers: dict[str, forms.Field] = {}
        for name in _NUMBERS:
            highest = MOST_DOTS if name in ACTIONS else limits.COUNTER
            numbers[name] = number_field(name, highest, required=True)
        super().__init__(request, princess, numbers)
        offer_rows(self, "kingdom", kingdoms(self.viewer))
        courts = book_of(self.viewer.campaign).of("court", retired_too=True)
        # A court that the rules have retired stays on offer to a princess who is of it.
        courts = [court for court in courts if not court.retired or court.key == princess.court]
        offer(self, "court", [(court.key, court.name) for court in courts])


class NotesForm(EditForm):
    notes = Text(rows=4, help_text="Everyone in the campaign can read these.")


class PrivateNotesForm(EditForm):
    text = Text(
        rows=4,
        comments=True,
        label="Kept private",
        help_text="Only the GMs and whoever holds her can read these.",
    )


class SpecialtyForm(MoveForm):
    specialty = Name(label="Her new Specialty")
    story = Name(limits.SENTENCE, label="What changed her?", required=False)


class RetireForm(MoveForm):
    path = forms.ChoiceField(
        label="Where does she go?", choices=Princess.Retirement.choices, widget=RuleCards
    )

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.fields["path"].widget.about = {
            "stays": {"summary": "The GM plays her from now on. She keeps away from what scarred her last."},
            "leaves": {
                "summary": "The kingdom gains 6 Standing, and she joins its faction board as a contact."
            },
        }


class HolderForm(MoveForm):
    holder = RowField(
        label="Held by",
        required=False,
        help_text="Whoever holds her keeps her sheet, rolls for her and reads her private notes.",
    )
    is_npc = forms.BooleanField(label="While a GM holds her, she is an NPC", required=False)

    def __init__(self, request: Request, princess: Princess) -> None:
        holder = princess.holder.ref if princess.holder else None
        super().__init__(request, initial={"holder": holder, "is_npc": princess.is_npc})
        offer_holders(self)


class LoanForm(MoveForm):
    holder = RowField(label="Lend her to", help_text="Until she returns, they can read her private notes.")

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        offer_holders(self, none="")


class HarmForm(MoveForm):
    level = forms.TypedChoiceField(
        choices=[(level, f"{level}: {cost}") for level, cost in HARM_LEVELS.items()],
        coerce=int,
        initial=1,
        widget=Chips,
    )
    text = Name(label="What is it?", required=False)


class HarmTextForm(EditForm):
    text = Name(label="What is it?", required=False)


def _with_dots(princess: Princess, actions: Iterable[str]) -> list[tuple[str, str]]:
    return [(action, f"{action.capitalize()}, now {getattr(princess, action)}") for action in actions]


class RaiseActionForm(MoveForm):
    action = forms.ChoiceField(widget=Chips)

    def __init__(self, request: Request, princess: Princess, attribute: str) -> None:
        super().__init__(request)
        offer(self, "action", _with_dots(princess, ACTIONS_OF[attribute]))


class BonusDotForm(MoveForm):
    _NONE = "none"

    action = forms.ChoiceField(widget=Chips)

    def __init__(self, request: Request, princess: Princess, boon: Rule) -> None:
        super().__init__(request)
        actions = _with_dots(princess, boon.details.actions or ACTIONS)
        offer(self, "action", [*actions, (self._NONE, "Go without")])

    def clean_action(self) -> str:
        action: str = self.cleaned_data["action"]
        return "" if action == self._NONE else action


class PickRuleForm(MoveForm):
    rule = forms.ChoiceField(label="Choose one", widget=RuleCards)

    def __init__(self, request: Request, rules: list[Rule], **kwargs: Any) -> None:
        super().__init__(request, **kwargs)
        offer_rules(self, "rule", rules)
