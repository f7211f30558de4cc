from itertools import pairwise
from typing import Any

from django import template

from campaigns.models import Member
from campaigns.queries import ShownEntry, chronicle
from campaigns.reads import read_once
from play.aftermath.moves.troubles import SURGE_COSTS
from play.models import Scene
from play.rolls.queries import rolls
from play.rolls.queries.plans import host_id, scene_of
from play.rolls.queries.waiting import waiting
from play.table.queries.table import LOG_LENGTH, Table
from princesses.models import Princess

register = template.Library()
register.simple_tag(waiting)


@register.simple_tag(takes_context=True)
def scene_for(context: template.Context, princess: Princess) -> Scene:
    """The table's, when the page is one."""
    return table.scene if (table := context.get("table")) else scene_of(host_id(princess))


@register.simple_tag(takes_context=True)
def follow_ups(context: template.Context, viewer: Member, entries: list[ShownEntry]) -> list[Any]:
    """The table looks them up once, for its log and its latest roll."""
    if (
        isinstance(table := context.get("table"), Table)
        and table.viewer is viewer
        and all(each in table.log for each in entries)
    ):
        return [pair for pair in table.follow_ups if pair[0] in entries]
    return rolls.follow_ups(viewer, entries)


@register.simple_tag(takes_context=True)
def latest_roll(context: template.Context, viewer: Member, log: list[ShownEntry] | str) -> list[Any]:
    """The newest roll that is still in the table's log, if any. A page that has the log passes it."""
    entries = log if isinstance(log, list) else chronicle(viewer, LOG_LENGTH)
    return follow_ups(
        context, viewer, [entry for entry in entries if entry.roll_line and not entry.undone][:1]
    )


@register.filter
def came_of_the_roll(entry: ShownEntry) -> str:
    """The line after the dice. On a table, the faces alone say nothing."""
    return next((after["text"] for line, after in pairwise(entry.lines) if line is entry.roll_line), "")


@register.simple_tag
def surge_costs() -> list[tuple[str, str]]:
    return [(stat, label) for stat, (label, _) in SURGE_COSTS.items()]


@register.simple_tag
def caster_for(viewer: Member, princess: Princess) -> Princess | None:
    """Who would cast Shield on her, if this viewer taps it."""
    return princess if princess.is_open_to(viewer) else _first_princess(viewer)


@read_once
def _first_princess(viewer: Member) -> Princess | None:
    return viewer.princesses.filter(retirement="").first()
