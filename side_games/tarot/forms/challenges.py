from django import forms

from campaigns.forms.base import Either, MoveForm, Name, Number, RowField, offer_rows
from campaigns.web.guard import Request
from side_games.queries import may_use_real_dice
from side_games.tarot.forms.fields import RealCard, Suit
from side_games.tarot.models import Challenge, Participant
from side_games.tarot.queries import party
from side_games.tarot.rules.challenges import CALLED_OFF, SIDES
from side_games.tarot.rules.skills import HARDEST


class _DrawForm(MoveForm):
    def __init__(self, request: Request) -> None:
        super().__init__(request)
        if not may_use_real_dice(self.viewer):
            self.fields["card"].widget = forms.HiddenInput()


class SoloForm(_DrawForm):
    suit = Suit()
    difficulty = Number(0, HARDEST, required=True, initial=3, help_text=f"0 to {HARDEST}.")
    aim = Name(label="What is at stake", required=False)
    is_dangerous = forms.BooleanField(label="Dangerous: failing crosses off a star", required=False)
    card = RealCard()


class ContestDrawForm(_DrawForm):
    suit = Suit(required=False, help_text="It is chosen with the first card, and kept.")
    card = RealCard()


class ContestForm(MoveForm):
    rival = RowField()
    aim = Name(label="What is at stake", required=False)
    is_dangerous = forms.BooleanField(label="A fight: the loser crosses off a star", required=False)

    def __init__(self, request: Request, challenger: Participant) -> None:
        super().__init__(request)
        offer_rows(self, "rival", (each for each in party.present(self.viewer) if each != challenger))


class AnswerForm(MoveForm):
    answer = Either("Yes", "No")


class RulingForm(MoveForm):
    def __init__(self, request: Request, challenge: Challenge) -> None:
        super().__init__(request)
        labels = ["Success", "Failure"]
        if challenge.second:
            labels = [f"{each} wins" for each in challenge.sides.values()]
        choices = [*zip(SIDES, labels, strict=True), (CALLED_OFF, "Nobody wins")]
        self.fields["ruling"] = forms.ChoiceField(choices=choices)
