from django.http import HttpResponse

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import Request, campaign_view
from campaigns.web.submit import submit, tap_view
from kingdoms.models import Kingdom
from play.game_sessions.moves import stage
from play.progress.queries.evening import game_session_of
from play.rolls.forms import others as rolls_others

apply_stage = tap_view(Role.GM, Kingdom, stage.apply_stage)


@campaign_view(Role.GM)
def roll_stage(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    return submit(
        request,
        rolls_others.DiceForm(request),
        stage.roll_stage,
        kingdom,
        title="Chaos Sets The Stage",
        button="Roll",
    )


@campaign_view(Role.PLAYER)
def reroll_stage(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    dice = game_session_of(kingdom).stage_dice
    form = rolls_others.RerollForm(request, dice, several=True)
    if kingdom.shield < kingdom.land:
        form.initial["places"] = [place for place, face in enumerate(dice) if face == 6]
    return submit(request, form, stage.reroll_stage, kingdom, title="The shields' reroll", button="Reroll")
