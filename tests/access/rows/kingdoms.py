from kingdoms.moves.projects import start_project
from tests.access.table import GM, MEMBERS, form, page, tap, the
from tests.access.world import thing
from tests.factories import AssetFactory, SubjectFactory
from tests.table import play


@thing
def asset(world):
    return AssetFactory(kingdom=world.kingdom, rule="improvement/vault")


@thing
def subjects(world):
    return SubjectFactory(kingdom=world.kingdom, quirks=["strength/versatile:wit", "weakness/scarce"])


@thing
def kingdom_project(world):
    play(world.gm, start_project, world.kingdom, "Claim Land", "land", [("", 4)])
    return world.kingdom.projects.get()


ROWS = [
    form("describe_asset", the.asset, who=GM),
    tap("advance_tier", the.kingdom, who=GM),
    form("change_focus", the.kingdom, who=GM),
    tap("damage_shields", the.kingdom, who=GM),
    tap("mend_shields", the.kingdom, who=GM),
    form("start_project", the.kingdom, who=GM),
    form("extend_project", the.kingdom_project, who=GM),
    tap("finish_project", the.kingdom_project, who=GM),
    tap("abandon_project", the.kingdom_project, who=GM),
    form("add_subjects", the.kingdom, who=GM),
    form("edit_subjects", the.subjects, who=GM),
    tap("nudge_subject_harm", the.subjects, who=GM, data={"delta": 1}),
    tap("replace_subjects", the.subjects, who=GM),
    tap("remove_subjects", the.subjects, who=GM),
    page("home_kingdom", who=MEMBERS),
    page(
        "kingdom", the.kingdom, who=MEMBERS, needs=(the.asset, the.subjects, the.kingdom_project, the.measure)
    ),
    form("edit_kingdom", the.kingdom, who=GM),
    form("change_stat", the.kingdom, "treasure", who=GM, data={"delta": 1}),
    tap("nudge_stat", the.kingdom, "chaos", who=GM, data={"delta": 1}),
    form("add_asset", the.kingdom, "boon", who=GM),
    tap("remove_asset", the.asset, who=GM),
]
