from pw_site.api import tokens
from pw_site.api.models import Token
from tests.access.table import ANYONE, GM, HOLDER, LOGGED_IN, MEMBERS, PLAYERS, form, page, tap, the
from tests.access.world import thing
from tests.factories import ClockFactory


@thing
def token_ref(world):
    tokens.issue(world.gm.user, "Bot", "read")
    return Token.objects.get(user=world.gm.user).ref


@thing
def holders_clock(world):
    return ClockFactory(campaign=world.campaign, maker=world.holder)


@thing
def gms_secret_clock(world):
    return ClockFactory(campaign=world.campaign, audience="")


def get(name, *args, **options):
    return page(f"api:{name}", *args, by_token=True, **options)


def post(name, *args, **options):
    return tap(f"api:{name}", *args, by_token=True, **options)


ROWS = [
    form("discord", who=GM, data={"posts": "rolls"}),
    tap("disconnect_discord", who=GM),
    form("api_tokens", who=LOGGED_IN),
    # For anyone but its owner this does nothing.
    tap("revoke_api_token", the.token_ref, who=LOGGED_IN),
    page("api:api-root", who=ANYONE),
    get("openapi-json", who=ANYONE),
    get("unknown", "nothing/here", who=()),
    get("list_campaigns", who=LOGGED_IN),
    get("list_kingdoms", who=MEMBERS),
    get("read_kingdom", the.kingdom, who=MEMBERS),
    get("list_princesses", who=MEMBERS),
    get("read_princess", the.princess, who=MEMBERS),
    get("read_odds", the.princess, who=HOLDER, data={"action": "flash"}),
    get("list_clocks", who=MEMBERS),
    get("read_clock", the.holders_clock, who=MEMBERS),
    get("read_clock", the.gms_secret_clock, who=GM, secret=True),
    get("read_kingdom_picture", the.kingdom, who=MEMBERS),
    get("list_journal", who=MEMBERS),
    get("read_journal_entry", the.person, who=MEMBERS),
    get("read_journal_entry", the.secret_person, who=GM, secret=True),
    get("read_journal_picture", the.journal_picture, who=MEMBERS),
    get("read_journal_picture", the.secret_journal_picture, who=GM, secret=True),
    get("list_ties", who=MEMBERS),
    get("list_factions", who=MEMBERS),
    get("read_faction", the.faction, who=MEMBERS),
    get("list_maps", who=MEMBERS),
    get("read_map", the.public_map, who=MEMBERS),
    get("read_map", the.secret_map, who=GM, secret=True),
    get("read_map_picture", the.public_map, who=MEMBERS),
    get("read_map_picture", the.secret_map, who=GM, secret=True),
    get("read_chronicle", who=MEMBERS),
    post("roll_action", the.princess, who=HOLDER, data={"action": "flash"}),
    post("roll_fortune", who=PLAYERS, data={"pool": 2}),
    post("tick_clock", the.holders_clock, who=HOLDER, data={"delta": 1}),
    post("tick_clock", the.gms_secret_clock, who=GM, secret=True, data={"delta": 1}),
]
