from django import forms

from campaigns.forms.base import MoveForm


class MomentForm(MoveForm):
    """Names the phase that was on the page, so that a late tap cannot land on the next one."""

    moment = forms.CharField(max_length=30, widget=forms.HiddenInput)


class ReadyForm(MomentForm):
    is_ready = forms.BooleanField(required=False, widget=forms.HiddenInput)
