from collections.abc import Callable
from typing import Any

from django.core.exceptions import PermissionDenied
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
from side_games.realm.moves.turn import say_ready
from side_games.realm.queries.atlas import Atlas
from side_games.realm.sheet.forms.realms import FoundRealmForm
from side_games.realm.sheet.forms.ruling import RealmCheckForm
from side_games.realm.sheet.forms.turn import MomentForm, ReadyForm
from side_games.realm.sheet.moves.founding import found_realm
from side_games.realm.sheet.moves.ruling import roll_realm_check


def _hers(request: Request, model: type[CampaignRow], ref: str) -> Any:
    """A form shows a realm's numbers, so even opening one is for those who run it."""
    row = find(request.viewer, model, ref)
    realm = row.realm if isinstance(row, Leader) else row
    if isinstance(realm, Realm) and not Atlas(request.viewer.campaign).runs(request.viewer, realm):
        raise PermissionDenied(f"Only those who run {realm.name} can do that.")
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
        row = _hers(request, model, ref)
        return submit(
            request,
            form(request, row),
            make,
            row,
            template="side_games/realm/sheet/form.html",
            title=title.format(row),
            removal=removal and path_of(removal, request.viewer.campaign.slug, ref),
            **context,
        )

    return game_view("realm", role)(view)


def button(role: Role, model: type[CampaignRow], make: AnyMove) -> View:
    return game_view("realm", role, WRITE)(
        lambda request, ref: tap(request, make, _hers(request, model, ref))
    )


def turn_button(make: AnyMove) -> View:
    return game_view("realm", Role.GM, WRITE)(
        lambda request: submit(
            request, MomentForm(request), make, title="That did not work", button="Try again"
        )
    )


@game_view("realm", Role.PLAYER, WRITE)
def ready(request: Request, ref: str) -> HttpResponse:
    realm = _hers(request, Realm, ref)
    return submit(
        request, ReadyForm(request), say_ready, realm, title="That did not work", button="Try again"
    )


@game_view("realm", Role.GM)
def found(request: Request) -> HttpResponse:
    return submit(request, FoundRealmForm(request), found_realm, title="Found a realm", button="Found it")


@game_view("realm", Role.PLAYER)
def check(request: Request, ref: str) -> HttpResponse:
    realm = _hers(request, Realm, ref)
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
