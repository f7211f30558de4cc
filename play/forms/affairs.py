from django import forms

from campaigns.forms.base import Chips, EditForm, MoveForm, Name, Number, RowField, offer_rows
from campaigns.queries import countable_clocks
from campaigns.web.guard import Request
from play.forms.rolls.base import faces_field
from play.moves.troubles import SURGE_COSTS
from play.queries.affairs import PHASES
from play.rules.aftermath import STEPS, WILDS


def _outcome() -> forms.Field:
    choices = [(True, "Success"), (False, "Failure")]
    return forms.TypedChoiceField(
        label="Outcome", choices=choices, coerce=lambda value: value == "True", initial=True, widget=Chips
    )


def _threat() -> forms.Field:
    return Number(0, 10, blank=None, label="The threat's Tier", help_text="Leave it empty if there was none.")


def _wilds() -> forms.Field:
    choices = [
        (name, f"{label} (+{chaos} Chaos)" if chaos else label) for name, (label, chaos) in WILDS.items()
    ]
    return forms.ChoiceField(label="The wild lands", choices=choices, initial="none")


def _adjustment(label: str) -> forms.Field:
    return Number(-20, 20, label=f"Add to {label}", help_text="Below zero takes away.")


class BeginAffairForm(MoveForm):
    name = Name(label="What is it about?", required=False)


class EndAffairForm(MoveForm):
    succeeded = _outcome()
    threat_tier = _threat()
    wilds = _wilds()


class RewardsForm(EditForm):
    succeeded = _outcome()
    threat_tier = _threat()
    standing_adjustment = _adjustment("Standing")
    treasure_found = Number(-99, label="Treasure found, paid or sold")


class ChaosForm(EditForm):
    wilds = _wilds()
    surges = Number(label="Local surges")
    chaos_adjustment = _adjustment("Chaos")


class ComplicationsForm(EditForm):
    complication_adds_chaos = forms.BooleanField(label="Add Chaos to the die", required=False)
    complication_adjustment = _adjustment("the roll")


class FreeTimeEndForm(EditForm):
    closing_chaos_adjustment = _adjustment("Chaos")


class WindingDownForm(EditForm):
    prompt = Name(max_length=1000, required=False)
    discussion_adjustment = _adjustment("Kingdom XP")


ADJUSTMENTS = dict(
    zip(PHASES, (RewardsForm, ChaosForm, ComplicationsForm, FreeTimeEndForm, WindingDownForm), strict=True)
)


class StepForm(MoveForm):
    step = forms.ChoiceField(choices=[(step, STEPS[step]) for step in (*PHASES, "done")])


class ApplyForm(MoveForm):
    surge_cost = forms.ChoiceField(
        choices=[("", "Nothing"), *((stat, label) for stat, (label, _) in SURGE_COSTS.items())],
        required=False,
    )


class ComplicationRollForm(MoveForm):
    adds_chaos = forms.BooleanField(label="Add Chaos to the die", required=False)
    faces = faces_field()


class ApplyRollForm(MoveForm):
    clock = RowField(help_text="It ticks by this roll's result, Position and Effect.")

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        offer_rows(
            self, "clock", (clock for clock in countable_clocks(self.viewer) if clock.is_run_by(self.viewer))
        )
