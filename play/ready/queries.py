from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Member
from kingdoms.models import Kingdom
from play.models import Affair
from play.ready.fitting import Fit
from play.ready.schema import AffairFile
from play.ready.shipped import SLUGS, shipped_affair


@dataclass(frozen=True)
class ReadyAffair:
    slug: str
    file: AffairFile
    prepared: list[Affair]
    """Those of its name that have yet to begin."""


@dataclass
class ReadyPage:
    viewer: Member

    topics = "affairs kingdoms factions"

    @cached_property
    def kingdoms(self) -> list[Kingdom]:
        return list(self.viewer.campaign.kingdom_set.all())

    @cached_property
    def fits(self) -> list[Fit]:
        return [Fit(kingdom) for kingdom in self.kingdoms]

    @cached_property
    def affairs(self) -> list[ReadyAffair]:
        prepared = list(self.viewer.campaign.affair_set.filter(step="prepared"))
        found = []
        for slug in SLUGS:
            file = shipped_affair(slug)
            found.append(ReadyAffair(slug, file, [each for each in prepared if each.name == file.name]))
        return found
