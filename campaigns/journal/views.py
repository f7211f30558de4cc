from django.http import HttpResponse, HttpResponseRedirect

from campaigns import limits
from campaigns.access import find
from campaigns.journal import forms, moves, queries, revealing
from campaigns.journal.contents import ContentsPage
from campaigns.journal.links import LinkDirectory
from campaigns.models import JournalEntry, Revision, Role
from campaigns.rules.text import fold_name
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit

_WRITING = "campaigns/journal/write.html"


@campaign_view(Role.WATCHER, READ)
def journal(request: Request) -> HttpResponse:
    folder = request.GET.get("folder", "")[: limits.FOLDER] if request.viewer.is_gm else ""
    contents = ContentsPage(request.viewer, request.GET.get("tag", "")[: limits.TAG], folder)
    return page(request, "campaigns/journal/contents.html", contents=contents)


@campaign_view(Role.WATCHER, READ)
def read_entry(request: Request, ref: str) -> HttpResponse:
    entry = find(request.viewer, JournalEntry, ref)
    shown = queries.EntryPage(request.viewer, entry)
    return page(request, "campaigns/journal/entry.html", entry=entry, shown=shown)


@campaign_view(Role.PLAYER)
def write_entry(request: Request) -> HttpResponse:
    return submit(
        request, forms.NewEntryForm(request), moves.write_entry, template=_WRITING, title="New entry"
    )


@campaign_view(Role.PLAYER)
def edit_entry(request: Request, ref: str) -> HttpResponse:
    entry = find(request.viewer, JournalEntry, ref)
    form = forms.EntryForm(request, entry)
    return submit(request, form, moves.edit_entry, entry, template=_WRITING, title=f"Edit {entry.name}")


@campaign_view(Role.GM, WRITE)
def reveal_entries(request: Request) -> HttpResponse:
    return submit(
        request,
        forms.RevealForm(request),
        revealing.reveal_entries,
        title="Nothing was revealed",
        button="Try again",
    )


@campaign_view(Role.WATCHER, READ)
def revisions(request: Request, ref: str) -> HttpResponse:
    entry = find(request.viewer, JournalEntry, ref)
    rows = queries.revisions_of(request.viewer, entry).defer("text")
    return page(request, "campaigns/journal/revisions.html", entry=entry, revisions=rows)


@campaign_view(Role.WATCHER, READ)
def read_revision(request: Request, ref: str) -> HttpResponse:
    revision = find(request.viewer, Revision, ref)
    entry = find(request.viewer, JournalEntry, revision.entry.ref)
    shown = queries.RevisionPage(request.viewer, entry, revision)
    return page(request, "campaigns/journal/revision.html", entry=entry, revision=revision, shown=shown)


@campaign_view(Role.WATCHER, READ)
def follow_link(request: Request) -> HttpResponse:
    """The log is drawn once for all its readers, so a link in it is followed only when it is tapped."""
    name = request.GET.get("name", "")[: limits.SENTENCE]
    item = LinkDirectory(request.viewer).follow(fold_name(name), request.GET.get("to", ""))
    if item:
        return HttpResponseRedirect(item.url())
    return page(request, "campaigns/journal/no_such_link.html", title="Nothing to read", name=name)
