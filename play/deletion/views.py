from django.http import HttpResponse

from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import tap_view
from play.deletion import moves
from play.deletion.queries import DeletedPrincesses
from play.models import DeletedPrincess
from princesses.models import Princess


@campaign_view(Role.PLAYER, READ)
def deleted_princesses(request: Request) -> HttpResponse:
    return page(request, "play/deletion/deleted.html", deleted=DeletedPrincesses(request.viewer))


delete_princess = tap_view(Role.PLAYER, Princess, moves.delete_princess)
take_back_princess = tap_view(Role.PLAYER, DeletedPrincess, moves.take_back_princess)
