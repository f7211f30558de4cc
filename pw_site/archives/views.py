from collections.abc import Iterator
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods

from campaigns import queries
from campaigns.engine.refusals import digest
from campaigns.models import Role
from campaigns.views.home import MOST_CAMPAIGNS
from campaigns.web.downloads import download
from campaigns.web.guard import READ, WRITE, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.submit import submit, tap
from kingdoms.queries.kingdoms import kingdoms
from princesses.queries import own_princess
from pw_site.archives import exporting, importing, moves
from pw_site.archives.forms import ArchiveForm, PrincessFileForm
from pw_site.archives.limits import MEGABYTE, BadFile
from pw_site.archives.princess_files import write_princess
from pw_site.archives.queries import GivingOut, left_out


def _chunks(file: IO[bytes]) -> Iterator[Any]:
    with file:
        file.seek(0)
        yield from iter(partial(file.read, MEGABYTE), b"")


@campaign_view(Role.GM, READ)
def export_campaign(request: Request) -> StreamingHttpResponse:
    campaign = request.viewer.campaign
    # Made whole first, so that a slow download holds no snapshot open.
    file = TemporaryFile()  # noqa: SIM115  (`_chunks` closes it)
    exporting.export_campaign(campaign, file)
    size = file.tell()
    name = f"{campaign.slug}-session-{campaign.game_session}.zip"
    response = download(name, "application/zip", _chunks(file))
    response["Content-Length"] = size
    return response


@require_http_methods(["GET", "HEAD", "POST"])
def import_campaign(request: HttpRequest) -> HttpResponse:
    form = ArchiveForm(request.POST, request.FILES) if request.method == "POST" else ArchiveForm()
    if form.is_valid():
        key = form.cleaned_data["key"]
        try:
            if queries.seats_of(request.user).count() >= MOST_CAMPAIGNS:
                raise BadFile(f"One account can be in {MOST_CAMPAIGNS} campaigns.")
            gm = importing.import_campaign(
                form.cleaned_data["file"], request.user, seat_ref=key and digest(key)[:12]
            )
        except BadFile as error:
            form.add_error("file", str(error))
        else:
            messages.success(request, f"{gm.campaign.name} is imported, and you are its GM.")
            if note := left_out(gm):
                messages.warning(request, note)
            return redirect("give_out", gm.campaign.slug)
    status = 422 if form.is_bound else 200
    return page(request, "archives/import_campaign.html", status, form=form, title="Import a campaign")


@campaign_view(Role.GM, READ)
def give_out(request: Request) -> HttpResponse:
    return page(request, "archives/give_out.html", giving=GivingOut(request.viewer))


@campaign_view(Role.GM, WRITE)
def open_all_to_claim(request: Request) -> HttpResponse:
    return tap(request, moves.open_all_to_claim)


@campaign_view(Role.PLAYER, READ)
def export_princess(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    name = f"{slugify(princess.name, allow_unicode=True) or 'her'}.princess.json"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(write_princess(request.viewer, princess), "application/json", headers=headers)


@campaign_view(Role.PLAYER)
def import_princess(request: Request) -> HttpResponse:
    return submit(
        request,
        PrincessFileForm(request),
        moves.import_princess,
        template="archives/import_princess.html",
        title="Import a princess",
        has_kingdom=bool(kingdoms(request.viewer)),
    )
