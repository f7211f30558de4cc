from django.http import HttpResponse

from campaigns.models import Role
from campaigns.web.guard import WRITE, Request
from campaigns.web.submit import submit
from side_games.guard import game_view
from side_games.realm.models import Realm
from side_games.realm.queries.ownership import RULERS
from side_games.realm.turn.forms import MomentForm, ReadyForm
from side_games.realm.turn.moves import phases, rewinding

# These forms have only hidden fields, so their page shows only when the move is refused.
REFUSED = "That did not work"


@game_view("realm", Role.PLAYER, WRITE)
def say_ready(request: Request, ref: str) -> HttpResponse:
    realm = RULERS.find(request.viewer, Realm, ref)
    return submit(request, ReadyForm(request), phases.say_ready, realm, title=REFUSED, button="Try again")


@game_view("realm", Role.GM, WRITE)
def close_phase(request: Request) -> HttpResponse:
    return submit(request, MomentForm(request), phases.close_phase, title=REFUSED, button="Try again")


@game_view("realm", Role.GM, WRITE)
def undo_turn(request: Request) -> HttpResponse:
    return submit(request, MomentForm(request), rewinding.undo, title=REFUSED, button="Try again")
