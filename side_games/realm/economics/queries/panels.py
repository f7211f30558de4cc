"""What a realm's page shows of its orders, its defence and its goods."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Member
from campaigns.rules.sums import Sum
from side_games.realm.economics.queries import allowances, choices, hindrances, lookups, words
from side_games.realm.economics.rules.kinds import ACTIONS_A_TURN, KINDS, Kind
from side_games.realm.models import Bond, Flag, Order, Realm, Resource, Settlement, SpyNetwork
from side_games.realm.models.realm import Phase
from side_games.realm.queries.atlas import Atlas
from side_games.realm.queries.public import PublicRealm
from side_games.realm.rules.actions import FRONTS


@dataclass(frozen=True)
class GivenOrder:
    ref: str
    text: str
    price: int
    boost: int
    range_penalty: int
    spends_resource: bool
    fixed_result: str
    """Empty unless the viewer is a GM."""


@dataclass(frozen=True)
class ProposedDeal:
    """Another realm's order, with only what its target may know."""

    ref: str
    text: str
    answer: str
    may_contest_dowry: bool


@dataclass
class OrdersPanel:
    """The Orders and Defence phases, for those who run the realm."""

    _atlas: Atlas
    _viewer: Member
    _realm: Realm

    @cached_property
    def is_defence(self) -> bool:
        return self._atlas.world.phase == Phase.DEFENCE

    @cached_property
    def may_order(self) -> bool:
        return self._viewer.is_gm or not self.is_defence

    @cached_property
    def actions_spent(self) -> Sum:
        return lookups.actions_spent(self._atlas, self._realm)

    @cached_property
    def actions_left(self) -> int:
        return max(0, ACTIONS_A_TURN - self.actions_spent.total)

    @cached_property
    def orders(self) -> list[GivenOrder]:
        return self._orders_of(self._realm)

    @cached_property
    def orders_of_others(self) -> list[tuple[Realm, list[GivenOrder]]]:
        if not self._viewer.is_gm:
            return []
        others = [(each, self._orders_of(each)) for each in self._atlas.realms if each != self._realm]
        return [(other, orders) for other, orders in others if orders]

    @cached_property
    def menu(self) -> list[tuple[str, str, list[Kind]]]:
        """The orders that are possible, in groups that each have a heading and a rule key."""
        possible = [kind for kind, obstacle in self._obstacles.items() if not obstacle]
        groups = [("At home", "realm-topic/home-actions", [kind for kind in possible if not kind.front])]
        for front in FRONTS:
            kinds = [kind for kind in possible if kind.front == front]
            groups.append((front.capitalize(), f"realm-topic/{front}", kinds))
        return [(heading, topic, kinds) for heading, topic, kinds in groups if kinds]

    @cached_property
    def not_possible(self) -> list[tuple[str, list[str]]]:
        """Each reason, with the orders that it keeps off the menu."""
        labels: dict[str, list[str]] = {}
        for kind, obstacle in self._obstacles.items():
            if obstacle:
                labels.setdefault(obstacle, []).append(kind.label)
        return list(labels.items())

    @cached_property
    def deals(self) -> list[ProposedDeal]:
        return [
            ProposedDeal(
                ref=order.ref,
                text=words.warning(self._atlas, order),
                answer=order.get_answer_display(),
                may_contest_dowry=order.kind == "marriage",
            )
            for order in self._coming
            if order.sort.is_deal
        ]

    @cached_property
    def attacks(self) -> list[tuple[str, str]]:
        """Each one's front, and the warning that its target gets."""
        attacks = [order for order in self._coming if not order.sort.is_deal]
        return [(order.sort.front, words.warning(self._atlas, order)) for order in attacks]

    @cached_property
    def has_reaction(self) -> bool:
        return lookups.has_reaction(self._atlas, self._realm)

    @cached_property
    def defended_fronts(self) -> list[str]:
        stance = lookups.stance_of(self._atlas, self._realm)
        return stance.fronts if stance else []

    @cached_property
    def penalty(self) -> int:
        return lookups.front_penalty(self._atlas, self._realm).total

    @cached_property
    def _coming(self) -> list[Order]:
        # A target learns of nothing until every order is in.
        if not self.is_defence:
            return []
        return lookups.orders_against(self._atlas, self._realm)

    def _orders_of(self, realm: Realm) -> list[GivenOrder]:
        return [
            GivenOrder(
                ref=order.ref,
                text=words.describe(self._atlas, order),
                price=hindrances.price(self._atlas, order).total,
                boost=order.boost,
                range_penalty=lookups.range_penalty_of(self._atlas, order).total,
                spends_resource=bool(order.resource),
                fixed_result=order.get_forced_display() if self._viewer.is_gm else "",
            )
            for order in lookups.orders_of(self._atlas, realm)
        ]

    @cached_property
    def _obstacles(self) -> dict[Kind, str]:
        """Why each kind of order cannot be given now. It is empty for one that can."""
        if not self.may_order:
            return {}
        return {kind: self._obstacle_to(kind) for kind in KINDS.values()}

    def _obstacle_to(self, kind: Kind) -> str:
        # Take Land can claim land that nobody owns.
        if kind.front and kind.name != "take-land" and len(self._atlas.realms) < 2:
            return choices.NO_OTHER_REALM
        questions = choices.questions(self._atlas, self._realm, kind.name)
        if lack := choices.why_unanswerable(questions):
            return lack
        is_hired = kind.front == "military" and allowances.spare_mercenaries(self._atlas, self._realm) > 0
        # Which discovery it is decides its price. Any other order costs at least what its bare draft does.
        rules = [key for key, _name in questions[0].options] if kind.name == "discovery" else [""]
        drafts = [Order(realm=self._realm, kind=kind.name, rule=rule, is_hired=is_hired) for rule in rules]
        drafts.sort(key=lambda draft: hindrances.price(self._atlas, draft).total)
        obstacles = [self._obstacle_to_draft(draft, is_complete=not questions) for draft in drafts]
        # If none can be given, the cheapest speaks for them all.
        return obstacles[0] if all(obstacles) else ""

    def _obstacle_to_draft(self, draft: Order, is_complete: bool) -> str:
        try:
            if is_complete:
                hindrances.check(self._atlas, draft)
            if not self._viewer.is_gm:
                self._check_actions(draft)
            allowances.check_beside_the_others(self._atlas, self._realm, draft)
        except lookups.Hindrance as hindrance:
            return hindrance.message
        return ""

    def _check_actions(self, draft: Order) -> None:
        spent = lookups.actions_spent(self._atlas, self._realm, draft).total
        if spent <= ACTIONS_A_TURN:
            return
        if not self.actions_left:
            raise lookups.Hindrance("We have no actions left.")
        cost = spent - self.actions_spent.total
        raise lookups.Hindrance(f"It takes {cost} actions, and we have {self.actions_left} left.")


@dataclass
class GoodsPanel:
    """What lasts from turn to turn, for those who run the realm."""

    _atlas: Atlas
    _realm: Realm

    @cached_property
    def resources(self) -> list[tuple[Resource, Settlement]]:
        held = lookups.resources_of(self._atlas, self._realm)
        return [(each, self._atlas.get(Settlement, each.settlement_id)) for each in held]

    @cached_property
    def routes(self) -> list[PublicRealm]:
        return [PublicRealm.of(each) for each in self._atlas.partners(self._realm, Bond.Kind.TRADE)]

    @cached_property
    def mercenaries(self) -> list[Flag]:
        return self._atlas.flags(self._realm, "mercenaries")

    @cached_property
    def networks(self) -> list[tuple[SpyNetwork, Settlement]]:
        """The foreign ones that it has found."""
        found = [each for each in lookups.networks_in(self._atlas, self._realm) if each.is_discovered]
        return [(each, self._atlas.get(Settlement, each.settlement_id)) for each in found]

    @cached_property
    def is_empty(self) -> bool:
        return not (self.resources or self.routes or self.mercenaries or self.networks)
