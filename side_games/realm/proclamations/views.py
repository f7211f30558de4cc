from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404

from campaigns.access import find, visible
from campaigns.models import Role
from campaigns.web.guard import READ, WRITE, Request
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap
from side_games.guard import game_view
from side_games.realm.models import Bounty, Proclamation, Realm, Sentence
from side_games.realm.proclamations import forms
from side_games.realm.proclamations.moves import bounties, drafting, silence
from side_games.realm.proclamations.queries import speeches
from side_games.realm.proclamations.rules import POWERS
from side_games.realm.queries.atlas import Atlas
from side_games.realm.queries.ownership import RULERS, hide_from_outsiders

PER_PAGE = 20


@game_view("realm", Role.PLAYER)
def add_sentence(request: Request, ref: str) -> HttpResponse:
    realm = RULERS.find(request.viewer, Realm, ref)
    return submit(
        request,
        forms.SentenceForm(request),
        drafting.add_sentence,
        realm,
        title="Add a sentence",
        button="Add it",
    )


@game_view("realm", Role.PLAYER)
def tag_sentence(request: Request, ref: str, power: str) -> HttpResponse:
    sentence = get_object_or_404(Sentence, campaign=request.viewer.campaign, ref=ref)
    realm = sentence.speech.realm
    hide_from_outsiders(request.viewer, realm)
    if power not in POWERS:
        raise Http404
    form = forms.TagForm(request, Atlas(request.viewer.campaign), realm, sentence, power)
    return submit(
        request,
        form,
        drafting.tag_sentence,
        sentence,
        power,
        title=POWERS[power].label,
        intro=POWERS[power].hint,
    )


@game_view("realm", Role.PLAYER, WRITE)
def strike_sentence(request: Request, ref: str) -> HttpResponse:
    sentence = get_object_or_404(Sentence, campaign=request.viewer.campaign, ref=ref)
    hide_from_outsiders(request.viewer, sentence.speech.realm)
    return tap(request, drafting.strike_sentence, sentence)


@game_view("realm", Role.PLAYER)
def boost(request: Request, ref: str) -> HttpResponse:
    realm = RULERS.find(request.viewer, Realm, ref)
    atlas = Atlas(request.viewer.campaign)
    speech = speeches.speech_of(atlas, realm)
    form = forms.BoostForm(request, initial={"boost": speech.boost if speech else 0})
    intro = f"The treasury holds {realm.funding} Funding."
    return submit(request, form, drafting.set_boost, realm, title="Boost the check", intro=intro)


@game_view("realm", Role.PLAYER, WRITE)
def skip(request: Request, ref: str) -> HttpResponse:
    realm = RULERS.find(request.viewer, Realm, ref)
    return submit(
        request, forms.SkipForm(request), drafting.set_skipped, realm, title="Skip the proclamation"
    )


@game_view("realm", Role.PLAYER)
def pay_bounty(request: Request, ref: str) -> HttpResponse:
    bounty = get_object_or_404(Bounty, campaign=request.viewer.campaign, ref=ref)
    hide_from_outsiders(request.viewer, bounty.realm)
    form = forms.PayForm(request, initial={"paid": min(bounty.offer, bounty.realm.funding)})
    intro = f"{bounty}: {bounty.offer} Funding is owed, and the treasury holds {bounty.realm.funding}."
    return submit(
        request, form, bounties.pay, bounty, title="Pay the bounty", intro=intro, button="Settle it"
    )


@game_view("realm", Role.GM, WRITE)
def overrule_bounty(request: Request, ref: str) -> HttpResponse:
    bounty = find(request.viewer, Bounty, ref)
    return submit(
        request, forms.OverruleForm(request), bounties.overrule, bounty, title="Overrule the bounty"
    )


@game_view("realm", Role.PLAYER)
def claim(request: Request, ref: str) -> HttpResponse:
    realm = find(request.viewer, Realm, ref)
    intro = "Its new ruler takes it as it stands, and its old rulers lose it."
    return submit(
        request,
        forms.ClaimForm(request),
        silence.claim,
        realm,
        title=f"Claim {realm.name}",
        intro=intro,
        button="Claim it",
    )


@game_view("realm", Role.GM)
def amend(request: Request, ref: str) -> HttpResponse:
    proclamation = find(request.viewer, Proclamation, ref)
    form = forms.AmendForm(request, initial={"date": proclamation.date, "text": proclamation.text})
    return submit(request, form, drafting.amend, proclamation, title="Date or amend the proclamation")


@game_view("realm", Role.WATCHER, READ)
def history(request: Request, ref: str) -> HttpResponse:
    realm = find(request.viewer, Realm, ref)
    rows = visible(request.viewer, Proclamation).filter(realm=realm).order_by("-turn")
    return page(
        request,
        "side_games/realm/proclamations/history.html",
        title=f"Proclamations of {realm.name}",
        proclamations=Paginator(rows, PER_PAGE).get_page(request.GET.get("page")),
    )
