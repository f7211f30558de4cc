from collections.abc import Collection

from campaigns.rules.sums import Sum, counted
from catalogue.rules.entries import Rule

_FAIRY = "companion/fairy"
GEM_COST = Sum.of("Restoring a fairy", 2, _FAIRY)


def can_turn_to_gem(key: str) -> bool:
    return key == _FAIRY


def options_mistake(companion: Rule, options: Collection[str]) -> str:
    picks = min(companion.details.picks, len(companion.details.options))
    if len(set(options)) == picks and set(options) <= set(companion.details.options):
        return ""
    return f"{companion.name}: pick {counted(picks, 'feature')}."
