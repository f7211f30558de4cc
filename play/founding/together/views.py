from django.http import Http404, HttpResponse

from campaigns.access import find
from campaigns.models import Role
from campaigns.safety.moves import add_boundary
from campaigns.web.guard import WRITE, Request, campaign_view
from campaigns.web.submit import submit, tap, tap_view
from kingdoms.models import Idea, Kingdom
from kingdoms.rules.founding import ALL_STEPS
from play.founding.forms import guide
from play.founding.queries import can_be_corrected
from play.founding.rules import QUESTIONS, Question
from play.founding.together import moves
from play.founding.together.forms import AnswerForm, DecisionForm, WishForm
from play.founding.together.pages import NO_KINGDOM

remove_idea = tap_view(Role.GM, Idea, moves.remove_idea)


def _kingdom(request: Request, ref: str) -> Kingdom | None:
    return None if ref == NO_KINGDOM else find(request.viewer, Kingdom, ref)


def _question(slug: str) -> Question:
    if slug not in QUESTIONS:
        raise Http404
    return QUESTIONS[slug]


@campaign_view(Role.PLAYER, WRITE)
def vote(request: Request, ref: str, question: str) -> HttpResponse:
    form = AnswerForm(request, _question(question))
    return submit(request, form, moves.vote, _kingdom(request, ref), question, title="Vote")


@campaign_view(Role.PLAYER, WRITE)
def suggest(request: Request, ref: str, question: str) -> HttpResponse:
    form = AnswerForm(request, _question(question))
    return submit(request, form, moves.suggest, _kingdom(request, ref), question, title="Suggest")


@campaign_view(Role.GM, WRITE)
def decide(request: Request, ref: str, question: str) -> HttpResponse:
    form = DecisionForm(request, _question(question))
    return submit(request, form, moves.deciding(question), _kingdom(request, ref), question, title="Decide")


@campaign_view(Role.GM, WRITE)
def ask_again(request: Request, ref: str, question: str) -> HttpResponse:
    return tap(request, moves.ask_again, _kingdom(request, ref), _question(question).slug)


@campaign_view(Role.WATCHER, WRITE)
def wish(request: Request) -> HttpResponse:
    form = WishForm(request)
    make = moves.wish_for_tone if form.is_tone else add_boundary
    return submit(request, form, make, title="Tone, lines and veils", button="Add it")


@campaign_view(Role.GM)
def correct(request: Request, ref: str, step: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    if step not in ALL_STEPS or not can_be_corrected(kingdom, step):
        raise Http404
    form = guide.step_form(request, kingdom, step)
    make = moves.staying(guide.MOVES[step])
    return submit(request, form, make, kingdom, title=ALL_STEPS[step], button="Correct it")
