from contextlib import suppress

from django.db import IntegrityError
from django.http import HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.urls import reverse

from campaigns import picture_files
from campaigns.engine.perform import Attempt, perform
from campaigns.engine.refusals import Refused, digest
from campaigns.journal.vault import limits, moves, staging
from campaigns.journal.vault.exporting import zipped_journal
from campaigns.journal.vault.forms import ImportForm, UploadForm
from campaigns.journal.vault.planning import Plan, plan_import
from campaigns.journal.vault.unzipping import UnreadableNames
from campaigns.models import Entry, Member, Role
from campaigns.web.downloads import download
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from campaigns.web.rate_limit import count_move
from campaigns.web.responses import is_fragment
from campaigns.web.retries import done

_GONE = (
    f"That preview is over {limits.MINUTES_TO_DECIDE} minutes old, or another has taken its place. "
    "Nothing was imported. Choose the zip again."
)


@campaign_view(Role.WATCHER, READ)
def export_notes(request: Request) -> HttpResponseBase:
    name = f"{request.viewer.campaign.slug}-journal.zip"
    return download(name, "application/zip", zipped_journal(request.viewer))


@campaign_view(Role.GM)
def upload_notes(request: Request) -> HttpResponse:
    form = UploadForm(request)
    if form.is_valid():
        try:
            count_move(request.viewer)
            staging.stage(request.viewer, form.cleaned_data["file"], form.cleaned_data["names"])
        except UnreadableNames as why:
            form.add_error("names", str(why))
        except (limits.BadVault, Refused) as why:
            form.add_error("file", str(why))
        else:
            preview = reverse("preview_notes", args=[request.viewer.campaign.slug])
            if is_fragment(request):
                return HttpResponse(status=204, headers={"HX-Redirect": preview})
            return HttpResponseRedirect(preview)
    if form.is_bound and is_fragment(request):
        return page(request, "_errors.html", 422, form=form)
    status = 422 if form.is_bound else 200
    return page(request, "campaigns/journal/upload.html", status, form=form, title="Import notes")


@campaign_view(Role.GM)
def preview_notes(request: Request) -> HttpResponse:
    """A GET shows what her last upload would make, and a POST makes it."""
    gm = request.viewer
    with staging.staged_for(gm) as staged:
        plan = plan_import(gm, staged.vault) if staged else None
        initial = {"upload": staged.token, "plan": plan.fingerprint} if staged and plan else {}
        form = ImportForm(request, initial=initial | {"keep_public": True})
        entry = _import(gm, form, staged, plan) if form.is_valid() else None
    if entry:
        if staged and staged.token == form.cleaned_data["upload"]:
            staging.discard(gm)
        return done(request, gm, entry)
    if form.is_bound and is_fragment(request):
        return page(request, "_errors.html", 422, form=form)
    if not (plan and plan.public_count):
        del form.fields["keep_public"]
    status = 422 if form.is_bound else 200
    return page(request, "campaigns/journal/preview.html", status, form=form, plan=plan)


def _import(gm: Member, form: ImportForm, staged: staging.Staged | None, plan: Plan | None) -> Entry | None:
    """The import's chronicle entry. If there is none, the form says why."""
    # The upload is the move's one-time key, so it is imported once even from two tabs.
    attempt = Attempt(gm, digest(gm.ref, "import_notes", form.cleaned_data["upload"]))
    if made := gm.campaign.entry_set.filter(key=attempt.key).defer("undo_data").first():
        return made
    try:
        if staged is None or plan is None or staged.token != form.cleaned_data["upload"]:
            raise Refused(_GONE)
        if plan.fingerprint != form.cleaned_data["plan"]:
            raise Refused(moves.JOURNAL_CHANGED)
        count_move(gm)
        _keep_pictures(gm, staged, plan)
        return perform(attempt, moves.import_notes, plan, form.cleaned_data["keep_public"])
    except Refused as refusal:
        form.add_error(None, refusal.message)
        return None


def _keep_pictures(gm: Member, staged: staging.Staged, plan: Plan) -> None:
    """One at a time and before the move, so that other campaigns can write in between.

    Nobody can see a file that no row names, and it is purged if the move fails.
    """
    pictures = {picture.digest: picture for each in plan.planned for picture in each.note.pictures}
    for picture in pictures.values():
        # A second send may be keeping the same one at this moment.
        with suppress(IntegrityError):
            picture_files.keep(gm.campaign, staged.picture(picture.digest, picture.width, picture.height))
