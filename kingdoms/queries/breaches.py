"""How far each kingdom is over the limits of its sheet, which an undo must not make worse."""

from collections import Counter

from campaigns.models import Campaign
from campaigns.registry import Limit
from catalogue.queries import book_of
from kingdoms.models import Asset, Kingdom, Subject
from kingdoms.queries.kingdoms import kingdom_modifiers, subject_room
from kingdoms.rules.growth import improvement_room
from kingdoms.rules.stats import treasure_cap
from kingdoms.rules.subjects import FED_UP


def _of_improvements_and_boons(campaign: Campaign) -> dict[str, int]:
    book = book_of(campaign)
    found = {}
    for kingdom in campaign.kingdom_set.all():
        modifiers = kingdom_modifiers(kingdom)
        room = improvement_room(kingdom.land, modifiers)
        found[f"{kingdom.name} would have more improvements than slots."] = -room.free
        copies = Counter(held.rule.key for held in modifiers.held)
        for key, count in copies.items():
            rule = book[key]
            if rule.details.takes:
                found[f"{kingdom.name} would have {rule.name} too many times."] = count - rule.details.takes
            needed = rule.details.requires
            if needed and needed not in copies:
                found[f"{kingdom.name}'s {rule.name} needs {book[needed].name}."] = 1
    return found


def _of_subjects(campaign: Campaign) -> dict[str, int]:
    found = {}
    for kingdom in campaign.kingdom_set.all():
        found[f"{kingdom.name}'s Land would not support all its subjects."] = -subject_room(kingdom).free
        fairies = kingdom.subjects.filter(are_fairies=True, harm__lt=FED_UP).count()
        found[f"{kingdom.name} would have two groups of fairies."] = fairies - 1
    return found


def _of_treasure(campaign: Campaign) -> dict[str, int]:
    found = {}
    for kingdom in campaign.kingdom_set.all():
        cap = treasure_cap(kingdom_modifiers(kingdom)).total
        found[f"{kingdom.name} would have more Treasure than it can hold."] = kingdom.treasure - cap
    return found


LIMITS = [
    Limit(models=[Asset], fields={Kingdom: ["land", "focus"]}, breaches=_of_improvements_and_boons),
    Limit(models=[Asset, Subject], fields={Kingdom: ["land", "focus"]}, breaches=_of_subjects),
    Limit(models=[Asset], fields={Kingdom: ["treasure", "focus"]}, breaches=_of_treasure),
]
