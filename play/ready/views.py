from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.responses import problem
from campaigns.web.submit import submit
from play.models import Affair
from play.ready import exporting, moves, uploads
from play.ready.files import BadAffair
from play.ready.forms import ImportForm, ReadyForm
from play.ready.queries import ReadyPage
from play.ready.shipped import SLUGS, shipped_affair


@campaign_view(Role.GM, READ)
def ready_affairs(request: Request) -> HttpResponse:
    return page(request, "play/ready/ready.html", ready=ReadyPage(request.viewer), form=ImportForm(request))


@campaign_view(Role.GM, WRITE)
def prepare_ready_affair(request: Request, name: str) -> HttpResponse:
    if name not in SLUGS:
        raise Http404
    form = ReadyForm(request, shipped_affair(name))
    return submit(request, form, moves.import_affair, title=form.file.name, button="Prepare it")


@campaign_view(Role.GM)
def import_affair(request: Request) -> HttpResponse:
    form = ImportForm(request)
    template = "play/ready/import.html"
    if form.shows_preview:
        return page(request, template, form=form, title="Import an affair")
    response = submit(request, form, moves.import_affair, template=template, title="Import an affair")
    if form.is_valid() and response.status_code in (204, 302):
        uploads.release(request.viewer)
    return response


@campaign_view(Role.GM, READ)
def export_affair(request: Request, ref: str) -> HttpResponse:
    affair = find(request.viewer, Affair, ref)
    try:
        data = exporting.export_affair(request.viewer, affair)
    except BadAffair as bad:
        return problem(request, 422, "That affair does not fit in one file", " ".join(bad.problems))
    name = f"{slugify(affair.name, allow_unicode=True) or 'affair'}.yaml"
    return HttpResponse(
        data,
        content_type="application/yaml; charset=utf-8",
        headers={"Content-Disposition": str(content_disposition_header(True, name))},
    )
