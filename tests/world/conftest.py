import pytest

from campaigns.models import JournalEntry
from tests.play.evening import Seat, words


class Writer(Seat):
    def write(self, name, kind="person", **fields):
        self.do("new_journal_entry", name=name, kind=kind, **fields)
        return JournalEntry.objects.latest("pk")

    def as_edited(self, entry, **fields):
        return self.form("edit_journal_entry", entry) | fields

    def edit(self, entry, **fields):
        return self.do("edit_journal_entry", entry, **self.as_edited(entry, **fields))

    def reads(self, name, *args, **query):
        return words(self.open(name, *args, **query))


@pytest.fixture
def host(gm, kingdom):
    return Writer(gm, kingdom)


@pytest.fixture
def guest(player, kingdom):
    return Writer(player, kingdom)
