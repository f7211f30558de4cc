from django import forms

from campaigns.forms.base import Chips, EditForm, MoveForm, Name, Number, Styled
from campaigns.models import Role


class NewCampaignForm(Styled, forms.Form):
    name = Name(label="Campaign name")


class CampaignForm(EditForm):
    name = Name(label="Campaign name")
    game_session = Number(1, 9999, required=True, label="Game session number")


class InvitationForm(MoveForm):
    role = forms.ChoiceField(label="Joins as", choices=Role, initial=Role.PLAYER, widget=Chips)
    days = forms.TypedChoiceField(
        label="Works for",
        choices=[(1, "A day"), (7, "A week"), (30, "A month"), (0, "Until revoked")],
        coerce=int,
        initial=7,
        widget=Chips,
    )


class RoleForm(MoveForm):
    role = forms.ChoiceField(choices=Role, widget=Chips)


class MemberNameForm(EditForm):
    name = Name(label="Name at this table")
