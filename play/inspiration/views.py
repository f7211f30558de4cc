from django.http import HttpResponse

from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page


@campaign_view(Role.GM, READ)
def inspire(request: Request) -> HttpResponse:
    return page(request, "play/inspiration/drawer.html", title="Inspire me")
