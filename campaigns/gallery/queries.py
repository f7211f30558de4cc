from campaigns.access import visible
from campaigns.models import JournalEntry, Member, Picture


def pictures_of(viewer: Member, entry: JournalEntry) -> list[Picture]:
    return list(visible(viewer, Picture).filter(entry=entry).defer("data"))
