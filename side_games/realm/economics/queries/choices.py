"""What each kind of order asks, and the answers on offer.

None shows unexplored terrain or another realm's secret.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from catalogue.queries import book_of
from side_games.realm.economics.queries import land, lookups
from side_games.realm.economics.queries.lookups import DISCOVERY
from side_games.realm.economics.rules.kinds import ANNOUNCEABLE, KINDS, MEDDLING, STAT_NAMES
from side_games.realm.models import Bond, Hex, Order, Realm, Settlement
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.stats import MOST_LEVEL

Options = list[tuple[str, str]]


@dataclass(frozen=True)
class Question:
    field: str
    label: str
    options: Options
    blank: str = ""
    """What no answer is called, if it may be left out."""


def _realms(realms: Iterable[Realm]) -> Options:
    return [(each.ref, each.name) for each in realms]


def _hexes(atlas: Atlas, realm: Realm, hexes: Iterable[Hex]) -> Options:
    book = book_of(atlas.campaign)
    owners = {each.pk: each.name for each in atlas.all(Realm)}

    def label(each: Hex) -> str:
        terrain = book[each.terrain].name if each.is_known_to(realm) else "unexplored"
        owner = owners[each.owner_id] if each.owner_id else "unowned"
        text = f"{each}, {terrain} ({owner})"
        if penalty := lookups.range_penalty(atlas, realm, [each]).total:
            text += f", {-penalty} beyond range"
        return text

    return [(each.ref, label(each)) for each in hexes]


def spaces(atlas: Atlas, rows: Iterable[Settlement]) -> Options:
    def label(each: Settlement) -> str:
        place = f"{'under' if each.is_underground else 'at'} {atlas.get(Hex, each.hex_id)}"
        return f"{each}, level {each.level} ({place}, {atlas.owner_of(each)})"

    return [(each.ref, label(each)) for each in rows]


def _learnable(atlas: Atlas, realm: Realm) -> Options:
    rules = book_of(atlas.campaign).of(DISCOVERY)
    return [(rule.key, rule.name) for rule in rules if not lookups.bar_to_learning(atlas, realm, rule.key)]


def _home(atlas: Atlas, realm: Realm, kind: str) -> list[Question]:
    own = lookups.loyal_spaces(atlas, realm)
    if kind == "discovery":
        book = book_of(atlas.campaign)
        priced = [
            (key, f"{name}, {lookups.discovery_cost(atlas, realm, book[key]).total} Funding")
            for key, name in _learnable(atlas, realm)
        ]
        return [
            Question("rule", "Discovery", priced),
            Question("choice", "If we are first in the world, raise", list(STAT_NAMES.items())),
        ]
    if kind == "gather":
        level = lookups.gather_level(atlas, realm)
        fresh = {
            atlas.area_of[each.place]: each
            for each in atlas.land(realm)
            if level and not lookups.gathered_from(atlas, each)
        }
        areas = _hexes(atlas, realm, fresh.values())
        asked = [Question("subject", "From the area of", areas)]
        if level > 1:
            asked.append(Question("second", "And from", areas, "Nowhere else: one +2 resource"))
        return asked
    if kind == "found":
        return [Question("subject", "Where", _hexes(atlas, realm, land.building_sites(atlas, realm)))]
    if kind == "spread":
        room = {each: sites for each in own if (sites := land.room_to_spread(atlas, realm, each))}
        ways = {
            site.ref: f"Under {heart}" if site.pk == heart.hex_id else str(site)
            for heart in room
            for site in room[heart]
        }
        return [
            Question("subject", "Settlement", spaces(atlas, room)),
            Question("second", "To", list(ways.items())),
        ]
    if kind == "improve":
        can_grow = [each for each in own if each.level < MOST_LEVEL]
        return [Question("subject", "Settlement", spaces(atlas, can_grow))]
    if kind == "respecialise":
        hearts = [each for each in own if not each.part_of_id]
        return [Question("subject", "Settlement", spaces(atlas, hearts))]
    return []


def _diplomacy(atlas: Atlas, realm: Realm, kind: str, others: list[Realm]) -> list[Question]:
    if kind == "trade-land":
        built = {space.hex_id for space in atlas.all(Settlement)}
        bare = [each for each in atlas.all(Hex) if each.owner_id and each.pk not in built]
        ours = [each for each in bare if each.owner_id == realm.pk]
        theirs = [each for each in bare if each.owner_id != realm.pk]
        return [
            Question("second", "Give the area of", _hexes(atlas, realm, ours)),
            Question("subject", "For the area of", _hexes(atlas, realm, theirs)),
        ]
    enemies = atlas.partners(realm, Bond.Kind.WAR)
    barred = {
        "treaty": [each for each in others if each not in enemies],
        "marriage": enemies + atlas.partners(realm, Bond.Kind.MARRIAGE),
        "trade-route": enemies + atlas.partners(realm, Bond.Kind.TRADE),
        "mercenaries": enemies or others,
    }.get(kind, [])
    asked = [Question("target", "With", _realms(each for each in others if each not in barred))]
    if kind == "announce":
        asked.append(Question("choice", "The action to come", list(ANNOUNCEABLE.items())))
    elif kind == "trade-discovery":
        asked.append(
            Question("rule", "We teach", [(rule.key, rule.name) for rule in atlas.held(realm, DISCOVERY)])
        )
        asked.append(Question("other_rule", "They teach, if they have it", _learnable(atlas, realm)))
    return asked


def _intrigue(atlas: Atlas, realm: Realm, kind: str, others: list[Realm]) -> list[Question]:
    if kind == "spy-network":
        abroad = [each for other in others for each in atlas.settlements(other)]
        return [Question("subject", "In", spaces(atlas, abroad))]
    if kind == "heist":
        hosts = [other for other in others if lookups.networks_in(atlas, other, realm)]
        loot = []
        for key, name in _learnable(atlas, realm):
            holders = [host.name for host in hosts if lookups.knows(atlas, host, key)]
            if holders:
                loot.append((key, f"{name} ({', '.join(holders)})"))
        return [Question("target", "Against", _realms(hosts)), Question("rule", "Discovery", loot)]
    asked = [Question("target", "Against", _realms(others))]
    if kind == "incident":
        asked.append(Question("subject", "Whose spies they seem to catch", _realms(atlas.realms)))
        asked.append(Question("second", "A scapegoat if it fails", _realms(others), "Nobody"))
        asked.append(Question("cover", "The scapegoat's price", list(Order.Cover.choices), "No scapegoat"))
    elif kind == "manipulation":
        asked.append(Question("choice", "On a success", list(MEDDLING.items())))
        asked.append(
            Question("second_choice", "On a critical success, also", list(MEDDLING.items()), "Nothing more")
        )
    return asked


def _military(atlas: Atlas, realm: Realm, kind: str, others: list[Realm]) -> list[Question]:
    if kind == "conflict":
        return [Question("target", "Against", _realms(atlas.partners(realm, Bond.Kind.WAR)))]
    if kind == "siege":
        loyal = (each for other in others for each in atlas.settlements(other) if not each.in_rebellion)
        return [Question("subject", "Settlement", spaces(atlas, loyal))]
    hexes = [each for other in others for each in atlas.land(other)]
    if kind == "take-land":
        held = {space.hex_id for space in atlas.all(Settlement) if not space.in_rebellion}
        unowned = [each for each in atlas.all(Hex) if not each.owner_id and each.is_known_to(realm)]
        hexes = unowned + [each for each in hexes if each.pk not in held]
    return [Question("subject", "The area of", _hexes(atlas, realm, hexes))]


def questions(atlas: Atlas, realm: Realm, kind: str) -> list[Question]:
    front = KINDS[kind].front
    if not front:
        return _home(atlas, realm, kind)
    ask = {"diplomacy": _diplomacy, "intrigue": _intrigue, "military": _military}[front]
    asked = ask(atlas, realm, kind, [each for each in atlas.realms if each != realm])
    if KINDS[kind].rolls and (held := lookups.resources_of(atlas, realm)):
        options = [(each.ref, f"{each} +{each.bonus}") for each in held]
        asked.append(Question("resource", "Spend a resource on the check", options, "None"))
    return asked


def can_answer(asked: list[Question]) -> bool:
    return all(question.options or question.blank for question in asked)
