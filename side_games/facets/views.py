from django.http import HttpResponse

from campaigns.access import find
from campaigns.engine.kinds import AnyMove
from campaigns.models import CampaignRow, Role
from campaigns.web.guard import READ, Request
from campaigns.web.pages import page
from campaigns.web.submit import submit
from catalogue.queries import book_of
from side_games.facets.forms import rolls, scenes, sheets
from side_games.facets.models import Combatant, Conflict, Exposure
from side_games.facets.moves import combatants, conflicts, dangers, health
from side_games.facets.moves.common import OWNERSHIP
from side_games.facets.queries.board import Board
from side_games.guard import game_view


@game_view("facets", Role.WATCHER, READ)
def board(request: Request) -> HttpResponse:
    return page(request, "side_games/facets/board.html", board=Board(request.viewer))


@game_view("facets", Role.PLAYER)
def join(request: Request) -> HttpResponse:
    form = sheets.JoinForm(request)
    intro = "" if form.waiting else "Every princess that you play already takes part."
    return submit(
        request,
        form,
        combatants.add_combatant,
        title="Bring in a princess",
        button="Take the field",
        intro=intro,
    )


@game_view("facets", Role.GM)
def new_combatant(request: Request) -> HttpResponse:
    return submit(
        request,
        sheets.OpponentForm(request),
        combatants.add_combatant,
        title="An opponent or a guest",
        button="Add",
    )


@game_view("facets", Role.PLAYER)
def edit_combatant(request: Request, ref: str) -> HttpResponse:
    who = OWNERSHIP.find(request.viewer, Combatant, ref)
    return submit(request, sheets.SheetForm(request, who), combatants.edit_combatant, who, title=str(who))


@game_view("facets", Role.PLAYER)
def new_facet(request: Request, ref: str) -> HttpResponse:
    who = OWNERSHIP.find(request.viewer, Combatant, ref)
    return submit(
        request,
        sheets.FacetForm(request),
        combatants.add_facet,
        who,
        title=f"A facet for {who}",
        button="Add",
    )


@game_view("facets", Role.PLAYER)
def recover(request: Request, ref: str) -> HttpResponse:
    who = OWNERSHIP.find(request.viewer, Combatant, ref)
    intro = (
        "A scratch takes a week, a health step 4 and a condition 12. On the move, each takes twice as long."
    )
    return submit(
        request,
        sheets.RecoveryForm(request),
        health.recover,
        who,
        title=f"{who} recovers",
        button="Recover",
        intro=intro,
    )


@game_view("facets", Role.GM)
def expose(request: Request, ref: str) -> HttpResponse:
    who = find(request.viewer, Combatant, ref)
    return submit(
        request, scenes.ExposeForm(request), dangers.expose, who, title=f"A danger for {who}", button="Add"
    )


@game_view("facets", Role.PLAYER)
def engage(request: Request) -> HttpResponse:
    return submit(
        request, scenes.EngageForm(request), conflicts.engage, title="Who faces whom?", button="Square off"
    )


@game_view("facets", Role.PLAYER)
def edit_conflict(request: Request, ref: str) -> HttpResponse:
    conflict = OWNERSHIP.find(request.viewer, Conflict, ref)
    return submit(
        request,
        scenes.ConflictForm(request, conflict),
        conflicts.edit_conflict,
        conflict,
        title=str(conflict),
    )


@game_view("facets", Role.PLAYER)
def settle(request: Request, ref: str) -> HttpResponse:
    conflict = OWNERSHIP.find(request.viewer, Conflict, ref)
    form = scenes.SettleForm(request, conflict)
    return submit(
        request,
        form,
        conflicts.settle,
        conflict,
        title=str(conflict),
        intro=conflict.last_exchange,
        button="Mark it",
    )


def _preview_or_roll(
    request: Request, form_class: type[rolls.RollForm], make: AnyMove, row: CampaignRow, **context: str
) -> HttpResponse:
    if request.method == "GET" and "preview" in request.GET:
        return page(
            request, "side_games/facets/_forecast.html", form=form_class(request, row, data=request.GET)
        )
    return submit(
        request,
        form_class(request, row),
        make,
        row,
        template="side_games/facets/roll.html",
        button="Roll",
        **context,
    )


@game_view("facets", Role.PLAYER)
def exchange(request: Request, ref: str) -> HttpResponse:
    conflict = OWNERSHIP.find(request.viewer, Conflict, ref)
    return _preview_or_roll(
        request, rolls.ExchangeForm, conflicts.roll_exchange, conflict, title=str(conflict)
    )


@game_view("facets", Role.PLAYER)
def face_danger(request: Request, ref: str) -> HttpResponse:
    exposure = OWNERSHIP.find(request.viewer, Exposure, ref)
    rule = book_of(request.viewer.campaign)[exposure.rule]
    title = f"{exposure.combatant} faces {rule.name}"
    return _preview_or_roll(
        request, rolls.DangerForm, dangers.face_danger, exposure, title=title, intro=rule.summary
    )


@game_view("facets", Role.PLAYER)
def face_death(request: Request, ref: str) -> HttpResponse:
    who = OWNERSHIP.find(request.viewer, Combatant, ref)
    intro = "First ask her friends what they do. She picks one answer, and you play that moment."
    return _preview_or_roll(
        request, rolls.DeathForm, health.face_death, who, title=f"{who} faces Death", intro=intro
    )
