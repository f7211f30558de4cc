from django import forms

from campaigns import limits
from campaigns.forms.base import (
    Chips,
    Either,
    MoveForm,
    Name,
    Number,
    RowField,
    TickChips,
    offer,
    offer_rows,
)
from campaigns.forms.clocks import NewClockForm
from campaigns.web.guard import Request
from catalogue.queries import book_of
from kingdoms.models import Kingdom
from play.affairs import rules
from play.free_time.queries.budgets import misses_next_affair
from play.models import Affair
from play.rolls.forms import base
from play.rolls.forms.scene import Princesses, her_own, in_play
from play.rolls.rules.choices import EngagementChoices
from princesses.queries import active


class PartyForm(MoveForm):
    def __init__(self, request: Request, kingdom: Kingdom) -> None:
        super().__init__(request)
        usual = [each.ref for each in active(kingdom) if not misses_next_affair(each)]
        self.fields["party"] = Princesses(
            in_play(self.viewer), label="Who goes?", initial=usual, required=False
        )


class BeginAffairForm(PartyForm):
    name = Name(label="What is it about?", required=False)


class JoinForm(MoveForm):
    princess = RowField(label="Who joins?", help_text="Her Spark refills.")

    def __init__(self, request: Request, affair: Affair) -> None:
        super().__init__(request)
        there = {each.princess_id for each in affair.party.all()}
        offer_rows(self, "princess", (each for each in her_own(self.viewer) if each.pk not in there))


class TreasureForm(MoveForm):
    princess = RowField(label="Who carries it?")
    amount = Number(1, required=True, initial=1, label="Treasure")
    is_stowed = Either("Stowed, for 1 Spark each", "In her hands or a Storage", label="It is", initial=True)

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        offer_rows(self, "princess", her_own(self.viewer))


class EngagementForm(base.RollForm):
    choices_class = EngagementChoices
    folded = ("helpers", "meddlers", "extra_dice", "faces")
    fold_label = "Friends, rivals, real dice…"

    affair = forms.SlugField(max_length=12, widget=forms.HiddenInput)
    approach = forms.ChoiceField(widget=Chips, initial="approach/direct")
    detail = Name(limits.SENTENCE, required=False)
    questions = forms.MultipleChoiceField(
        label="Which of these are so?",
        choices=[
            (name, f"{label} ({'+' if dice > 0 else '−'}1d)")
            for name, (label, dice) in rules.QUESTIONS.items()
        ],
        required=False,
        widget=TickChips,
    )
    helpers = Number(0, 10, label="Friends who help")
    meddlers = Number(0, 10, label="Rivals who meddle")
    extra_dice = base.extra_dice_field()
    offers = base.Offers()

    def prepare(self) -> None:
        approaches = book_of(self.viewer.campaign).of("approach")
        offer(self, "approach", ((rule.key, rule.name) for rule in approaches))
        self.fields["detail"].help_text = " ".join(
            f"{rule.name}: {rule.details.detail}." for rule in approaches
        )

    def clean_affair(self) -> str:
        ref = str(self.cleaned_data["affair"])
        if not Affair.objects.filter(campaign=self.viewer.campaign, ref=ref, number__gt=0).exists():
            raise forms.ValidationError("That affair is not under way.")
        return ref


class AffairClockForm(NewClockForm):
    # An affair lists it by a shorter name than a clock may have.
    name = Name()
