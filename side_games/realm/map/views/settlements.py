from django.http import HttpResponse

from campaigns.access import find
from campaigns.models import Member, Role
from campaigns.web.guard import WRITE, Request
from campaigns.web.submit import submit, tap
from side_games.guard import game_view
from side_games.ownership import Ownership
from side_games.realm.map.forms import settlements as forms
from side_games.realm.map.moves import rebellion, settlements, specialisations
from side_games.realm.map.queries import towns
from side_games.realm.models import Hex, Settlement, Specialisation
from side_games.realm.queries.atlas import Atlas
from side_games.realm.queries.ownership import runs


def _rules_settlement(member: Member, settlement: Settlement) -> bool:
    owner = settlement.hex.owner
    return member.is_gm or (owner is not None and runs(member, owner))


SETTLEMENT_RULERS = Ownership("Only those who rule {row.name} can do that.", may_act=_rules_settlement)


@game_view("realm", Role.GM)
def place(request: Request, ref: str) -> HttpResponse:
    tile = find(request.viewer, Hex, ref)
    return submit(
        request,
        forms.PlaceForm(request),
        settlements.place_settlement,
        tile,
        title=f"A settlement at {tile}",
        intro="It appears at once, and costs nothing. A realm pays for its own with a Settlement order.",
        button="Place it",
    )


@game_view("realm", Role.PLAYER)
def edit(request: Request, ref: str) -> HttpResponse:
    settlement = SETTLEMENT_RULERS.find(request.viewer, Settlement, ref)
    return submit(
        request,
        forms.SettlementForm(request, settlement),
        settlements.edit_settlement,
        settlement,
        template="side_games/realm/map/edit_settlement.html",
        title=settlement.name,
        settlement=settlement,
    )


@game_view("realm", Role.GM, WRITE)
def remove(request: Request, ref: str) -> HttpResponse:
    return tap(request, settlements.remove_settlement, find(request.viewer, Settlement, ref))


@game_view("realm", Role.GM, WRITE)
def rule_on_rebellion(request: Request, ref: str) -> HttpResponse:
    settlement = find(request.viewer, Settlement, ref)
    form = forms.RebellionForm(request)
    return submit(request, form, rebellion.rule_on_rebellion, settlement, title=settlement.name)


@game_view("realm", Role.GM)
def secede(request: Request, ref: str) -> HttpResponse:
    settlement = find(request.viewer, Settlement, ref)
    return submit(
        request,
        forms.SecedeForm(request),
        rebellion.secede,
        settlement,
        title=f"{settlement.name} breaks away",
        intro="Its mayor rules a new realm, which you run, with the hexes that the settlement covers.",
        button="Found the realm",
    )


@game_view("realm", Role.PLAYER)
def specialise(request: Request, ref: str) -> HttpResponse:
    atlas = Atlas(request.viewer.campaign)
    heart = towns.heart_of(atlas, SETTLEMENT_RULERS.find(request.viewer, Settlement, ref))
    return submit(
        request,
        forms.SpecialiseForm(request, towns.vacancies(atlas, heart)),
        specialisations.specialise,
        heart,
        title=f"What is {heart.name} known for?",
        intro="Choosing is free, but changing it later takes a Settlement order.",
        button="Specialise",
    )


@game_view("realm", Role.PLAYER, WRITE)
def drop_specialisation(request: Request, ref: str) -> HttpResponse:
    return tap(request, specialisations.drop_specialisation, find(request.viewer, Specialisation, ref))
