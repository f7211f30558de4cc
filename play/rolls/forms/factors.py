"""The tick-boxes of a roll of an Action that depend on its kind, or on the Action."""

from django import forms

from catalogue.rules.actions import ACTIONS_OF
from catalogue.rules.conditions import Condition
from play.rolls.forms.base import RollForm
from play.rolls.rules import rolls

_SOCIAL_ACTIONS = ACTIONS_OF["resolve"]


def factor_choices() -> list[tuple[str, str]]:
    return [(name, f"{label}, +1 Effect" if gain else label) for name, (label, gain) in rolls.FACTORS.items()]


def _show_only(form: RollForm, name: str, boxes: dict[str, str]) -> None:
    """The others can still be posted, by an older page or an amended roll, and change nothing."""
    if name in form.fields:
        form.fields[name].widget.choices = list(boxes.items())


def _follows_the_action(form: RollForm) -> bool:
    """Whether the roll can be about a group, and the player says if it is social."""
    is_always_social = Condition.SOCIAL in form.kind.conditions
    return {"action", "relation", "factors"} <= form.fields.keys() and not is_always_social


def fit_boxes(form: RollForm) -> None:
    """Leave out what would change nothing, and tick Social for one of Resolve's Actions."""
    # The form draws Specialty's box apart from the others.
    dice = {name: label for name, label in rolls.BONUS_DICE.items() if name != "specialty"}
    _show_only(form, "bonus", dice)
    if Condition.NO_EFFECT in form.kind.conditions:
        _show_only(form, "bonus", {name: label for name, label in dice.items() if name != "shortcut"})
        # Abilities ask about these two.
        _show_only(form, "factors", {name: rolls.FACTORS[name][0] for name in ("weapon", "magic")})
    elif Condition.SOCIAL in form.kind.conditions:
        _show_only(form, "factors", {name: label for name, label in factor_choices() if name != "social"})
    elif _follows_the_action(form):
        form.fields["action"].widget.attrs["data-social"] = " ".join(_SOCIAL_ACTIONS)
        is_social = form.initial.get("action", form.fields["action"].initial) in _SOCIAL_ACTIONS
        form.fields["factors"].initial = ["social"] if is_social else []
        form.fields["began_social"] = forms.BooleanField(
            required=False, initial=is_social, widget=forms.HiddenInput
        )


def ticked_factors(form: RollForm) -> list[str]:
    """A Social box that was left as it began follows the Action, which may have been changed since."""
    factors: list[str] = form.cleaned_data["factors"]
    if "began_social" not in form.fields:
        return factors
    began_ticked = form.fields["began_social"].to_python(form["began_social"].data)
    if ("social" in factors) != began_ticked:
        return factors
    others = [name for name in factors if name != "social"]
    if form.cleaned_data.get("action") in _SOCIAL_ACTIONS:
        return [*others, "social"]
    return others
