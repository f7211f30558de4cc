from django import forms

from campaigns.forms.base import Chips, EditForm, MoveForm, Name, Number, StyledForm
from campaigns.models import Role


class NewCampaignForm(StyledForm, forms.Form):
    name = Name(label="Campaign name")


class CampaignForm(EditForm):
    name = Name(label="Campaign name")
    game_session = Number(1, 9999, required=True, label="Game session number")
    real_dice = forms.BooleanField(label="Players may type in real dice", required=False)
    push_buys_dice = forms.BooleanField(label="House rule: a Push may also buy +1d", required=False)
    wild_dice_wait = forms.BooleanField(
        label="House rule: wild dice count in Chaos Grows, and add no Chaos at once", required=False
    )
    scars_reward = forms.BooleanField(
        label="House rule: a heart scar gives 1 Standing and 1 Kingdom XP", required=False
    )
    lasting_harm = forms.BooleanField(label="House rule: only Recover and magic heal Harm", required=False)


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
