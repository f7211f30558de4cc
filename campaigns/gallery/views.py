from django.http import HttpResponse

from campaigns.access import find
from campaigns.gallery import forms, moves
from campaigns.models import JournalEntry, Picture, Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pictures import picture_response
from campaigns.web.submit import submit


@campaign_view(Role.WATCHER, READ)
def picture(request: Request, ref: str) -> HttpResponse:
    return picture_response(request, find(request.viewer, Picture, ref).data)


@campaign_view(Role.PLAYER)
def add_picture(request: Request, ref: str) -> HttpResponse:
    entry = find(request.viewer, JournalEntry, ref)
    return submit(
        request,
        forms.PictureForm(request),
        moves.add_picture,
        entry,
        template="campaigns/gallery/add_picture.html",
        title="Add a picture",
    )
