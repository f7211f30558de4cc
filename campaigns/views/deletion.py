from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST, require_safe

from campaigns import deletion, limits, queries
from campaigns.engine.perform import Attempt, perform
from campaigns.engine.refusals import Refused
from campaigns.models import Role
from campaigns.models.deleted import GRACE
from campaigns.web.guard import WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.responses import problem
from campaigns.web.submit import tap


@campaign_view(Role.GM, WRITE)
def delete_campaign(request: Request) -> HttpResponse:
    return tap(request, deletion.delete_campaign)


@require_safe
def deleted_campaigns(request: HttpRequest) -> HttpResponse:
    seats = deletion.deleted_seats(request.user).order_by("-campaign__deleted_at")
    deleted = []
    for seat in seats:
        assert seat.campaign.deleted_at is not None
        kept_until = seat.campaign.deleted_at + GRACE
        deleted.append((seat.campaign, kept_until))
    return page(request, "campaigns/deleted.html", deleted=deleted, days=limits.DAYS_TO_TAKE_BACK)


@require_POST
def take_back_campaign(request: HttpRequest, slug: str) -> HttpResponse:
    # A double tap finds it back already.
    seats = deletion.deleted_seats(request.user) | queries.seats_of(request.user).filter(role=Role.GM)
    seat = get_object_or_404(seats, campaign__slug=slug)
    try:
        perform(Attempt(seat), deletion.take_back_campaign)
    except Refused as refusal:
        return problem(request, 404, "It is gone for good", refusal.message)
    return redirect(seat.campaign)
