from dataclasses import asdict

from django.http import Http404, HttpResponse, JsonResponse

from campaigns import limits
from campaigns.access import find
from campaigns.models import CampaignRow, Role
from campaigns.notes import moves, queries
from campaigns.notes.forms import GmPartForm
from campaigns.notes.subjects import KINDS
from campaigns.notes.suggestions import suggestions
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.submit import submit, tap


def _find_subject(request: Request, kind: str, ref: str) -> CampaignRow:
    if kind not in KINDS:
        raise Http404
    return find(request.viewer, KINDS[kind].model, ref)


@campaign_view(Role.GM)
def edit_gm_part(request: Request, kind: str, ref: str) -> HttpResponse:
    row = _find_subject(request, kind, ref)
    form = GmPartForm(request, queries.gm_part(request.viewer, row))
    title = f"The GM-only part of {row}"
    return submit(request, form, moves.save_gm_part, row, template="campaigns/notes/form.html", title=title)


@campaign_view(Role.GM, WRITE)
def reveal_paragraph(request: Request, kind: str, ref: str, mark: str) -> HttpResponse:
    return tap(request, moves.reveal_paragraph, _find_subject(request, kind, ref), mark)


@campaign_view(Role.PLAYER, READ)
def suggest_links(request: Request) -> HttpResponse:
    found = suggestions(request.viewer, request.GET.get("q", "")[: limits.SENTENCE])
    return JsonResponse({"suggestions": [asdict(each) for each in found]})
