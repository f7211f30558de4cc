from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_safe

from campaigns import queries
from campaigns.forms.members import NewCampaignForm
from campaigns.models import Role
from campaigns.moves.members import start_campaign
from campaigns.page_objects import HomePage
from campaigns.web.pages import page

MOST_CAMPAIGNS = 200


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return page(request, "campaigns/home.html", home=HomePage(request.user), form=NewCampaignForm())


@require_safe
def shortcuts(request: HttpRequest) -> HttpResponse:
    return page(request, "shortcuts.html", title="Keyboard shortcuts")


@require_http_methods(["GET", "HEAD", "POST"])
def new_campaign(request: HttpRequest) -> HttpResponse:
    form = NewCampaignForm(request.POST if request.method == "POST" else None)
    seats = queries.seats_of(request.user)
    if form.is_valid():
        name = form.cleaned_data["name"]
        # A double tap finds the campaign that the first tap made.
        same = seats.filter(role=Role.GM, campaign__name=name).first()
        if same:
            return redirect(same.campaign)
        if seats.count() < MOST_CAMPAIGNS:
            return redirect(start_campaign(request.user, name).campaign)
        form.add_error("name", f"One account can be in {MOST_CAMPAIGNS} campaigns.")
    return page(request, "campaigns/home.html", home=HomePage(request.user), form=form)
