from django.forms import BoundField

from campaigns import limits
from campaigns.access import visible
from campaigns.forms.base import MoveForm, RowField, Text, offer_rows
from campaigns.models import JournalEntry
from campaigns.queries import members
from campaigns.web.guard import Request
from play.rolls.forms.scene import her_own
from princesses.models import Princess


class TalkForm(MoveForm):
    text = Text(limits.TALK, rows=1, required=True, label="Say or note")
    voice = RowField(label="Speak as", required=False)
    whisper_to = RowField(label="Heard by", required=False)

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.fields["text"].widget.attrs["placeholder"] = "Say or note…"
        offer_rows(self, "voice", her_own(self.viewer), none="As me", label=lambda each: f"As {each.name}")
        others = [each for each in members(self.viewer) if each != self.viewer]
        offer_rows(self, "whisper_to", others, none="To all", label=lambda each: f"Whisper to {each.name}")

    def choosers(self) -> list[BoundField]:
        """Those that offer a choice."""
        return [self[name] for name in ("voice", "whisper_to") if len(self.fields[name].widget.choices) > 1]


def _named_for_showing(row: JournalEntry | Princess) -> str:
    if isinstance(row, Princess):
        return f"The portrait of {row.name}"
    return f"{row.name} (secret)" if row.is_secret else row.name


class ShowForm(MoveForm):
    row = RowField(label="What to show", help_text="Entries come from the journal. A secret one is revealed.")

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        entries = visible(self.viewer, JournalEntry).defer("text", "links").reverse()
        painted = visible(self.viewer, Princess).exclude(portrait_stamp="")
        offer_rows(self, "row", [*entries, *painted], none="Choose…", label=_named_for_showing)
