from django.http import HttpResponse

from campaigns.access import find
from campaigns.forms.base import DeltaForm
from campaigns.models import Role
from campaigns.web.guard import WRITE, Request
from campaigns.web.submit import submit
from side_games.guard import game_button, game_view
from side_games.tarot.forms import story as forms
from side_games.tarot.models import Deathblow, Excursion, Participant, Petition
from side_games.tarot.moves import deathblows, downtime, excursions
from side_games.tarot.moves.checks import OWNERSHIP


@game_view("tarot", Role.PLAYER)
def aim_deathblow(request: Request, ref: str) -> HttpResponse:
    target = find(request.viewer, Participant, ref)
    return submit(
        request,
        forms.DeathblowForm(request, target),
        deathblows.aim_deathblow,
        target,
        title=f"A deathblow at {target}",
        button="Aim it",
    )


@game_view("tarot", Role.PLAYER)
def speak_last_words(request: Request, ref: str) -> HttpResponse:
    blow = find(request.viewer, Deathblow, ref)
    who = OWNERSHIP.require(request.viewer, blow.target)
    form = forms.LastWordsForm(request, initial={"words": blow.words, "shift": blow.shift})
    return submit(request, form, deathblows.speak_last_words, blow, title=f"{who} speaks", button="Say it")


@game_view("tarot", Role.PLAYER)
def join_shift(request: Request, ref: str) -> HttpResponse:
    blow = find(request.viewer, Deathblow, ref)
    return submit(
        request,
        forms.ShiftForm(request, blow),
        deathblows.join_shift,
        blow,
        title="Join the shift",
        intro=blow.shift,
        button="Join",
    )


stay_deathblow = game_button("tarot", Role.PLAYER, deathblows.stay_deathblow, Deathblow)


land_deathblow = game_button("tarot", Role.GM, deathblows.land_deathblow, Deathblow)


@game_view("tarot", Role.GM)
def start_excursion(request: Request) -> HttpResponse:
    return submit(
        request,
        forms.ExcursionForm(request),
        excursions.start_excursion,
        title="An excursion",
        button="Set out",
    )


@game_view("tarot", Role.GM, WRITE)
def tick_excursion(request: Request, ref: str) -> HttpResponse:
    return submit(
        request,
        DeltaForm(request),
        excursions.tick_excursion,
        find(request.viewer, Excursion, ref),
        title="By how much?",
    )


end_excursion = game_button("tarot", Role.PLAYER, excursions.end_excursion, Excursion)


@game_view("tarot", Role.PLAYER)
def request_downtime(request: Request) -> HttpResponse:
    return submit(
        request,
        forms.PetitionForm(request),
        downtime.request_downtime,
        title="A downtime request",
        button="Send",
    )


withdraw_request = game_button("tarot", Role.PLAYER, downtime.withdraw_request, Petition)


@game_view("tarot", Role.GM)
def draw_spread(request: Request, ref: str) -> HttpResponse:
    petition = find(request.viewer, Petition, ref)
    return submit(
        request,
        forms.SpreadForm(request, petition),
        downtime.draw_spread,
        petition,
        title="Answer the request",
        intro=petition.wish,
        button="Draw three cards",
    )


@game_view("tarot", Role.GM)
def read_spread(request: Request, ref: str) -> HttpResponse:
    petition = find(request.viewer, Petition, ref)
    return submit(
        request, forms.ReadingForm(request, petition), downtime.read_spread, petition, title="Read the spread"
    )
