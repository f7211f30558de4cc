from campaigns.forms.base import EditForm, Either, MoveForm, Name, Number, RowField, Text
from campaigns.journal.queries import people_by_name, with_secrecy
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
            self._offer_people()
            self.fields["tier"] = Number(0, 10, initial=1)
            self.fields["scale"] = Number(0, 5, help_text="Each point takes 1 from their Effect.")
        elif kind == Prop.Kind.REWARD:
            self.fields["treasure"] = Number(help_text="Once revealed, it is paid if the affair succeeds.")
        else:
            self.fields["segments"] = Number(FEWEST_SEGMENTS, MOST_SEGMENTS, required=True, initial=4)
            self.fields["is_hostile"] = Either("Hostile", "Friendly", label="Kind", initial=True)

    def _offer_people(self) -> None:
        people = people_by_name(self.viewer)
        if people:
            person = RowField(
                label="Who", required=False, help_text="A person brings her own Tier and scale."
            )
            person.offer(people, none="Someone or something new", label=with_secrecy)
            self.fields = {"person": person, "name": Name(required=not self.data.get("person"))}
            self.use_required_attribute = False
