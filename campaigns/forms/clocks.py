from typing import Any

from django import forms

from campaigns import limits
from campaigns.engine.edits import Edits
from campaigns.forms.base import Chips, DeltaForm, EditForm, MoveForm, Name, Number, refuse_comments
from campaigns.models import Clock
from campaigns.rules.clocks import FEWEST_SEGMENTS, MOST_SEGMENTS
from campaigns.web.guard import Request


def when_full_field() -> forms.Field:
    return Name(
        limits.SENTENCE,
        label="What happens when it fills",
        required=False,
        widget=forms.Textarea({"rows": 2}),
        validators=[refuse_comments],
        help_text="Players read this only if they see all of the clock.",
    )


class _ClockFields(MoveForm):
    name = Name(3 * limits.NAME)
    segments = Number(FEWEST_SEGMENTS, MOST_SEGMENTS, required=True, initial=4)
    kind = forms.ChoiceField(
        choices=Clock.Kind,
        initial=Clock.Kind.FRIENDLY,
        widget=Chips,
        help_text="Good rolls fill a friendly clock, bad rolls a hostile one. A project is for Free Time.",
    )
    visibility = forms.ChoiceField(
        label="Players see",
        choices=[("public", "All of it"), ("name-only", "Its name only"), ("secret", "Nothing")],
        initial="public",
        widget=Chips,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.viewer.is_gm:
            del self.fields["kind"]
            del self.fields["visibility"]


class NewClockForm(_ClockFields):
    pass


class ClockForm(EditForm, _ClockFields):
    def __init__(self, request: Request, clock: Clock) -> None:
        more = {}
        has_outcome = clock.kind == Clock.Kind.BIG_PICTURE or clock.when_full
        # A post that leaves the field out does not mean to empty it.
        is_left_out = request.method == "POST" and "when_full" not in request.POST
        if has_outcome and request.viewer.is_gm and not is_left_out:
            more["when_full"] = when_full_field()
        super().__init__(request, clock, more)
        self.order_fields(["name", "when_full"])

    def arguments(self) -> dict[str, Any]:
        edits: Edits = super().arguments()["edits"]
        # Visibility is not a column, so the move takes it apart from the edits.
        visibility = edits.values.pop("visibility", "")
        return {"visibility": visibility, "edits": edits}


class TickForm(DeltaForm):
    seen = Number(0, MOST_SEGMENTS, blank=None, widget=forms.HiddenInput)
