"""A free check before it is rolled."""

from dataclasses import dataclass
from fractions import Fraction

from campaigns.rules.sums import Sum, signed
from side_games.realm.models import Edge, Realm
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.checks import BOOST_PRICE
from side_games.realm.sheet.rules.odds import odds, rebellion_odds


@dataclass(frozen=True)
class Chance:
    label: str
    exact: Fraction

    @property
    def percent(self) -> str:
        # Four hundredths are whole quarters of a per cent, so nothing is rounded.
        return f"{float(self.exact * 100):g}%"


@dataclass(frozen=True)
class Forecast:
    modifier: Sum
    edge: int
    dc: int
    cost: int
    uses_up: list[Edge]
    edges_cancel: bool

    @property
    def throw(self) -> str:
        """The dice and their modifier, in words."""
        if self.edge > 0:
            dice = "The better of two d20s"
        elif self.edge < 0:
            dice = "The worse of two d20s"
        else:
            dice = "A d20"
        return f"{dice} {signed(self.modifier.total)}" if self.modifier.total else dice

    @property
    def chances(self) -> list[Chance]:
        found = odds(self.modifier, self.edge, self.dc)
        return [Chance(degree.capitalize(), chance) for degree, chance in found.items()]

    @property
    def rebellion(self) -> Chance:
        return Chance("Rebellion", rebellion_odds(self.modifier, self.edge, self.dc))


def forecast(atlas: Atlas, realm: Realm, stat: str, dc: int, edge: int, boost: int, bonus: int) -> Forecast:
    modifier = atlas.modifier(realm, stat).plus("Circumstances", bonus)
    fitting = [
        each
        for each in atlas.all(Edge)
        if each.realm_id == realm.pk and each.against_id is None and {stat, "any"} & {*each.tags.split()}
    ]
    has_disadvantage = edge < 0
    for each in fitting:
        modifier = modifier.plus(each.name, each.amount)
        if each.gives_advantage:
            edge += 1
    spent = [each for each in fitting if each.is_used_up]
    edges_cancel = has_disadvantage and edge == 0
    return Forecast(modifier.plus("Funding", boost), edge, dc, boost * BOOST_PRICE, spent, edges_cancel)
