from campaigns.maps import moves
from campaigns.models import Map, Pin
from campaigns.search_items import key_of
from tests.access.table import GM, HOLDER, MEMBERS, PLAYERS, form, page, tap, the
from tests.access.world import thing
from tests.pictures import picture
from tests.table import play


def _map(member, name, secret=False):
    play(member, moves.add_map, name, picture(), secret)
    return Map.objects.latest("pk")


def _pin(member, map, **fields):
    play(member, moves.add_pin, map, 10, 10, **fields)
    return Pin.objects.latest("pk")


@thing
def public_map(world):
    return _map(world.holder, "The coast")


@thing
def secret_map(world):
    return _map(world.gm, "Secret: the caves", secret=True)


@thing
def public_pin(world):
    return _pin(world.holder, world.public_map, label="The bridge")


@thing
def secret_pin(world):
    return _pin(world.gm, world.public_map, label="Secret: a door", secret=True)


@thing
def pin_of_a_secret(world):
    return _pin(world.gm, world.public_map, target=key_of(world.secret_map))


@thing
def pin_on_a_secret_map(world):
    return _pin(world.gm, world.secret_map, label="Secret: a pool")


def _map_rows(map, readers, pinners, keepers, **options):
    return [
        page("map", map, who=readers, needs=(the.public_pin, the.secret_pin, the.pin_of_a_secret), **options),
        page("map_picture", map, who=readers, **options),
        form("new_pin", map, who=pinners, **options),
        form("rename_map", map, who=keepers, **options),
        form("replace_map_picture", map, who=keepers, **options),
    ]


def _pin_rows(pin, movers, removers, **options):
    return [
        form("move_pin", pin, who=movers, **options),
        form("label_pin", pin, who=movers, **options),
        tap("remove_pin", pin, who=removers, **options),
    ]


ROWS = [
    page("maps", who=MEMBERS, needs=(the.public_map, the.secret_map)),
    form("new_map", who=PLAYERS),
    *_map_rows(the.public_map, MEMBERS, PLAYERS, HOLDER),
    *_map_rows(the.secret_map, GM, GM, GM, secret=True),
    tap("reveal_map", the.secret_map, who=GM),
    tap("hide_map", the.public_map, who=GM),
    tap("remove_map", the.public_map, who=GM),
    *_pin_rows(the.public_pin, PLAYERS, HOLDER),
    *_pin_rows(the.secret_pin, GM, GM, secret=True),
    tap("remove_pin", the.pin_of_a_secret, who=GM, secret=True),
    tap("remove_pin", the.pin_on_a_secret_map, who=GM, secret=True),
    tap("reveal_pin", the.secret_pin, who=GM),
    tap("hide_pin", the.public_pin, who=GM),
]
