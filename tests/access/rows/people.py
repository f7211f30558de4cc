from campaigns.journal.moves import write_entry
from campaigns.models import JournalEntry, Tie
from campaigns.search_items import key_of
from campaigns.world.ties.moves import add_tie
from tests.access.table import GM, MEMBERS, PLAYERS, form, page, tap, the
from tests.access.world import thing
from tests.table import play


def _entry(world, name, kind, **facts):
    play(world.gm, write_entry, name, kind, **facts)
    return JournalEntry.objects.latest("pk")


def _tie(world, person, **options):
    play(world.gm, add_tie, key_of(world.princess), "fears", key_of(person), **options)
    return Tie.objects.latest("pk")


@thing
def place(world):
    return _entry(world, "The mill", "place")


@thing
def person(world):
    return _entry(world, "The miller", "person", within=world.place.ref)


@thing
def secret_person(world):
    return _entry(world, "Secret: the thief", "person", within=world.place.ref, secret=True)


@thing
def tie(world):
    return _tie(world, world.person)


@thing
def secret_tie(world):
    return _tie(world, world.person, secret=True)


@thing
def tie_to_a_secret(world):
    return _tie(world, world.secret_person)


ROWS = [
    page("journal_entry", the.person, who=MEMBERS, needs=(the.secret_tie, the.tie_to_a_secret)),
    page("journal_entry", the.place, who=MEMBERS, needs=(the.person, the.secret_person)),
    page("ties", who=MEMBERS, needs=(the.secret_tie, the.tie_to_a_secret)),
    form("add_tie", who=PLAYERS),
    form("edit_tie", the.tie, who=PLAYERS),
    form("edit_tie", the.secret_tie, who=GM, secret=True),
    form("edit_tie", the.tie_to_a_secret, who=GM, secret=True),
    tap("remove_tie", the.tie, who=PLAYERS),
    tap("remove_tie", the.tie_to_a_secret, who=GM, secret=True),
    tap("reveal_tie", the.secret_tie, who=GM),
    tap("hide_tie", the.tie, who=GM),
    form("make_threat", the.person, who=GM),
    form("make_contact", the.person, who=GM),
    form("join_person", the.person, who=GM),
]
