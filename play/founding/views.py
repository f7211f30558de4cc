from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.submit import submit, tap
from kingdoms.models import Kingdom
from kingdoms.rules.founding import ALL_STEPS, START, STEPS
from play.founding import moves
from play.founding.forms import guide
from play.founding.forms.set_up import SetUpForm
from play.founding.queries import Guide, being_founded


@campaign_view(Role.GM)
def found(request: Request) -> HttpResponse:
    if request.method != "POST":
        # The browser's Back button leads here from the guide's second page.
        kingdom = being_founded(request.viewer, after=request.GET.get("after", ""))
        if kingdom:
            return _step(request, Guide(kingdom, START))
    form = guide.FoundingForm(request)
    if not request.viewer.campaign.kingdom_set.exists():
        guide.show_decisions(form, None)
    return submit(
        request,
        form,
        moves.found_kingdom,
        template="play/founding/found.html",
        title="Found a kingdom",
        button="Found it",
    )


@campaign_view(Role.GM)
def move_in(request: Request) -> HttpResponse:
    return submit(
        request, guide.MoveInForm(request), moves.move_in, title="Move in from paper", button="Next"
    )


@campaign_view(Role.GM, READ)
def resume(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    if not kingdom.founding:
        return redirect(kingdom)
    return redirect("founding_step", kingdom.campaign.slug, ref, kingdom.founding)


@campaign_view(Role.GM)
def founding_step(request: Request, ref: str, step: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    if step not in ALL_STEPS:
        raise Http404
    shown = Guide(kingdom, step)
    # A stale form still posts, so that the move can say that its step is done already.
    if request.method != "POST" and not shown.is_open(step):
        return redirect("founding", kingdom.campaign.slug, ref)
    return _step(request, shown)


def _step(request: Request, shown: Guide) -> HttpResponse:
    kingdom = shown.kingdom
    return submit(
        request,
        guide.step_form(request, kingdom, shown.step),
        guide.MOVES[shown.step],
        kingdom,
        template="play/founding/founding.html",
        action=reverse("founding_step", args=[kingdom.campaign.slug, kingdom.ref, shown.step]),
        title=f"Founding {kingdom.name}",
        button="Correct it" if shown.is_correction else "Next",
        guide=shown,
    )


@campaign_view(Role.GM, WRITE)
def skip_step(request: Request, ref: str, step: str) -> HttpResponse:
    if step not in STEPS:
        raise Http404
    return tap(request, moves.skip_step, find(request.viewer, Kingdom, ref), step)


@campaign_view(Role.GM)
def set_up(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    return submit(
        request,
        SetUpForm(request, kingdom),
        moves.set_up,
        kingdom,
        template="play/founding/set_up.html",
        title=f"Set up {kingdom.name}",
        kingdom=kingdom,
    )
