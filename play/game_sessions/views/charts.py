from django.http import HttpResponse

from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from kingdoms.queries.kingdoms import choose_kingdom
from play.game_sessions.queries.charts import Charts


@campaign_view(Role.WATCHER, READ)
def charts(request: Request, ref: str = "") -> HttpResponse:
    kingdoms, shown = choose_kingdom(request.viewer, ref)
    drawn = Charts(request.viewer, shown)
    return page(
        request, "play/game_sessions/charts/page.html", kingdoms=kingdoms, kingdom=shown, charts=drawn
    )
