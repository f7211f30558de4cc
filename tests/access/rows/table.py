from campaigns.models import Boundary
from tests.access.table import GM, MEMBERS, PLAYERS, form, page, tap, the
from tests.access.world import thing

NEW_CLOCK = {"name": "Alarm", "segments": 6, "kind": "hostile", "visibility": "public"}


@thing
def boundary(world):
    return Boundary.objects.create(campaign=world.campaign, kind="line", text="Spiders")


ROWS = [
    tap("talk", who=PLAYERS, data={"text": "Hello"}),
    tap("star", the.entry, who=MEMBERS, data={"is_starred": "true"}),
    tap("star", the.secret_entry, who=GM, data={"is_starred": "true"}, secret=True),
    page("follow_link", who=MEMBERS),
    tap("pause", who=MEMBERS),
    tap("carry_on", who=MEMBERS),
    form("lines_and_veils", who=MEMBERS, needs=(the.boundary,), data={"text": "Moths", "kind": "veil"}),
    tap("remove_boundary", the.boundary, who=GM),
    page("on_show", who=MEMBERS),
    form("choose_to_show", who=GM),
    tap("take_down", who=GM),
    tap("show_journal_entry", the.secret_journal_entry, who=GM),
    tap("show_journal_picture", the.secret_journal_picture, who=GM),
    tap("show_portrait", the.painted_princess, who=GM),
    tap("set_term", the.kingdom, who=GM, data={"position": "desperate"}),
    tap("affair_clock", the.affair, who=GM, data=NEW_CLOCK),
]
