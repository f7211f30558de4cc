from django import forms

from campaigns.forms.base import StyledForm
from campaigns.forms.time_zones import ZoneField


class MailForm(StyledForm, forms.Form):
    zone = ZoneField(label="Give times in")
