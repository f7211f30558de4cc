"""How far each princess is over the limits of her sheet, which an undo must not make worse."""

from collections import Counter

from campaigns.models import Campaign
from campaigns.registry import Limit
from catalogue.models import Homebrew
from catalogue.queries import book_of
from kingdoms.models import Asset, Kingdom
from princesses.models import Princess, Trait
from princesses.queries import sheet_of, traits_of


def _princesses(campaign: Campaign) -> list[Princess]:
    return list(campaign.princess_set.select_related("kingdom").prefetch_related("traits", "harms"))


def _note(found: dict[str, int], limit: str, excess: int) -> None:
    # Two princesses may share a name, and so a sentence.
    found[limit] = found.get(limit, 0) + max(0, excess)


def _of_traits(campaign: Campaign) -> dict[str, int]:
    book = book_of(campaign)
    found: dict[str, int] = {}
    for princess in _princesses(campaign):
        for key, copies in Counter(trait.rule for trait in princess.traits.all()).items():
            entry = book[key]
            # An ability with no `takes` can be taken any number of times.
            most = entry.details.takes if entry.kind == "ability" else 1
            if most:
                _note(found, f"{princess.name} would have {entry.name} too many times.", copies - most)
        excess = len(traits_of(princess, "companion")) - sheet_of(princess).companion_slots
        _note(found, f"{princess.name} would have too many companions.", excess)
    return found


def _of_stress(campaign: Campaign) -> dict[str, int]:
    found: dict[str, int] = {}
    for princess in _princesses(campaign):
        if not princess.retirement:
            most = sheet_of(princess).stress_limit.total - 1
            _note(found, f"{princess.name}'s Stress would be at her limit or over.", princess.stress - most)
    return found


LIMITS = [
    Limit(models=[Trait], breaches=_of_traits),
    Limit(
        models=[Asset, Trait, Homebrew],
        fields={Princess: ["stress", "kingdom_id", "court"], Kingdom: ["focus"]},
        breaches=_of_stress,
    ),
]
