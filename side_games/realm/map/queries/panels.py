"""What a page shows of the map."""

from dataclasses import dataclass
from functools import cached_property

from side_games.realm.map.queries.chart import Chart, chart
from side_games.realm.map.queries.sight import Sight
from side_games.realm.map.queries.towns import Town, town
from side_games.realm.models import Realm


@dataclass
class MapPanel:
    """For every member, each through their own `Sight`."""

    _sight: Sight
    _realm: Realm | None = None
    """The realm that it opens at."""

    @cached_property
    def chart(self) -> Chart | None:
        return chart(self._sight, self._realm)

    @cached_property
    def towns(self) -> list[Town]:
        if self._realm is None:
            return []
        return [town(self._sight, each) for each in self._sight.atlas.settlements(self._realm)]
