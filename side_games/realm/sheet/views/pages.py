from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import READ, Request
from campaigns.web.pages import page
from side_games.guard import game_view
from side_games.realm.models import Realm
from side_games.realm.queries.atlas import Atlas
from side_games.realm.sheet.queries.pages import Board, Report, home_of


@game_view("realm", Role.WATCHER, READ)
def realm_page(request: Request, ref: str = "") -> HttpResponse:
    viewer = request.viewer
    atlas = Atlas(request.viewer.campaign)
    realm = find(viewer, Realm, ref) if ref else home_of(atlas, viewer)
    return page(request, "side_games/realm/sheet/page.html", board=Board(atlas, viewer, realm))


@game_view("realm", Role.WATCHER, READ)
def report(request: Request, turn: int, ref: str = "") -> HttpResponse:
    viewer = request.viewer
    atlas = Atlas(request.viewer.campaign)
    realm = find(viewer, Realm, ref) if ref else None
    if not 1 <= turn <= atlas.world.turn:
        raise Http404
    return page(request, "side_games/realm/sheet/report.html", report=Report(atlas, viewer, realm, turn))
