from django.urls import resolve

from pw_site.accounts.first_admin import setup_path
from tests.access.table import ANYONE, LOGGED_IN, form, page, tap, the
from tests.access.world import thing


@thing
def setup_token(world):
    return resolve(setup_path()).kwargs["token"]


@thing
def invitation_token(world):
    return world.invitation.token


ROWS = [
    page("home", who=LOGGED_IN),
    page("shortcuts", who=LOGGED_IN),
    form("new_campaign", who=LOGGED_IN),
    form("login", who=ANYONE),
    tap("logout", who=LOGGED_IN),
    form("change_password", who=LOGGED_IN),
    form("setup", the.setup_token, who=ANYONE),
    form("join", the.invitation_token, who=ANYONE),
    page("healthz", who=ANYONE),
]
