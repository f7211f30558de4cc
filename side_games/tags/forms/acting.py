from typing import Any

from django import forms

from campaigns.forms.base import Chips, EditForm, MoveForm, Name, Number, offer
from campaigns.web.guard import Request
from dice.typed import parse_faces
from side_games.queries import may_use_real_dice
from side_games.tags.models import Bearer
from side_games.tags.queries import actions
from side_games.tags.queries.board import in_play
from side_games.tags.queries.plans import Choices
from side_games.tags.rules.rolls import MIGHTS, Mode, Result


class Tapped(forms.MultipleChoiceField):
    """The preview draws these, and the move checks them against what is in play by then."""

    def valid_value(self, value: str) -> bool:
        return True


class ActForm(MoveForm):
    mode = forms.TypedChoiceField(
        label="Kind", choices=[(each.value, each.capitalize()) for each in Mode], coerce=Mode, widget=Chips
    )
    rule = forms.ChoiceField(label="Action", required=False)
    goal = Name(label="What she tries", required=False)
    against = forms.ChoiceField(label="Weigh her Might against", required=False)
    extra = Number(-20, 20, label="More or less Power, from the GM")
    faces = Name(20, label="Real dice", required=False, help_text="Two faces, such as 6 3.")
    helps = Tapped(required=False)
    hinders = Tapped(required=False)
    burn = Name(required=False)
    folded = ("goal", "against", "extra", "faces")
    fold_label = "Goal, Might and real dice"

    def __init__(self, request: Request, is_preview: bool = False) -> None:
        challenges = list(in_play(request.viewer).filter(kind=Bearer.Kind.CHALLENGE))
        # With several challenges in play, nothing says which one the hero faces.
        initial = {
            "mode": "detailed",
            "rule": "",
            "against": challenges[0].ref if len(challenges) == 1 else "",
        }
        initial |= {name: request.GET[name] for name in ("mode", "rule") if name in request.GET}
        super().__init__(request, initial=initial, data=request.GET if is_preview else None)
        groups = actions.grouped(self.viewer.campaign).items()
        listed = [(group, [(each.key, each.name) for each in found]) for group, found in groups]
        offer(self, "rule", [("", "Something else"), *listed])
        foes = [(each.ref, f"{each} ({MIGHTS[each.might]})") for each in challenges]
        offer(self, "against", [("", "Nothing"), *foes, *((each, f"A task of {each}") for each in MIGHTS)])
        if not self.viewer.is_gm:
            del self.fields["extra"]
        if is_preview:
            del self.fields["faces"]
        elif not may_use_real_dice(self.viewer):
            self.fields["faces"].widget = forms.HiddenInput()

    def open_fields(self) -> list[forms.BoundField]:
        # The preview draws `helps`, `hinders` and `burn`.
        return [self["mode"], self["rule"]]

    def clean_faces(self) -> tuple[int, ...]:
        text = self.cleaned_data["faces"]
        if not text:
            return ()
        try:
            return parse_faces(text)
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None

    def chosen(self) -> Choices:
        """As far as it is valid, so that one mistake does not clear what was tapped."""
        if not self.is_bound:
            mode = Mode.REACTION if self.initial["mode"] == Mode.REACTION else Mode.DETAILED
            return Choices(mode, self.initial["rule"], against=self.initial["against"])
        self.is_valid()
        data = {name: value for name, value in self.cleaned_data.items() if name != "faces"}
        for side in ("helps", "hinders"):
            data[side] = tuple(data.get(side, ()))
        return Choices(**data)

    def arguments(self) -> dict[str, Any]:
        return {"choices": self.chosen(), "faces": self.cleaned_data["faces"]}


class OverruleForm(EditForm):
    result = forms.ChoiceField(choices=[(each.value, each.label) for each in Result], widget=Chips)
    power = Number(-99, label="Power", required=True)
    granted = Number(-99, label="Extra Power to spend")
