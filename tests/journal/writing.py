import re

from campaigns.engine.edits import Edits
from campaigns.journal import moves
from campaigns.models import JournalEntry
from tests.table import Browser, play


def write(member, name, text="", secret=False):
    play(member, moves.write_entry, name, "lore", text, secret)
    return JournalEntry.objects.latest("pk")


def edit(member, entry, **values):
    return play(member, moves.edit_entry, entry, Edits(values))


def read(member, entry):
    """The HTML of the entry's text."""
    return re.search(
        '<div class="writing">(.*?)</div>', Browser(member).open("journal_entry", entry).text, re.S
    )[1]


def links(member, entry):
    return re.findall('href="([^"]*)"', read(member, entry))
