from collections.abc import Iterable

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header

from campaigns.access import visible
from campaigns.models import Role
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit
from catalogue import moves
from catalogue.forms.packs import CampaignPackForm
from catalogue.models import Homebrew, RuleContent
from catalogue.rules.packs import write_pack


def pack_download(entries: Iterable[RuleContent], name: str, suffix: str) -> HttpResponse:
    return HttpResponse(
        write_pack((entry.as_rule() for entry in entries), as_json=suffix == "json"),
        content_type=f"application/{suffix}; charset=utf-8",
        headers={"Content-Disposition": str(content_disposition_header(True, f"{name}.{suffix}"))},
    )


@campaign_view(Role.GM, READ)
def export_pack(request: Request, suffix: str) -> HttpResponse:
    if suffix not in ("yaml", "json"):
        raise Http404
    return pack_download(visible(request.viewer, Homebrew), f"{request.viewer.campaign.slug}-rules", suffix)


@campaign_view(Role.GM)
def import_pack(request: Request) -> HttpResponse:
    form = CampaignPackForm(request)
    title = "Import a rule pack"
    if form.shows_preview:
        return page(request, "catalogue/import.html", 422 if form.errors else 200, form=form, title=title)
    return submit(request, form, moves.import_pack, template="catalogue/import.html", title=title)
