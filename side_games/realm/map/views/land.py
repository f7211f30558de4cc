from django.http import HttpResponse

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import READ, WRITE, Request
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap
from side_games.guard import game_view
from side_games.realm.map.forms.land import NewMapForm, PaintForm
from side_games.realm.map.moves import land
from side_games.realm.map.queries.panels import MapPanel
from side_games.realm.map.queries.sight import Sight
from side_games.realm.map.queries.survey import survey
from side_games.realm.models import Hex
from side_games.realm.queries.atlas import Atlas


@game_view("realm", Role.WATCHER, READ)
def whole_map(request: Request) -> HttpResponse:
    atlas = Atlas(request.viewer.campaign)
    realm = next((each for each in atlas.realms if each.ref == request.GET.get("realm")), None)
    return page(request, "side_games/realm/map/page.html", map=MapPanel(Sight(atlas, request.viewer), realm))


@game_view("realm", Role.WATCHER, READ)
def one_hex(request: Request, ref: str) -> HttpResponse:
    tile = find(request.viewer, Hex, ref)
    seen = survey(Sight(Atlas(request.viewer.campaign), request.viewer), tile)
    title = f"{tile}: {seen.terrain.name if seen.terrain else 'Unexplored'}"
    return page(request, "side_games/realm/map/hex.html", title=title, ref=ref, seen=seen)


@game_view("realm", Role.GM)
def new_map(request: Request) -> HttpResponse:
    form = NewMapForm(request)
    intro = "Allow about 20 hexes for each realm. Players see only the terrain that their realm has explored."
    return submit(request, form, form.move(), title="A new map", intro=intro, button="Draw it")


@game_view("realm", Role.GM)
def paint(request: Request) -> HttpResponse:
    atlas = Atlas(request.viewer.campaign)
    form = PaintForm(request, atlas)
    has_map = request.viewer.campaign.hex_set.exists()
    template = "side_games/realm/map/paint.html" if has_map else "side_games/realm/map/nothing_to_paint.html"
    return submit(request, form, form.move(), template=template, map=MapPanel(Sight(atlas, request.viewer)))


@game_view("realm", Role.PLAYER, WRITE)
def give_up_hex(request: Request, ref: str) -> HttpResponse:
    return tap(request, land.give_up_hex, find(request.viewer, Hex, ref))


@game_view("realm", Role.GM, WRITE)
def clear_monster(request: Request, ref: str) -> HttpResponse:
    return tap(request, land.clear_monster, find(request.viewer, Hex, ref))
