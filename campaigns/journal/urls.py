from django.urls import path

from campaigns.journal import moves, views
from campaigns.journal.vault import views as vault
from campaigns.models import JournalEntry, Revision, Role
from campaigns.web.submit import tap_view

urlpatterns = [
    path("journal/", views.journal, name="journal"),
    path("link/", views.follow_link, name="follow_link"),
    path("journal/new/", views.write_entry, name="new_journal_entry"),
    path("journal/reveal/", views.reveal_entries, name="reveal_journal_entries"),
    path("journal/import/", vault.upload_notes, name="import_notes"),
    path("journal/import/preview/", vault.preview_notes, name="preview_notes"),
    path("journal.zip", vault.export_notes, name="export_notes"),
    path("journal/<slug:ref>/", views.read_entry, name="journal_entry"),
    path("journal/<slug:ref>/edit/", views.edit_entry, name="edit_journal_entry"),
    path(
        "journal/<slug:ref>/reveal/",
        tap_view(Role.GM, JournalEntry, moves.reveal_entry),
        name="reveal_journal_entry",
    ),
    path(
        "journal/<slug:ref>/hide/",
        tap_view(Role.GM, JournalEntry, moves.hide_entry),
        name="hide_journal_entry",
    ),
    path(
        "journal/<slug:ref>/remove/",
        tap_view(Role.PLAYER, JournalEntry, moves.remove_entry),
        name="remove_journal_entry",
    ),
    path("journal/<slug:ref>/revisions/", views.revisions, name="revisions"),
    path("revisions/<slug:ref>/", views.read_revision, name="revision"),
    path(
        "revisions/<slug:ref>/restore/",
        tap_view(Role.PLAYER, Revision, moves.restore_revision),
        name="restore_revision",
    ),
]
