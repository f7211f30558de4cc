"""A feed and a wish for mail belong to an account, like its API tokens, so changing them is no move."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from campaigns.models import Role
from campaigns.web.guard import FORM, READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from play.week.calendars import calendar_response
from pw_site.accounts.models import User
from pw_site.reminders import feeds
from pw_site.reminders.forms import MailForm
from pw_site.reminders.models import MailReminder


def _gets_mail(request: HttpRequest) -> bool:
    return MailReminder.objects.filter(user=request.user.pk, is_on=True).exists()


@campaign_view(Role.WATCHER, READ)
def reminders(request: Request) -> HttpResponse:
    # The seat's, so that a GM who is viewing as a player is not shown that player's link.
    path = feeds.path_of_feed(request.seat)
    origin = settings.SITE_URL or settings.LAN_URL or request.build_absolute_uri("/").rstrip("/")
    return page(
        request,
        "reminders/reminders.html",
        feed_url=origin + path if path else "",
        sends_mail=settings.SENDS_MAIL,
        gets_mail=_gets_mail(request),
    )


@campaign_view(Role.WATCHER, WRITE)
def start_feed(request: Request) -> HttpResponse:
    feeds.start(request.seat)
    return redirect("reminders", request.seat.campaign.slug)


@campaign_view(Role.WATCHER, WRITE)
def revoke_feed(request: Request) -> HttpResponse:
    feeds.revoke(request.seat)
    messages.success(request, "That link no longer works.")
    return redirect("reminders", request.seat.campaign.slug)


@login_not_required
@require_safe
def calendar_feed(request: HttpRequest) -> HttpResponse:
    if "key" not in request.GET:
        return redirect("home")
    campaign = feeds.campaign_for(request.GET["key"])
    if campaign is None:
        raise Http404
    return calendar_response(campaign)


@require_http_methods(FORM)
def mail_reminders(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    if "stop" in request.POST:
        MailReminder.objects.filter(user=user).update(is_on=False)
        return redirect("mail_reminders")
    form = MailForm(request.POST or None, initial={"zone": user.time_zone})
    if settings.SENDS_MAIL and user.email and form.is_valid():
        user.time_zone = form.cleaned_data["zone"]
        user.save(update_fields=["time_zone"])
        MailReminder.objects.update_or_create(user=user, defaults={"is_on": True})
        return redirect("mail_reminders")
    context = {"form": form, "sends_mail": settings.SENDS_MAIL, "gets_mail": _gets_mail(request)}
    return render(request, "reminders/by_mail.html", context)


# The token is the proof, and a mail program's own Unsubscribe button posts with no cookie.
@csrf_exempt
@login_not_required
@never_cache
@require_http_methods(FORM)
def stop_reminders(request: HttpRequest, token: str) -> HttpResponse:
    reminder = get_object_or_404(MailReminder, stop_token=token)
    if request.method == "POST":
        reminder.is_on = False
        reminder.save(update_fields=["is_on"])
    return render(request, "reminders/stop.html", {"gets_mail": reminder.is_on})
