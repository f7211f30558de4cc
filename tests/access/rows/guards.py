from django.urls import resolve
from django.utils import timezone

from kingdoms.models import DeletedKingdom
from play.deletion.moves import delete_kingdom, delete_princess
from play.models import DeletedPrincess
from pw_site.accounts.models import SignUpPolicy
from pw_site.accounts.resets import link_for
from tests.access.table import ANYONE, GM, HOLDER, LOGGED_IN, PLAYERS, form, page, tap, the
from tests.access.world import thing
from tests.factories import CampaignFactory, KingdomFactory, MemberFactory, UserFactory
from tests.table import play


@thing
def deleted_princess(world):
    play(world.gm, delete_princess, world.princess, confirm=True)
    return DeletedPrincess.objects.get(campaign=world.campaign)


@thing
def deleted_kingdom(world):
    play(world.gm, delete_kingdom, KingdomFactory(campaign=world.campaign), confirm=True)
    return DeletedKingdom.objects.get(campaign=world.campaign)


@thing
def slug_deleted_by_them_all(world):
    campaign = CampaignFactory(deleted_at=timezone.now())
    for role in LOGGED_IN:
        MemberFactory(campaign=campaign, user=getattr(world, role).user, role="gm")
    return campaign.slug


@thing
def open_sign_up(world):
    return SignUpPolicy.objects.create(is_open=True)


@thing
def forgetful_number(world):
    return world.reset_link["number"]


@thing
def reset_token(world):
    return world.reset_link["token"]


@thing
def reset_link(world):
    return resolve(link_for(UserFactory())).kwargs


ROWS = [
    tap("delete_campaign", who=GM),
    page("deleted_campaigns", who=LOGGED_IN),
    tap("take_back_campaign", the.slug_deleted_by_them_all, who=LOGGED_IN),
    tap("delete_princess", the.princess, who=HOLDER),
    page("deleted_princesses", who=PLAYERS, needs=(the.deleted_princess,)),
    tap("take_back_princess", the.deleted_princess, who=HOLDER),
    tap("delete_kingdom", the.kingdom, who=GM),
    page("deleted_kingdoms", who=GM, needs=(the.deleted_kingdom,)),
    tap("take_back_kingdom", the.deleted_kingdom, who=GM),
    form("account", who=LOGGED_IN),
    form("delete_account", who=LOGGED_IN),
    form("sign_up", who=ANYONE, needs=(the.open_sign_up,)),
    form("forgotten_password", who=ANYONE),
    form("reset_password", the.forgetful_number, the.reset_token, who=ANYONE),
]
