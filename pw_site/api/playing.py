from dataclasses import asdict
from typing import Annotated

from django.http import HttpResponse
from ninja import Router
from ninja.params.functions import Header, Query

from campaigns.access import find
from campaigns.forms.base import DeltaForm
from campaigns.models import Clock, Entry, Member
from campaigns.moves import clocks
from campaigns.queries import show_clock
from dice.service import pool_odds
from play.rolls.roll_kinds import ACTION, FORTUNE
from princesses.queries import own_princess
from pw_site.api import inputs, shapes, showing
from pw_site.api.errors import answers
from pw_site.api.guard import Call, actor, reader
from pw_site.api.reading import CAMPAIGN
from pw_site.api.submit import Submission, check, request_of, roll_form

router = Router(tags=["Playing"])
# The statuses with which any move may be turned away.
MOVE_FAILURES = (400, 403, 409, 429)
Key = Annotated[
    str,
    Header(
        alias="Idempotency-Key",
        max_length=200,
        description="Up to 200 characters. A repeat applies once, and gets the first entry.",
    ),
]


def _shown(viewer: Member, entry: Entry | None) -> shapes.Entry | None:
    return showing.entry(viewer, entry) if entry else None


@router.get(
    CAMPAIGN + "/princesses/{slug:ref}/odds", operation_id="read_odds", response=answers(shapes.Odds, 403)
)
def read_odds(
    request: Call, slug: str, ref: str, action: Annotated[str, Query(description="Such as `flash`.")]
) -> shapes.Odds:
    """A princess's pool for a plain action roll, and the offers open to her. For her player and the GMs."""
    viewer = reader(request, slug)
    form = roll_form(viewer, ACTION, own_princess(viewer, ref), {"action": action})
    check(form)
    preview = form.preview()
    assert preview is not None
    pool = preview.plan.pool
    return shapes.Odds(
        pool=pool.total,
        reasons=[shapes.Reason(**asdict(reason)) for reason in pool],
        chances={outcome: float(chance) for outcome, chance in pool_odds(pool.total).items()},
        offers=[
            shapes.Offer(id=each.id, label=f"{each.held.name}: {each.label}") for each, _ in preview.offers
        ],
    )


@router.post(
    CAMPAIGN + "/princesses/{slug:ref}/action-roll",
    operation_id="roll_action",
    response=answers(shapes.Result, *MOVE_FAILURES),
)
def roll_action(
    request: Call, response: HttpResponse, slug: str, ref: str, sent: inputs.ActionRoll, key: Key = ""
) -> shapes.Result:
    """For the princess's player and the GMs. It marks Stress and ticks clocks as a roll at the table does."""
    viewer = actor(request, slug)
    princess = own_princess(viewer, ref)
    form = roll_form(viewer, ACTION, princess, sent.as_form_data())
    entry = Submission(viewer, request.path, sent, key, response).make(form, ACTION.move, princess)
    return shapes.Result(entry=_shown(viewer, entry))


@router.post(
    CAMPAIGN + "/fortune-roll", operation_id="roll_fortune", response=answers(shapes.Result, *MOVE_FAILURES)
)
def roll_fortune(
    request: Call, response: HttpResponse, slug: str, sent: inputs.FortuneRoll, key: Key = ""
) -> shapes.Result:
    """For any player or GM."""
    viewer = actor(request, slug)
    form = roll_form(viewer, FORTUNE, None, sent.as_form_data())
    entry = Submission(viewer, request.path, sent, key, response).make(form, FORTUNE.move)
    return shapes.Result(entry=_shown(viewer, entry))


@router.post(
    CAMPAIGN + "/clocks/{slug:ref}/tick",
    operation_id="tick_clock",
    response=answers(shapes.TickResult, *MOVE_FAILURES),
)
def tick_clock(
    request: Call, response: HttpResponse, slug: str, ref: str, sent: inputs.Tick, key: Key = ""
) -> shapes.TickResult:
    """For the GMs, and the player who made the clock."""
    viewer = actor(request, slug)
    clock = find(viewer, Clock, ref)
    form = DeltaForm(request_of(viewer), data=sent.as_form_data())
    entry = Submission(viewer, request.path, sent, key, response).make(form, clocks.tick_clock, clock)
    # What a full clock sets off may remove it.
    ticked = Clock.objects.filter(pk=clock.pk).first()
    shown_clock = showing.clock(show_clock(viewer, ticked)) if ticked else None
    return shapes.TickResult(entry=_shown(viewer, entry), clock=shown_clock)
