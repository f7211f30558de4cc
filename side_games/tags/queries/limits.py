"""The limits that this game's moves enforce, and so an undo must keep."""

from collections import defaultdict
from functools import partial

from campaigns.models import Campaign
from campaigns.registry import Limit as UndoLimit
from campaigns.rules.text import fold_name
from side_games.limits import repeats
from side_games.tags.models import MOST_BORNE, Bearer, Borne, Limit, Status, Tag, Threat


def _breaches(model: type[Borne], campaign: Campaign) -> dict[str, int]:
    names: defaultdict[Bearer, list[str]] = defaultdict(list)
    for row in model._default_manager.filter(campaign=campaign).select_related("bearer__princess"):
        names[row.bearer].append(fold_name(row.name))
    plural = model._meta.verbose_name_plural
    found = {}
    for bearer, borne in names.items():
        found[f"{bearer} can bear at most {MOST_BORNE} {plural}."] = max(0, len(borne) - MOST_BORNE)
        if model in (Tag, Status):
            found[f"{bearer} cannot bear two {plural} of one name."] = repeats(borne)
    return found


LIMITS = [
    UndoLimit(models=[model], breaches=partial(_breaches, model)) for model in (Tag, Status, Limit, Threat)
]
