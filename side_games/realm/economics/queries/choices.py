"""What each kind of order asks, and the answers on offer.

None shows unexplored terrain or another realm's secret.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from campaigns.rules.sums import signed
from catalogue.queries import book_of
from side_games.realm.economics.queries import land, lookups
from side_games.realm.economics.queries.lookups import DISCOVERY
from side_games.realm.economics.rules.kinds import ANNOUNCEABLE, KINDS, MEDDLING, STAT_NAMES
from side_games.realm.models import Bond, Hex, Order, Realm, Settlement
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.checks import USUAL_DC
from side_games.realm.rules.hexes import RANGE
from side_games.realm.rules.stats import MOST_LEVEL

Options = list[tuple[str, str]]

_RANGE_RULE = f"A goal more than {RANGE} hexes from our land puts −1 on the check for each further hex."
NO_OTHER_REALM = "There is no other realm."
_NO_WAR = "We are not at war."


@dataclass(frozen=True)
class Question:
    field: str
    label: str
    options: Options
    blank: str = ""
    """What no answer is called, if it may be left out."""
    why_empty: str = "There is nothing to choose just now."
    """What the realm lacks, when there are no options."""
    hint: str = ""


def _realms(realms: Iterable[Realm]) -> Options:
    return [(each.ref, each.name) for each in realms]


def _hexes(atlas: Atlas, realm: Realm, hexes: Iterable[Hex]) -> Options:
    book = book_of(atlas.campaign)
    owners = {each.pk: each.name for each in atlas.all(Realm)}

    def label(each: Hex) -> str:
        terrain = book[each.terrain].name if each.is_known_to(realm) else "unexplored"
        owner = owners[each.owner_id] if each.owner_id else "unowned"
        return f"{each}, {terrain} ({owner})"

    return [(each.ref, label(each)) for each in hexes]


def spaces(atlas: Atlas, rows: Iterable[Settlement]) -> Options:
    def label(each: Settlement) -> str:
        place = f"{'under' if each.is_underground else 'at'} {atlas.get(Hex, each.hex_id)}"
        return f"{each}, level {each.level} ({place}, {atlas.owner_of(each)})"

    return [(each.ref, label(each)) for each in rows]


def _with_range(
    atlas: Atlas, realm: Realm, question: Question, goals: Sequence[Hex | Settlement | Realm], more: str = ""
) -> Question:
    """With the penalty on each option that has one. `goals` are the rows that the options stand for."""
    penalties = {goal.ref: lookups.range_penalty(atlas, realm, goal).total for goal in goals}
    if not any(penalties.values()):
        return question
    options = []
    for ref, label in question.options:
        if penalties[ref]:
            label += f", {signed(penalties[ref])} for range"
        options.append((ref, label))
    return replace(question, options=options, hint=f"{_RANGE_RULE} {more}".strip())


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
            Question("rule", "Discovery", priced, why_empty="No discovery is left that we can make."),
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
        lack = "It takes an area of ours whose last resource has been spent."
        if not level:
            lack = "It takes a discovery that allows Gather."
        asked = [Question("subject", "From the area of", areas, why_empty=lack)]
        if level > 1:
            asked.append(Question("second", "And from", areas, "Nowhere else: one +2 resource"))
        return asked
    if kind == "found":
        free = _hexes(atlas, realm, land.building_sites(atlas, realm))
        lack = "Every hex of ours is on or next to a settlement."
        return [Question("subject", "Where", free, why_empty=lack)]
    if kind == "spread":
        room = {each: sites for each in own if (sites := land.room_to_spread(atlas, realm, each))}
        ways = {
            site.ref: f"Under {heart}" if site.pk == heart.hex_id else str(site)
            for heart in room
            for site in room[heart]
        }
        lack = f"It takes a loyal settlement of level {MOST_LEVEL}, with room beside or under it."
        return [
            Question("subject", "Settlement", spaces(atlas, room), why_empty=lack),
            Question("second", "To", list(ways.items())),
        ]
    if kind == "improve":
        can_grow = [each for each in own if each.level < MOST_LEVEL]
        lack = f"We have no loyal settlement below level {MOST_LEVEL}."
        return [Question("subject", "Settlement", spaces(atlas, can_grow), why_empty=lack)]
    if kind == "respecialise":
        hearts = [each for each in own if not each.part_of_id]
        return [
            Question("subject", "Settlement", spaces(atlas, hearts), why_empty="We have no loyal settlement.")
        ]
    return []


def _diplomacy(atlas: Atlas, realm: Realm, kind: str, others: list[Realm]) -> list[Question]:
    if kind == "trade-land":
        built = {space.hex_id for space in atlas.all(Settlement)}
        bare = [each for each in atlas.all(Hex) if each.owner_id and each.pk not in built]
        ours = [each for each in bare if each.owner_id == realm.pk]
        theirs = [each for each in bare if each.owner_id != realm.pk]
        return [
            Question(
                "second",
                "Give the area of",
                _hexes(atlas, realm, ours),
                why_empty="We have no hex without a settlement.",
            ),
            Question(
                "subject",
                "For the area of",
                _hexes(atlas, realm, theirs),
                why_empty="No other realm has a hex without a settlement.",
            ),
        ]
    enemies = atlas.partners(realm, Bond.Kind.WAR)
    barred = {
        "treaty": [each for each in others if each not in enemies],
        "marriage": enemies + atlas.partners(realm, Bond.Kind.MARRIAGE),
        "trade-route": enemies + atlas.partners(realm, Bond.Kind.TRADE),
        "mercenaries": enemies or others,
    }.get(kind, [])
    lack = {
        "treaty": _NO_WAR,
        "marriage": "We are wed to, or at war with, every other realm.",
        "trade-route": "We trade with, or are at war with, every other realm.",
        "mercenaries": "We are at war with every other realm.",
    }.get(kind, NO_OTHER_REALM)
    if kind == "mercenaries" and not enemies:
        lack = "Only a realm at war can hire mercenaries."
    partners = _realms(each for each in others if each not in barred)
    asked = [Question("target", "With", partners, why_empty=lack)]
    if kind == "announce":
        asked.append(Question("choice", "The action to come", list(ANNOUNCEABLE.items())))
    elif kind == "trade-discovery":
        known = [(rule.key, rule.name) for rule in atlas.held(realm, DISCOVERY)]
        asked.append(Question("rule", "We teach", known, why_empty="We have no discovery to teach."))
        wanted = _learnable(atlas, realm)
        lack = "No discovery is left that we can learn."
        asked.append(Question("other_rule", "They teach, if they have it", wanted, why_empty=lack))
    return asked


def _intrigue(atlas: Atlas, realm: Realm, kind: str, others: list[Realm]) -> list[Question]:
    if kind == "spy-network":
        abroad = [each for other in others for each in atlas.settlements(other)]
        where = Question("subject", "In", spaces(atlas, abroad), why_empty="No other realm has a settlement.")
        return [_with_range(atlas, realm, where, abroad)]
    if kind == "heist":
        hosts = [other for other in others if lookups.networks_in(atlas, other, realm)]
        loot = []
        for key, name in _learnable(atlas, realm):
            holders = [host.name for host in hosts if lookups.knows(atlas, host, key)]
            if holders:
                loot.append((key, f"{name} ({', '.join(holders)})"))
        lack = "We have no spy network in another realm."
        against = Question("target", "Against", _realms(hosts), why_empty=lack)
        return [
            _with_range(atlas, realm, against, hosts),
            Question("rule", "Discovery", loot, why_empty="Our spies find no discovery that we can learn."),
        ]
    against = Question("target", "Against", _realms(others), why_empty=NO_OTHER_REALM)
    asked = [_with_range(atlas, realm, against, others)]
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
        enemies = atlas.partners(realm, Bond.Kind.WAR)
        against = Question("target", "Against", _realms(enemies), why_empty=_NO_WAR)
        return [_with_range(atlas, realm, against, enemies)]
    if kind == "siege":
        loyal = [each for other in others for each in atlas.settlements(other) if not each.in_rebellion]
        lack = "No other realm has a loyal settlement."
        where = Question("subject", "Settlement", spaces(atlas, loyal), why_empty=lack)
        return [_with_range(atlas, realm, where, loyal)]
    hexes = [each for other in others for each in atlas.land(other)]
    if kind == "take-land":
        held = {space.hex_id for space in atlas.all(Settlement) if not space.in_rebellion}
        unowned = [each for each in atlas.all(Hex) if not each.owner_id and each.is_known_to(realm)]
        hexes = unowned + [each for each in hexes if each.pk not in held]
        lack = "We have explored no unowned land, and no other realm has a hex without a loyal settlement."
        more = ""
    else:
        lack = "No other realm has any land."
        more = f"Raiders who go so far need a check against {USUAL_DC} to arrive."
    where = Question("subject", "The area of", _hexes(atlas, realm, hexes), why_empty=lack)
    return [_with_range(atlas, realm, where, hexes, more)]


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


def why_unanswerable(asked: list[Question]) -> str:
    """Empty if every question can be answered."""
    for question in asked:
        if not question.options and not question.blank:
            return question.why_empty
    return ""


def can_answer(asked: list[Question]) -> bool:
    return not why_unanswerable(asked)
