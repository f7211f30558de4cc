from django.http import HttpResponse

from campaigns.models import Role
from campaigns.rules.lines import Dice
from campaigns.web.guard import READ, Request, campaign_view
from campaigns.web.pages import page
from dice.service import PoolResult
from play.practice.forms import PracticeForm, new_faces
from play.practice.rules import WAYS
from play.rolls.moves.dice import shown_dice


def _dice(result: PoolResult | None) -> Dice | None:
    return shown_dice(result, typed=False, meaning="") if result else None


@campaign_view(Role.WATCHER, READ)
def practice(request: Request) -> HttpResponse:
    form = PracticeForm(request.GET)
    form.is_valid()
    attempt = form.attempt()
    return page(
        request,
        "play/practice/practice.html",
        ways=WAYS.values(),
        way=WAYS.get(form.cleaned_data.get("way", "")),
        attempt=attempt,
        rolled=_dice(attempt.result if attempt else None),
        resisted=_dice(attempt.resisting if attempt else None),
        # They go into the next link, so that a reload or Back shows the same dice.
        next_faces=new_faces(),
    )
