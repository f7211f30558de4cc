from campaigns.models import Invitation
from campaigns.moves import clocks
from campaigns.rules.audience import GMS
from tests.access.table import GM, HOLDER, MEMBERS, PLAYERS, form, page, tap, the
from tests.access.world import thing
from tests.factories import ClockFactory
from tests.table import play


@thing
def clock(world):
    return ClockFactory(campaign=world.campaign, maker=world.gm)


@thing
def project(world):
    return ClockFactory(campaign=world.campaign, maker=world.holder, kind="project")


@thing
def secret_clock(world):
    return ClockFactory(campaign=world.campaign, maker=world.gm, audience=GMS)


@thing
def entry(world):
    return play(world.holder, clocks.tick_clock, world.project, 1)


@thing
def secret_entry(world):
    return play(world.gm, clocks.tick_clock, world.secret_clock, 1)


@thing
def invitation(world):
    return Invitation.objects.create(campaign=world.campaign)


ROWS = [
    page("stream", who=MEMBERS),
    page("chronicle", who=MEMBERS, needs=(the.entry, the.secret_entry, the.roll)),
    page("older_chronicle", the.entry, who=MEMBERS),
    page("older_chronicle", the.secret_entry, who=GM, secret=True),
    tap("undo", the.entry, who=HOLDER),
    tap("undo", the.roll_entry, who=GM),
    tap("undo", the.secret_entry, who=GM, secret=True),
    page("old_clocks", who=MEMBERS),
    form("new_clock", who=PLAYERS, data={"name": "A glasshouse", "segments": 8}),
    form("edit_clock", the.project, who=HOLDER),
    form("edit_clock", the.secret_clock, who=GM, secret=True),
    tap("tick_clock", the.project, who=HOLDER, data={"delta": 1}),
    tap("tick_clock", the.clock, who=GM, data={"delta": 1}),
    tap("tick_clock", the.secret_clock, who=GM, data={"delta": 1}, secret=True),
    tap("reset_clock", the.project, who=HOLDER),
    tap("put_clock_away", the.project, who=HOLDER),
    page("people", who=MEMBERS, needs=(the.invitation,)),
    form("change_role", the.holder, who=GM, data={"role": "gm"}),
    form("rename_member", the.holder, who=HOLDER, data={"name": "Robin"}),
    tap("remove_member", the.holder, who=HOLDER),
    form("invite", who=GM, data={"role": "gm", "days": 1}),
    tap("revoke_invitation", the.invitation, who=GM),
    form("edit_campaign", who=GM),
]
