"""What the people ask for, and whether they got it."""

import math
from dataclasses import dataclass

from side_games.realm.difficulty.moves.fate import Fate
from side_games.realm.difficulty.queries.troubles import rows_of
from side_games.realm.models import Affliction, Bond, Effect, Hex, Realm, Resource
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.actions import AT_HOME, FRONTS
from side_games.realm.rules.hexes import neighbours
from side_games.realm.rules.stats import STATS

UNMET = "An unmet demand"


@dataclass(frozen=True)
class Wish:
    text: str
    wants: str
    subject: str = ""
    count: int = 0


def _within_reach(atlas: Atlas, realm: Realm) -> list[Realm]:
    border = {place for each in atlas.land(realm) for place in neighbours(each.place)}
    near = {each.owner_id for each in atlas.all(Hex) if each.place in border} - {realm.pk}
    return [each for each in atlas.realms if each.pk in near or atlas.bond(Bond.Kind.TRADE, realm, each)]


def _wishes(atlas: Atlas, realm: Realm) -> list[list[Wish]]:
    """Each sort of demand that the realm could be asked, with its variants."""
    weakest = min(STATS, key=lambda stat: atlas.score(realm, stat).total)
    # Half its Funding, rounded up to an even sum, since a stat is bought 2 Funding at a time.
    half = math.ceil(realm.funding / 4) * 2
    near = _within_reach(atlas, realm)
    attackers = {flag.against_id for flag in atlas.flags(realm, "attacked")}
    law = Wish(f"a change in the law, for the sake of {weakest.capitalize()}", "made-law")
    spending = Wish(
        f"that {half} Funding be spent on {weakest.capitalize()}", f"bought-{weakest}", count=half
    )
    actions = [Wish(f"a {AT_HOME[name]} action", f"took-{name}") for name in ("settlement", "discovery")]
    actions += [
        Wish(f"some {front.capitalize()} action towards {other.name}", f"took-{front}", other.ref)
        for other in near
        for front in FRONTS
    ]
    wars = [
        Wish(f"war on {other.name}", "declared-war", other.ref)
        for other in atlas.realms
        if other.pk in attackers and not atlas.bond(Bond.Kind.WAR, realm, other)
    ]
    goods = [
        Wish(f"a resource from the area of hex {place}, in {other.name}", "resource", place.ref)
        for other in near
        for place in atlas.land(other)
    ]
    sorts = [[law]]
    if realm.funding > 2:
        sorts.append([spending])
    return sorts + [sort for sort in (actions, wars, goods) if sort]


def demand(fate: Fate) -> None:
    council = fate.council
    wish = council.by_lot(council.by_lot(_wishes(council, fate.realm)))
    # It costs nothing yet, but the Economics phase looks for it to offer quelling.
    effect = council.create(
        Effect,
        realm=fate.realm,
        name=UNMET,
        stat="loyalty",
        amount=0,
        began=council.world.turn,
        cause="demand",
        is_difficulty=True,
    )
    text = f"The people demand {wish.text}."
    fate.begin(
        Affliction.Kind.DEMAND, text, [effect], wants=wish.wants, subject=wish.subject, count=wish.count
    )


def _is_met(atlas: Atlas, realm: Realm, trouble: Affliction) -> bool:
    if trouble.wants == "resource":
        spaces = {each.pk for each in atlas.spaces(realm)}
        sources = [
            atlas.get(Hex, each.source_id) for each in atlas.all(Resource) if each.settlement_id in spaces
        ]
        wanted = [each.place for each in atlas.all(Hex) if each.ref == trouble.subject]
        return any(place in atlas.area_of[source.place] for source in sources for place in wanted)
    other = next((each for each in atlas.all(Realm) if each.ref == trouble.subject), None)
    if other and trouble.wants == "declared-war" and atlas.bond(Bond.Kind.WAR, realm, other):
        return True
    flags = [each for each in atlas.flags(realm, trouble.wants) if not other or each.against_id == other.pk]
    return bool(flags) and sum(each.amount for each in flags) >= trouble.count


def review_demands(fate: Fate) -> None:
    council = fate.council
    realm = fate.realm
    quelled = len(council.flags(realm, "quelled"))
    living = {each.ref for each in council.realms}
    ended = {each.ref for each in council.all(Realm)} - living
    for trouble in rows_of(council, Affliction, realm):
        if trouble.kind != Affliction.Kind.DEMAND:
            continue
        if _is_met(council, realm, trouble):
            fate.end(trouble, "it has been met")
        elif trouble.wants and trouble.subject in ended:
            fate.end(trouble, "the realm that it concerned is no more")
        elif quelled:
            quelled -= 1
            fate.end(trouble, "it has been quelled")
        elif trouble.began < council.world.turn:
            fate.worsen(trouble, UNMET, "loyalty")
