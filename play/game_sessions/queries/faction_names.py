"""Which faction each line of a game session's closing is about, and what it is called now."""

from functools import cached_property
from typing import Any

from campaigns.models import Campaign, FormerName
from campaigns.search_items import key_of
from factions.models import Faction


class FactionNames:
    """A closing holds only relations that everyone saw, so nothing here depends on the viewer."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        # One that has been hidden since keeps the name that it had, as a GM may have renamed it in secret.
        self._factions = list(campaign.faction_set.filter(Faction.shown_when).select_related("realm"))
        self._present = {faction.ref: str(faction) for faction in self._factions}
        self._last_known: dict[str, str] = {}

    def relations_in(self, closing: dict[str, Any]) -> dict[str, int]:
        """Each level by its faction's `ref`, or by a name that no faction answers to."""
        levels: dict[str, int] = closing.get("relations", {})
        if "names" in closing:
            self._last_known.update(closing["names"])
            return levels
        return {self._refs_by_name.get(name, name): level for name, level in levels.items()}

    def name_of(self, faction: str) -> str:
        """For a key that `relations_in` gave."""
        return self._present.get(faction) or self._last_known.get(faction, faction)

    @cached_property
    def _refs_by_name(self) -> dict[str, str]:
        """A present name counts before a former one."""
        refs_by_key = {key_of(faction): faction.ref for faction in self._factions}
        # A kingdom's faction goes by the kingdom's name.
        refs_by_key |= {key_of(faction.realm): faction.ref for faction in self._factions if faction.realm}
        renames = FormerName.objects.filter(campaign=self._campaign, key__in=refs_by_key)
        former = {rename.name: refs_by_key[rename.key] for rename in renames}
        return former | {name: ref for ref, name in self._present.items()}
