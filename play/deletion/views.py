from django.http import HttpResponse

from campaigns import limits
from campaigns.access import visible
from campaigns.deletion import cutoff
from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import tap_view
from play.deletion import moves as deletion
from play.models import DeletedPrincess
from princesses.models import Princess


@campaign_view(Role.PLAYER, READ)
def deleted_princesses(request: Request) -> HttpResponse:
    kept = visible(request.viewer, DeletedPrincess).filter(deleted_at__gt=cutoff()).defer("stowed")
    hers = [each for each in kept.reverse() if each.is_open_to(request.viewer)]
    return page(request, "play/deletion/deleted.html", deleted=hers, days=limits.DAYS_TO_TAKE_BACK)


delete_princess = tap_view(Role.PLAYER, Princess, deletion.delete_princess)
take_back_princess = tap_view(Role.PLAYER, DeletedPrincess, deletion.take_back_princess)
