from tests.access.table import HOLDER, MEMBERS, PLAYERS, form, page, tap, the
from tests.access.world import thing
from tests.princesses.drafts import DraftFactory


@thing
def her_draft(world):
    return DraftFactory(holder=world.holder, is_surprise=True)


ROWS = [
    form("begin_princess", who=PLAYERS),
    tap("surprise_princess", who=PLAYERS),
    tap("take_ready_princess", "bruna", who=PLAYERS),
    form("princess_step", the.her_draft, "name", who=HOLDER),
    form("princess_step", the.her_draft, "review", who=HOLDER),
    tap("surprise_again", the.her_draft, who=HOLDER),
    tap("discard_princess_draft", the.her_draft, who=HOLDER),
    form("change_looks", the.princess, who=HOLDER),
    page("drawn_face", "knight", "honey-bob-ink-merry-tiara-freckles", who=MEMBERS),
]
