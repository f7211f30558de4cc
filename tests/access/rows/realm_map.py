from side_games.realm.models import Hex, Realm, Settlement, Specialisation, World
from tests.access.table import GM, HOLDER, MEMBERS, form, page, tap, the
from tests.access.world import thing


@thing
def map_hex(world):
    World.objects.get_or_create(campaign=world.campaign)
    realm = Realm.objects.create(campaign=world.campaign, name="Mapland", claimant=world.holder)
    return Hex.objects.create(
        campaign=world.campaign,
        column=20,
        row=20,
        terrain="realm-terrain/marsh",
        owner=realm,
        has_monster=True,
    )


@thing
def map_settlement(world):
    return Settlement.objects.create(campaign=world.campaign, name="Mapton", hex=world.map_hex)


@thing
def map_skill(world):
    return Specialisation.objects.create(
        campaign=world.campaign, settlement=world.map_settlement, name="Baking", rank="trained"
    )


ON = {"needs": (the.games_on,)}
ROWS = [
    page("realm_map", who=MEMBERS, needs=(the.games_on, the.map_settlement)),
    form("realm_new_map", who=GM, **ON),
    form("realm_paint", who=GM, needs=(the.games_on, the.map_hex)),
    page("realm_hex", the.map_hex, who=MEMBERS, needs=(the.games_on, the.map_skill)),
    tap("realm_give_up_hex", the.map_hex, who=HOLDER, **ON),
    tap("realm_clear_monster", the.map_hex, who=GM, **ON),
    form("realm_place_settlement", the.map_hex, who=GM, **ON),
    form("realm_edit_settlement", the.map_settlement, who=HOLDER, **ON),
    tap("realm_remove_settlement", the.map_settlement, who=GM, **ON),
    tap("realm_set_rebellion", the.map_settlement, who=GM, data={"in_rebellion": True}, **ON),
    form("realm_secede", the.map_settlement, who=GM, **ON),
    form("realm_specialise", the.map_settlement, who=HOLDER, **ON),
    tap("realm_drop_specialisation", the.map_skill, who=HOLDER, **ON),
]
