from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import WRITE, Request
from campaigns.web.submit import submit, tap
from side_games.guard import game_button, game_view
from side_games.tarot.forms import challenges as forms
from side_games.tarot.models import Challenge, Gift, Participant
from side_games.tarot.moves import challenges, deck, gifts
from side_games.tarot.moves.checks import OWNERSHIP


@game_view("tarot", Role.PLAYER)
def solo(request: Request, ref: str) -> HttpResponse:
    who = OWNERSHIP.find(request.viewer, Participant, ref)
    return submit(
        request,
        forms.SoloForm(request),
        challenges.face_challenge,
        who,
        title=f"A challenge for {who}",
        button="Draw",
    )


@game_view("tarot", Role.PLAYER)
def contest(request: Request, ref: str) -> HttpResponse:
    who = OWNERSHIP.find(request.viewer, Participant, ref)
    return submit(
        request,
        forms.ContestForm(request, who),
        challenges.start_contest,
        who,
        title=f"{who} starts a contest",
        button="Challenge",
    )


@game_view("tarot", Role.PLAYER)
def draw(request: Request, ref: str, side: str) -> HttpResponse:
    challenge = find(request.viewer, Challenge, ref)
    if side not in challenge.sides:
        raise Http404
    who = OWNERSHIP.require(request.viewer, challenge.sides[side])
    return submit(
        request,
        forms.ContestDrawForm(request),
        challenges.draw_in_contest,
        challenge,
        side,
        title=f"{who} draws",
        button="Draw",
    )


@game_view("tarot", Role.PLAYER, WRITE)
def answer(request: Request, ref: str) -> HttpResponse:
    return submit(
        request,
        forms.AnswerForm(request),
        challenges.answer_major,
        find(request.viewer, Challenge, ref),
        title="The card asks",
    )


@game_view("tarot", Role.PLAYER, WRITE)
def interrupt(request: Request, ref: str, gift: str) -> HttpResponse:
    power = find(request.viewer, Gift, gift)
    make = gifts.invoke_curse if power.is_curse else gifts.use_blessing
    return tap(request, make, power, find(request.viewer, Challenge, ref))


call_off = game_button("tarot", Role.PLAYER, challenges.call_off_contest, Challenge)


@game_view("tarot", Role.GM)
def rule_on_challenge(request: Request, ref: str) -> HttpResponse:
    challenge = find(request.viewer, Challenge, ref)
    return submit(
        request,
        forms.RulingForm(request, challenge),
        challenges.rule_on_challenge,
        challenge,
        title="Rule on it",
        button="Rule",
    )


reshuffle = game_button("tarot", Role.GM, deck.reshuffle_deck)
