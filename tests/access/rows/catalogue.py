from catalogue.models import Homebrew
from tests.access.table import ANYONE, GM, MEMBERS, form, page, tap, the
from tests.access.world import thing


@thing
def homebrew(world):
    return Homebrew.objects.create(
        campaign=world.campaign, kind="boon", slug="heartful", name="Big", summary="Big."
    )


ROWS = [
    page("site_rules", who=ANYONE),
    page("site_rule", "court", "knight", who=ANYONE),
    page("rules", who=MEMBERS),
    page("rule", "court", "knight", who=MEMBERS),
    page("homebrew", who=MEMBERS, needs=(the.homebrew,)),
    form("new_homebrew", "boon", who=GM),
    form("edit_homebrew", "ability", "mighty", who=GM),
    tap("remove_homebrew", the.homebrew, who=GM),
    form("import_pack", who=GM),
    page("export_pack", "yaml", who=GM),
]
