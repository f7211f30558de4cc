"""From a kingdom's rows to the things in its picture."""

from collections import defaultdict

from campaigns.access import visible
from campaigns.models import Member
from campaigns.queries import ShownClock, show_clock
from catalogue.queries import book_of
from kingdoms.models import Kingdom, Project, Stage
from kingdoms.queries.kingdoms import asset_copies, assets_of, subjects_of
from kingdoms.rules.subjects import FED_UP
from kingdoms.scenery.state import Building, Folk, Works


def buildings_of(kingdom: Kingdom) -> tuple[Building, ...]:
    book = book_of(kingdom.campaign)
    sheet = kingdom.get_absolute_url()
    # Copies that are alike share a row of the sheet.
    rows = {asset.sameness: asset.ref for asset, _ in asset_copies(kingdom)}
    return tuple(
        Building(
            ref=asset.ref,
            rule=asset.rule,
            kind=book[asset.rule].name,
            name=asset.name,
            plot=asset.plot,
            url=f"{sheet}#asset-{rows[asset.sameness]}",
        )
        for asset in assets_of(kingdom)
        if asset.is_building
    )


def folk_of(kingdom: Kingdom) -> tuple[Folk, ...]:
    sheet = kingdom.get_absolute_url()
    return tuple(
        Folk(each.ref, each.name, each.are_fairies, each.harm > 0, f"{sheet}#subject-{each.ref}")
        for each in subjects_of(kingdom)
        if each.harm < FED_UP
    )


def _thirds_done(clocks: list[ShownClock]) -> int:
    filled = sum(clock.filled or 0 for clock in clocks)
    segments = sum(clock.segments or 0 for clock in clocks)
    return min(2, 3 * filled // segments) if segments else 0


def works_of(viewer: Member, kingdom: Kingdom) -> tuple[Works, ...]:
    """The open projects of which the viewer may see a clock, as far along as the viewer can tell."""
    stages = visible(viewer, Stage).filter(project__kingdom=kingdom, project__is_open=True)
    clocks: defaultdict[Project, list[ShownClock]] = defaultdict(list)
    for stage in stages.select_related("project", "clock").order_by("project", "pk"):
        clocks[stage.project].append(show_clock(viewer, stage.clock))
    sheet = kingdom.get_absolute_url()
    return tuple(
        Works(project.ref, project.name, _thirds_done(shown), f"{sheet}#project-{project.ref}")
        for project, shown in clocks.items()
    )
