from django.http import HttpResponse

from campaigns.access import find
from campaigns.forms.base import DeltaForm
from campaigns.models import Role
from campaigns.web.guard import WRITE, Request
from campaigns.web.submit import submit
from side_games.guard import game_button, game_view
from side_games.tarot.forms import participants as forms
from side_games.tarot.models import Gift, Participant
from side_games.tarot.moves import gifts, participants
from side_games.tarot.moves.checks import OWNERSHIP


@game_view("tarot", Role.PLAYER)
def join(request: Request) -> HttpResponse:
    return submit(
        request, forms.JoinPartyForm(request), participants.join_party, title="Join the party", button="Join"
    )


@game_view("tarot", Role.GM)
def invite_guest(request: Request) -> HttpResponse:
    return submit(
        request, forms.GuestForm(request), participants.invite_guest, title="A new guest", button="Invite"
    )


@game_view("tarot", Role.PLAYER)
def edit(request: Request, ref: str) -> HttpResponse:
    who = OWNERSHIP.find(request.viewer, Participant, ref)
    return submit(
        request, forms.NameTagForm(request, who), participants.edit_participant, who, title=str(who)
    )


@game_view("tarot", Role.PLAYER, WRITE)
def cross_stars(request: Request, ref: str) -> HttpResponse:
    return submit(
        request,
        DeltaForm(request),
        participants.cross_stars,
        OWNERSHIP.find(request.viewer, Participant, ref),
        title="How many stars?",
    )


@game_view("tarot", Role.PLAYER)
def add_gift(request: Request, ref: str) -> HttpResponse:
    who = OWNERSHIP.find(request.viewer, Participant, ref)
    return submit(
        request,
        forms.GiftForm(request),
        gifts.add_gift,
        who,
        title=f"A Blessing or Curse for {who}",
        button="Add",
    )


@game_view("tarot", Role.PLAYER)
def edit_gift(request: Request, ref: str) -> HttpResponse:
    gift = find(request.viewer, Gift, ref)
    OWNERSHIP.require(request.viewer, gift.participant)
    return submit(
        request,
        forms.EditGiftForm(request, gift),
        gifts.edit_gift,
        gift,
        template="side_games/tarot/gift.html",
        title=gift.name,
        gift=gift,
    )


remove_gift = game_button("tarot", Role.PLAYER, gifts.remove_gift, Gift)


use_blessing = game_button("tarot", Role.PLAYER, gifts.use_blessing, Gift)


@game_view("tarot", Role.PLAYER)
def tell_curse(request: Request, ref: str) -> HttpResponse:
    gift = find(request.viewer, Gift, ref)
    return submit(
        request, forms.TellCurseForm(request), gifts.tell_curse, gift, title=gift.name, button="Tell"
    )
