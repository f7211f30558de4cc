"""Campaigns that are ready to play. These functions run through `Server.run`."""

from dataclasses import dataclass

from django.conf import settings
from django.test import Client

from campaigns.engine.edits import Edits
from campaigns.models import Campaign, Role
from kingdoms.models import Kingdom
from play.affairs import moves as affairs
from play.rolls.moves.scene import set_scene
from princesses.models import Belief
from tests import factories
from tests.table import play


@dataclass(frozen=True)
class Seat:
    username: str
    session: str
    table: str
    sheet: str = ""


@dataclass(frozen=True)
class Group:
    slug: str
    gm: Seat
    wren: Seat
    isolde: Seat


def _seat(kingdom, name, role=Role.PLAYER, princess=None, **account):
    campaign = kingdom.campaign if kingdom else factories.CampaignFactory()
    member = factories.MemberFactory(campaign=campaign, name=name, role=role, **account)
    sheet = ""
    if princess:
        sheet = factories.PrincessFactory(kingdom=kingdom, holder=member, **princess).get_absolute_url()
    client = Client()
    client.force_login(member.user)
    session = client.cookies[settings.SESSION_COOKIE_NAME].value
    return Seat(member.user.username, session, campaign.get_absolute_url(), sheet)


def seat_a_group():
    """A kingdom, its GM, and two players with a princess each. Wren has Flash 2 and Prowess 2."""
    kingdom = factories.KingdomFactory()
    return Group(
        kingdom.campaign.slug,
        gm=_seat(kingdom, "Gwen", Role.GM),
        wren=_seat(kingdom, "Pia", princess={"name": "Wren", "flash": 2, "swift": 1}),
        isolde=_seat(kingdom, "Tam", princess={"name": "Isolde", "court": "court/caller", "flowing": 2}),
    )


def seat_an_admin():
    """The site's admin, as the GM of an empty campaign."""
    return _seat(None, "Ada", Role.GM, user__is_staff=True, user__is_superuser=True)


def add_clock(slug, **fields):
    factories.ClockFactory(campaign=Campaign.objects.get(slug=slug), **fields)


def begin_an_affair(slug):
    """Five princesses face a threat, with two clocks of the affair's own and one that runs longer."""
    kingdom = Kingdom.objects.get(campaign__slug=slug)
    gm = kingdom.campaign.member_set.get(role=Role.GM)
    wren = kingdom.princesses.get(name="Wren")
    Belief.objects.create(campaign=kingdom.campaign, princess=wren, text="Nobody is beyond a cup of tea")
    for name in ("Bramble", "Marigold", "Tamsin"):
        factories.PrincessFactory(kingdom=kingdom, name=name)
    add_clock(slug, name="The glasshouse", kind="project")
    play(gm, affairs.begin_affair, kingdom, "Tea with the Noble Traders")
    affair = kingdom.affairs.get()
    play(gm, set_scene, kingdom, Edits({"threat": "A very polite auditor", "their_tier": 0}))
    play(gm, affairs.start_affair_clock, affair, "Alarm", 6, "hostile", "public")
    play(gm, affairs.start_affair_clock, affair, "Find the way through", 12, "friendly", "public")
