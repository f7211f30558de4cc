from campaigns.forms.base import EditForm, Either, MoveForm, Name, Number, Text
from campaigns.rules.clocks import FEWEST_SEGMENTS, MOST_SEGMENTS
from campaigns.web.guard import Request
from play.models import Prop


class PrepareForm(MoveForm):
    name = Name()
    notes = Text(label="Notes, for GMs only")


class AffairForm(EditForm, PrepareForm):
    """The same fields, for an affair that exists."""


class PropForm(MoveForm):
    name = Name()

    def __init__(self, request: Request, kind: str) -> None:
        super().__init__(request)
        if kind == Prop.Kind.THREAT:
            self.fields["tier"] = Number(0, 10, initial=1)
            self.fields["scale"] = Number(0, 5, help_text="Each point takes 1 from their Effect.")
        elif kind == Prop.Kind.REWARD:
            self.fields["treasure"] = Number(help_text="Once revealed, it is paid if the affair succeeds.")
        else:
            self.fields["segments"] = Number(FEWEST_SEGMENTS, MOST_SEGMENTS, required=True, initial=4)
            self.fields["is_hostile"] = Either("Hostile", "Friendly", label="Kind", initial=True)
