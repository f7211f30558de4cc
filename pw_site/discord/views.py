from django.http import HttpResponse
from django.views.decorators.debug import sensitive_post_parameters

from campaigns.models import Role
from campaigns.web.guard import WRITE, Request, campaign_view
from campaigns.web.submit import submit, tap
from pw_site.discord import moves
from pw_site.discord.forms import DiscordForm
from pw_site.discord.models import Webhook


@sensitive_post_parameters("address")
@campaign_view(Role.GM)
def discord(request: Request) -> HttpResponse:
    hook = Webhook.objects.filter(campaign=request.viewer.campaign).defer("token").first()
    make = moves.connect_discord if request.POST.get("address", "").strip() else moves.choose_posts
    return submit(request, DiscordForm(request, hook), make, template="discord/discord.html", hook=hook)


@campaign_view(Role.GM, WRITE)
def disconnect(request: Request) -> HttpResponse:
    return tap(request, moves.disconnect_discord)
