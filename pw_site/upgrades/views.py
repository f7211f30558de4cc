from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from campaigns.models import Role
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from pw_site.upgrades import queries


@campaign_view(Role.GM, READ)
def rule_changes(request: Request) -> HttpResponse:
    notice = queries.notice_for(request.viewer).first()
    changes = queries.changes_in(notice) if notice else []
    sections = {
        "In use in this campaign": [each for each in changes if each.is_in_use],
        "On no sheet here": [each for each in changes if not each.is_in_use],
    }
    shown = [(heading, found) for heading, found in sections.items() if found]
    return page(request, "upgrades/changes.html", title="Rule changes", notice=notice, sections=shown)


@campaign_view(Role.GM, WRITE, ignore_view_as=True)
def dismiss_rule_changes(request: Request) -> HttpResponse:
    queries.notice_for(request.viewer).update(is_dismissed=True)
    if request.POST.get("from") == "home":
        return redirect("home")
    return redirect(reverse("gm_screen", args=[request.viewer.campaign.slug]))
