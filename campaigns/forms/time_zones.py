from typing import Any

from django import forms

from campaigns.time_zones import zone_choices


class ZoneField(forms.ChoiceField):
    """Where it is required and still empty, `time-zone.js` chooses the device's zone."""

    widget = forms.Select({"data-zone": True})
    default_error_messages = {
        "required": "Choose your time zone.",
        "invalid_choice": "Choose a time zone from the list.",
    }

    def __init__(self, none: str = "Choose one", **kwargs: Any) -> None:
        super().__init__(choices=lambda: [("", none), *zone_choices()], **kwargs)
