"""A resistance roll against nothing, which some abilities turn into Spark."""

from django import forms

from campaigns.forms.base import Chips, offer
from catalogue.rules.actions import ATTRIBUTES
from play.rolls.forms import base
from play.rolls.rules.choices import ResistChoices
from play.rolls.rules.resistance import attributes_that_regain_spark


class RegainSparkForm(base.RollForm):
    choices_class = ResistChoices
    folded = ("extra_dice", "faces")

    attribute = forms.ChoiceField(widget=Chips)
    extra_dice = base.extra_dice_field()
    offers = base.Offers()

    def prepare(self) -> None:
        # With none, the preview says why she cannot roll.
        names = attributes_that_regain_spark(self.sheet.modifiers) or list(ATTRIBUTES)
        offer(self, "attribute", ((name, f"{name.capitalize()} {self.sheet.rating(name)}") for name in names))
        self.fields["attribute"].initial = names[0]
