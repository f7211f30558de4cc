from collections import Counter

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Member
from campaigns.registry import path_to
from kingdoms.models import Kingdom
from side_games.realm.models import Hex, Leader, Realm, Settlement
from side_games.realm.models.realm import COLOURS, Phase
from side_games.realm.moves.council import Council
from side_games.realm.sheet.queries.sites import survey
from side_games.realm.sheet.rules.sites import with_surroundings


def free_kingdom(move: Move, kingdom: Kingdom | None, but: Realm | None = None) -> None:
    """A kingdom has one realm at a time. One that has ended gives way."""
    if kingdom is None:
        return
    for realm in move.all(Realm.objects.filter(kingdom=kingdom)):
        if realm == but:
            continue
        if realm.state != Realm.State.ENDED:
            raise Refused(f"{kingdom.name} already has a realm: {realm.name}.", field="kingdom")
        move.set(realm, kingdom=None)


def _site(council: Council, site: Hex | None) -> Hex:
    land = survey(council)
    place = site.place if site else land.propose()
    if place is None:
        raise Refused("The map has no free hex. Make a map, or free some land on it.", field="site")
    if place not in land.open_places():
        raise Refused("That hex is taken.", field="site")
    council.move.object_to(*land.objections(place))
    return next(each for each in council.all(Hex) if each.place == place)


def _take_area(council: Council, realm: Realm, site: Hex) -> None:
    area = council.area_of[site.place]
    seen = with_surroundings(area)
    for each in council.all(Hex):
        if each.place in seen:
            council.move.set(each, explored_by=" ".join([*each.explored_by.split(), realm.ref]))
        if each.place in area and each.owner_id is None:
            council.move.set(each, owner=realm)


@move_kind("found_realm")
def found_realm(
    move: Move,
    name: str,
    capital: str,
    ruler: str,
    kingdom: Kingdom | None = None,
    site: Hex | None = None,
    claimant: Member | None = None,
    **numbers: int,
) -> str:
    """With no site, it takes the proposed one."""
    move.require_gm()
    move.require_room(Realm)
    council = Council(move)
    free_kingdom(move, kingdom)
    site = _site(council, site)
    world = council.world
    worn = Counter(each.colour for each in council.realms)
    realm = council.create(
        Realm,
        name=name,
        kingdom=kingdom,
        claimant=claimant,
        colour=min(range(COLOURS), key=lambda colour: worn[colour]),
        # Late in a turn it has nothing to decide, and must not hold the others up.
        ready_at=world.moment if world.phase in (Phase.DEFENCE, Phase.DIFFICULTY) else "",
        **numbers,
    )
    _take_area(council, realm, site)
    council.create(Settlement, name=capital, hex=site)
    council.create(Leader, realm=realm, name=ruler, is_ruler=True, is_npc=not (kingdom or claimant))
    council.tell(None, f"{ruler} founds {name}, with {capital} at {site}")
    return path_to(realm, "realm_page", realm.ref)
