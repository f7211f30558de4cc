from django.http import HttpResponse

from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from kingdoms.queries.kingdoms import choose_kingdom
from play.game_sessions.queries.charts import Charts


@campaign_view(Role.WATCHER, READ)
def charts(request: Request, ref: str = "") -> HttpResponse:
    kingdoms, kingdom = choose_kingdom(request.viewer, ref)
    return page(
        request,
        "play/game_sessions/charts/page.html",
        kingdoms=kingdoms,
        kingdom=kingdom,
        charts=Charts(request.viewer, kingdom),
    )
