from django.http import HttpResponse, HttpResponseRedirect

from campaigns.forms.view_as import ViewAsForm
from campaigns.models import Role
from campaigns.web import view_as as chosen_view
from campaigns.web.guard import WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.responses import is_fragment

_INTRO = (
    "See every page as they do, to check what is secret. Nobody is told, and you can make no move meanwhile."
)


@campaign_view(Role.GM, ignore_view_as=True)
def view_as(request: Request) -> HttpResponse:
    form = ViewAsForm(request)
    if form.is_valid():
        chosen_view.begin(request, request.seat, form.cleaned_data["member"])
        table = request.seat.campaign.get_absolute_url()
        if is_fragment(request):
            return HttpResponse(status=204, headers={"HX-Redirect": table})
        return HttpResponseRedirect(table)
    template = "_errors.html" if form.is_bound and is_fragment(request) else "form.html"
    status = 422 if form.is_bound else 200
    return page(request, template, status, form=form, title="View as player", intro=_INTRO, button="View")


# Open to any member, since the banner may still be on the screen of someone who is no longer a GM.
@campaign_view(Role.WATCHER, WRITE, ignore_view_as=True)
def back_to_gm(request: Request) -> HttpResponse:
    chosen_view.end(request, request.seat)
    table = request.seat.campaign.get_absolute_url()
    wanted = request.POST.get("next", "")
    # Every page of the campaign is under the table's path, and the redirect goes nowhere else.
    if wanted.startswith(table) and len(wanted) < 1000:
        return HttpResponseRedirect(wanted)
    return HttpResponseRedirect(table)
