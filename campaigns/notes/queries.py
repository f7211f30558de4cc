"""GM-only parts, as one viewer may read them. To anyone but a GM there are none."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.access import visible
from campaigns.models import CampaignRow, GmPart, Member
from campaigns.notes.rendering import render_notes, topics_for
from campaigns.notes.rules import marked_paragraphs
from campaigns.notes.subjects import name_of_kind
from campaigns.search_items import key_of


def gm_part(viewer: Member, row: CampaignRow) -> GmPart:
    """An unsaved, empty one if there is none for this viewer to see."""
    return visible(viewer, GmPart).filter(key=key_of(row)).first() or GmPart()


def gm_text(viewer: Member, row: CampaignRow) -> str:
    return gm_part(viewer, row).text


def gm_texts(viewer: Member) -> dict[str, str]:
    """Every part's text in one query, under the key of the row that it is about."""
    return dict(visible(viewer, GmPart).exclude(text="").values_list("key", "text"))


@dataclass(frozen=True)
class GmPartPanel:
    """What `campaigns/notes/_gm_part.html` draws."""

    viewer: Member
    row: CampaignRow

    @cached_property
    def _text(self) -> str:
        return gm_text(self.viewer, self.row)

    @property
    def kind(self) -> str:
        return name_of_kind(self.row)

    @property
    def topics(self) -> str:
        if not self.viewer.is_gm:
            return ""
        return f"{GmPart.topic} {topics_for(self._text)}"

    @cached_property
    def paragraphs(self) -> list[tuple[str, str]]:
        """The mark and the HTML of each."""
        marked = marked_paragraphs(self._text)
        return [(mark, render_notes(self.viewer, text, is_secret=True)) for mark, text in marked.items()]
