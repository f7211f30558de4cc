from side_games.realm.models import Affliction, Dilemma, Hex, Realm, Settlement, World
from tests.access.table import GM, HOLDER, form, tap, the
from tests.access.world import thing


@thing
def difficulty_realm(world):
    World.objects.get_or_create(campaign=world.campaign)
    kingdom = world.princess.kingdom
    return Realm.objects.get_or_create(
        campaign=world.campaign, kingdom=kingdom, defaults={"name": "Lanternfall"}
    )[0]


@thing
def difficulty_lair(world):
    place = {"column": 23, "row": 22, "terrain": "realm-terrain/marsh"}
    return Hex.objects.create(
        campaign=world.campaign, owner=world.difficulty_realm, has_monster=True, **place
    )


@thing
def difficulty_town(world):
    return Settlement.objects.create(
        campaign=world.campaign, name="Fen", hex=world.difficulty_lair, in_rebellion=True
    )


@thing
def difficulty_dilemma(world):
    return Dilemma.objects.create(campaign=world.campaign, realm=world.difficulty_realm, kind="feud")


def _affliction(world, kind):
    return Affliction.objects.create(
        campaign=world.campaign, realm=world.difficulty_realm, kind=kind, text="Woe", began=1
    )


@thing
def difficulty_demand(world):
    return _affliction(world, "demand")


@thing
def difficulty_assassin(world):
    return _affliction(world, "assassination-attempt")


ON = {"needs": (the.games_on,)}
ROWS = [
    tap("realm_decide", the.difficulty_dilemma, who=HOLDER, secret=True, data={"option": "seethe:"}, **ON),
    form("realm_difficulty_boost", the.difficulty_realm, who=HOLDER, **ON),
    form("realm_try_peace", the.difficulty_realm, who=HOLDER, **ON),
    tap("realm_give_up_lair", the.difficulty_realm, the.difficulty_lair, who=HOLDER, **ON),
    tap("realm_rout_monsters", the.difficulty_realm, the.difficulty_lair, who=GM, **ON),
    tap("realm_pacify", the.difficulty_realm, the.difficulty_town, who=GM, **ON),
    form("realm_foretell", the.difficulty_realm, who=GM, **ON),
    form("realm_bring_outcome", the.difficulty_realm, who=GM, **ON),
    tap("realm_end_trouble", the.difficulty_demand, who=GM, **ON),
    tap("realm_assassin_succeeds", the.difficulty_assassin, who=GM, **ON),
    form("realm_reword_demand", the.difficulty_demand, who=GM, **ON),
]
