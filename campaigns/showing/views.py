from functools import partial

from django.http import HttpResponse

from campaigns.journal.links import linked_topics
from campaigns.models import JournalEntry, Picture, Role
from campaigns.showing import moves
from campaigns.showing.queries import showing
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import tap, tap_view

show_entry = tap_view(Role.GM, JournalEntry, moves.show_entry)
show_picture = tap_view(Role.GM, Picture, moves.show_picture)


@campaign_view(Role.GM, WRITE)
def take_down(request: Request) -> HttpResponse:
    return tap(request, moves.take_down)


@campaign_view(Role.WATCHER, READ)
def on_show(request: Request) -> HttpResponse:
    return page(
        request,
        "campaigns/showing/on_show.html",
        title="On show",
        showing=partial(showing, request.viewer),
        topics=linked_topics,
    )
