from django import forms

from campaigns.access import visible
from campaigns.forms.base import MoveForm, Number, RowField, offer_rows
from campaigns.journal.queries import with_secrecy
from campaigns.models import JournalEntry
from campaigns.rules.text import fold_name
from campaigns.web.guard import Request
from factions.models import Faction
from factions.rules import ALLIED, WAR
from kingdoms.queries.kingdoms import kingdoms
from play.models import Affair, Prop
from play.people import queries


def _with_its_step(affair: Affair) -> str:
    return f"{affair.name} ({'prepared' if affair.step == 'prepared' else 'under way'})"


class ThreatForm(MoveForm):
    affair = RowField(
        label="In which affair?", help_text="She stays hidden there until you face or reveal her."
    )

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        affairs = queries.affairs_to_come(self.viewer)
        offer_rows(self, "affair", affairs, label=_with_its_step)
        if not affairs:
            self.fields["affair"].help_text = "No affair is prepared or under way. Prepare one first."


class ContactForm(MoveForm):
    kingdom = RowField(label="On whose board?")
    level = Number(WAR, ALLIED, label="Relations", initial=0)

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        offer_rows(self, "kingdom", kingdoms(self.viewer))


def _described(row: JournalEntry | Prop | Faction) -> str:
    if isinstance(row, Prop):
        return f"{row.name}: a threat in {row.affair.name}"
    if isinstance(row, Faction):
        return f"{row.name}: a contact"
    return f"{with_secrecy(row)}: a journal entry"


class JoinForm(MoveForm):
    other: forms.Field = RowField(label="She is also")

    def __init__(self, request: Request, person: JournalEntry) -> None:
        super().__init__(request)
        entries = (
            visible(self.viewer, JournalEntry).exclude(kind=JournalEntry.Kind.PLACE).exclude(pk=person.pk)
        )
        rows: list[JournalEntry | Prop | Faction] = [
            *queries.threats_without_a_person(self.viewer),
            *queries.contacts_without_a_person(self.viewer),
            *entries.defer("text", "links"),
        ]
        her_words = set(fold_name(person.name).split())
        # Those whose names share the most words with hers come first.
        rows.sort(key=lambda row: (-len(her_words & set(fold_name(row.name).split())), fold_name(row.name)))
        offer_rows(self, "other", rows, none="Choose…", label=_described)
