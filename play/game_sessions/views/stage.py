from django.http import HttpResponse

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import Request, campaign_view
from campaigns.web.submit import submit, tap_view
from kingdoms.models import Kingdom
from play.game_sessions.moves import stage
from play.game_sessions.queries.stage import has_weak_shields, places_of_sixes
from play.progress.queries.evening import game_session_of
from play.rolls.forms.others import DiceForm, RerollForm

apply_stage = tap_view(Role.GM, Kingdom, stage.apply_stage)
waive_stage = tap_view(Role.GM, Kingdom, stage.waive_stage)


@campaign_view(Role.GM)
def roll_stage(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    return submit(
        request,
        DiceForm(request),
        stage.roll_stage,
        kingdom,
        title="Chaos Sets The Stage",
        button="Roll",
    )


@campaign_view(Role.PLAYER)
def reroll_stage(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    session = game_session_of(kingdom)
    form = RerollForm(request, session.stage_dice, several=True)
    if has_weak_shields(kingdom):
        form.initial["places"] = places_of_sixes(session)
    return submit(request, form, stage.reroll_stage, kingdom, title="The shields' reroll", button="Reroll")
