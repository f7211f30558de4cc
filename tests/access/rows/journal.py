from campaigns.gallery import moves as gallery
from campaigns.journal import moves
from campaigns.models import JournalEntry
from tests import pictures
from tests.access.table import GM, HOLDER, MEMBERS, PLAYERS, form, page, tap, the
from tests.access.world import thing
from tests.table import play


def _entry(writer, name, secret=False):
    play(writer, moves.write_entry, name, "lore", "[[Wren]] and [[nobody]]", secret)
    entry = JournalEntry.objects.latest("pk")
    play(writer, gallery.add_picture, entry, pictures.picture())
    return entry


@thing
def journal_entry(world):
    return _entry(world.holder, "The well")


@thing
def secret_journal_entry(world):
    return _entry(world.gm, "Secret: the well", secret=True)


@thing
def revision(world):
    return world.journal_entry.revisions.get()


@thing
def secret_revision(world):
    return world.secret_journal_entry.revisions.get()


@thing
def journal_picture(world):
    return world.journal_entry.pictures.get()


@thing
def secret_journal_picture(world):
    return world.secret_journal_entry.pictures.get()


def _rows(entry, revision, picture, readers, writers, removers, **options):
    return [
        page("journal_entry", entry, who=readers, **options),
        page("revisions", entry, who=readers, **options),
        page("revision", revision, who=readers, **options),
        page("journal_picture", picture, who=readers, **options),
        form("edit_journal_entry", entry, who=writers, **options),
        form("add_journal_picture", entry, who=writers, **options),
        tap("restore_revision", revision, who=writers, **options),
        tap("use_as_portrait", picture, who=writers, **options),
        tap("remove_journal_picture", picture, who=writers, **options),
        tap("remove_journal_entry", entry, who=removers, **options),
        tap("reveal_journal_entry", entry, who=GM),
        tap("hide_journal_entry", entry, who=GM),
    ]


ROWS = [
    page("search", who=MEMBERS),
    page("journal", who=MEMBERS, needs=(the.journal_entry, the.secret_journal_entry)),
    form("new_journal_entry", who=PLAYERS),
    form("import_notes", who=GM),
    form("preview_notes", who=GM),
    page("export_notes", who=MEMBERS),
    tap("reveal_journal_entries", who=GM),
    *_rows(the.journal_entry, the.revision, the.journal_picture, MEMBERS, PLAYERS, HOLDER),
    *_rows(
        the.secret_journal_entry, the.secret_revision, the.secret_journal_picture, GM, GM, GM, secret=True
    ),
]
