from django.http import HttpResponse

from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import tap_view
from kingdoms.models import DeletedKingdom, Kingdom
from play.deletion import moves
from play.deletion.queries import DeletedKingdoms, DeletedPrincesses
from play.models import DeletedPrincess
from princesses.models import Princess


@campaign_view(Role.PLAYER, READ)
def deleted_princesses(request: Request) -> HttpResponse:
    return page(request, "play/deletion/deleted.html", deleted=DeletedPrincesses(request.viewer))


@campaign_view(Role.GM, READ)
def deleted_kingdoms(request: Request) -> HttpResponse:
    return page(request, "play/deletion/deleted_kingdoms.html", deleted=DeletedKingdoms(request.viewer))


delete_kingdom = tap_view(Role.GM, Kingdom, moves.delete_kingdom)
take_back_kingdom = tap_view(Role.GM, DeletedKingdom, moves.take_back_kingdom)
delete_princess = tap_view(Role.PLAYER, Princess, moves.delete_princess)
take_back_princess = tap_view(Role.PLAYER, DeletedPrincess, moves.take_back_princess)
