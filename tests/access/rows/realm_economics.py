from campaigns.rules.audience import only
from side_games.realm.models import Hex, Order, Realm, Resource, Settlement, SpyNetwork, World
from tests.access.table import GM, HOLDER, form, tap, the
from tests.access.world import thing


@thing
def economics_realm(world):
    """Claimed, so that the holder runs it and her teammate does not."""
    World.objects.update_or_create(campaign=world.campaign, defaults={"phase": "defence"})
    return Realm.objects.create(campaign=world.campaign, name="Coinwick", claimant=world.holder)


@thing
def economics_rival(world):
    return Realm.objects.create(campaign=world.campaign, name="Farthing")


@thing
def economics_town(world):
    campaign, realm = world.campaign, world.economics_realm
    site = Hex.objects.create(
        campaign=campaign, column=17, row=19, terrain="realm-terrain/marsh", owner=realm
    )
    return Settlement.objects.create(campaign=campaign, name="Mint", hex=site)


@thing
def economics_order(world):
    realm, audience = world.economics_realm, only(world.holder.ref)
    return Order.objects.create(campaign=world.campaign, realm=realm, kind="taxation", audience=audience)


@thing
def economics_deal(world):
    return Order.objects.create(
        campaign=world.campaign, realm=world.economics_rival, kind="trade-route", target=world.economics_realm
    )


@thing
def economics_resource(world):
    town = world.economics_town
    return Resource.objects.create(campaign=world.campaign, name="Reeds", source=town.hex, settlement=town)


@thing
def economics_network(world):
    return SpyNetwork.objects.create(
        campaign=world.campaign,
        realm=world.economics_rival,
        settlement=world.economics_town,
        is_discovered=True,
    )


ON = (the.games_on,)
ROWS = [
    form("realm_order", the.economics_realm, "steal", who=HOLDER, needs=ON),
    form("realm_defend", the.economics_realm, who=HOLDER, needs=ON),
    tap("realm_close_route", the.economics_realm, the.economics_rival, who=HOLDER, needs=ON),
    tap("realm_withdraw_order", the.economics_order, who=HOLDER, secret=True, needs=ON),
    form("realm_force_order", the.economics_order, who=GM, needs=ON),
    tap(
        "realm_answer_deal",
        the.economics_deal,
        who=HOLDER,
        secret=True,
        needs=ON,
        data={"answer": "accepted"},
    ),
    form("realm_move_resource", the.economics_resource, who=HOLDER, secret=True, needs=ON),
    tap("realm_disband_network", the.economics_network, who=HOLDER, secret=True, needs=ON),
]
