from collections.abc import Callable
from typing import Any

from django.http import HttpResponse

from campaigns.access import find
from campaigns.engine.kinds import AnyMove
from campaigns.forms.base import MoveForm
from campaigns.models import CampaignRow, Role
from campaigns.web.guard import WRITE, Request, View
from campaigns.web.pages import page
from campaigns.web.paths import path_of
from campaigns.web.submit import submit, tap
from side_games.guard import game_view
from side_games.realm.models import Leader, Realm
from side_games.realm.queries.ownership import RULERS
from side_games.realm.sheet.forms.realms import FoundRealmForm
from side_games.realm.sheet.forms.ruling import RealmCheckForm
from side_games.realm.sheet.moves.founding import found_realm
from side_games.realm.sheet.moves.ruling import roll_realm_check


def _find_own(request: Request, model: type[CampaignRow], ref: str) -> CampaignRow:
    """A form shows a realm's numbers, so even opening one is for those who run it.

    Players reach only realms and leaders. The views of every other row are for GMs.
    """
    row = find(request.viewer, model, ref)
    if isinstance(row, Realm):
        RULERS.require(request.viewer, row)
    elif isinstance(row, Leader):
        RULERS.require(request.viewer, row.realm)
    return row


def dialog(
    role: Role,
    model: type[CampaignRow],
    form: Callable[[Request, Any], MoveForm],
    make: AnyMove,
    title: str,
    removal: str = "",
    **context: str,
) -> View:
    """A form about the row that its URL names. `removal` names the URL of a Remove button beneath it."""

    def view(request: Request, ref: str) -> HttpResponse:
        row = _find_own(request, model, ref)
        return submit(
            request,
            form(request, row),
            make,
            row,
            template="side_games/realm/sheet/form.html",
            title=title.format(row),
            removal=path_of(removal, request.viewer.campaign.slug, ref) if removal else "",
            **context,
        )

    return game_view("realm", role)(view)


def button(role: Role, model: type[CampaignRow], make: AnyMove) -> View:
    """A move on the row that its URL names, made with one tap."""

    def view(request: Request, ref: str) -> HttpResponse:
        return tap(request, make, _find_own(request, model, ref))

    return game_view("realm", role, WRITE)(view)


@game_view("realm", Role.GM)
def found(request: Request) -> HttpResponse:
    return submit(request, FoundRealmForm(request), found_realm, title="Found a realm", button="Found it")


@game_view("realm", Role.PLAYER)
def check(request: Request, ref: str) -> HttpResponse:
    realm = RULERS.find(request.viewer, Realm, ref)
    if request.method == "GET" and "preview" in request.GET:
        form = RealmCheckForm(request, realm, data=request.GET)
        return page(request, "side_games/realm/sheet/_forecast.html", form=form)
    return submit(
        request,
        RealmCheckForm(request, realm, initial=request.GET.dict()),
        roll_realm_check,
        realm,
        template="side_games/realm/sheet/check.html",
        title=f"A check for {realm.name}",
        button="Roll",
    )
