"""What the orders of one turn share while they resolve."""

from dataclasses import replace

from campaigns.rules.sums import Sum
from side_games.realm.economics.queries import lookups, words
from side_games.realm.economics.queries.hindrances import need
from side_games.realm.economics.rules.kinds import STAT_OF
from side_games.realm.economics.rules.sums import army_strength
from side_games.realm.models import Hex, Holding, Order, Realm, SpyNetwork
from side_games.realm.moves.checks import Check, make_check, oppose
from side_games.realm.moves.council import Council
from side_games.realm.rules.checks import USUAL_DC, Result
from side_games.realm.rules.stats import MOST_STAT

PLAIN_SUCCESS = Result(USUAL_DC, USUAL_DC)
PLAIN_FAILURE = Result(USUAL_DC - 1, USUAL_DC)


class Theatre:
    """Armies are mustered and firsts are judged before anything happens, so going first gains neither."""

    def __init__(self, council: Council) -> None:
        self.council = council
        self.known = {holding.rule for holding in council.all(Holding)}
        self.strength: dict[int, Sum] = {}
        self.guards: dict[int, int] = {}
        """How many of each realm's armies can still meet an attack."""
        self.hired = {realm.pk: council.flags(realm, "mercenaries") for realm in council.realms}
        self.spent: set[int] = set()
        """The orders whose boost has been bought."""
        for realm in council.realms:
            self._muster(realm)

    def _muster(self, realm: Realm) -> None:
        council = self.council
        stance = lookups.stance_of(self.council, realm)
        guards = stance.armies if stance and stance.military else 0
        armies = max(lookups.armies_ordered(council, realm), guards, lookups.fewest_armies(council, realm))
        council.move.set(realm, armies=min(armies, MOST_STAT))
        self.strength[realm.pk] = army_strength(council.modifier(realm, "stability"), armies)
        self.guards[realm.pk] = armies if guards else 0

    def roll(
        self,
        order: Order,
        opposed: bool,
        more: Sum | None = None,
        dc: int = USUAL_DC,
        edges: tuple[int, int] = (0, 0),
        army: Sum | None = None,
    ) -> Result:
        """The order's own result. `edges` are the attacker's and the defender's."""
        if order.forced:
            return PLAIN_SUCCESS if order.forced == Order.Forced.SUCCESS else PLAIN_FAILURE
        attack = replace(self._attack(order, more or Sum()), edge=edges[0], instead=army)
        if not opposed:
            return make_check(self.council, attack, dc)
        return oppose(self.council, attack, replace(self._defence(order), edge=edges[1]))[0]

    def _attack(self, order: Order, more: Sum) -> Check:
        council = self.council
        front = order.sort.front
        realm = council.get(Realm, order.realm_id)
        target = council.move.find(Realm, order.target_id)
        more += lookups.front_penalty(council, realm)
        for resource in lookups.resources_of(council, realm):
            if resource.ref == order.resource:
                more = more.plus(resource.name, resource.bonus)
                council.delete(resource)
        boost = 0 if order.pk in self.spent else order.boost
        self.spent.add(order.pk)
        return Check(realm, STAT_OF[front], str(order), (order.kind, front), target, more, boost=boost)

    def _defence(self, order: Order) -> Check:
        council = self.council
        front = order.sort.front
        attacker, realm = lookups.parties(council, order)
        stance = lookups.stance_of(council, realm)
        # Against spies, a bonus for one realm would show in the sum and name who sent them.
        is_secret = front == "intrigue"
        return Check(
            realm,
            STAT_OF[front],
            f"{words.disguised(order)}: our answer",
            ("defend",) if is_secret else ("defend", front),
            None if is_secret else attacker,
            lookups.front_penalty(council, realm),
            boost=stance.boost if stance and front in stance.fronts else 0,
            instead=self.strength[realm.pk] if front == "military" else None,
        )

    def pay(self, realm: Realm, cost: Sum) -> None:
        need(cost.total <= realm.funding, f"It costs {cost.total} Funding, and we have {realm.funding}.")
        self.council.fund(realm, -cost)

    def seize(self, loser: Realm, winner: Realm, amount: Sum, loss: str) -> None:
        """As much as the loser has. Its report says only `loss`, and not who gained."""
        taken = -self.council.fund(loser, Sum.of(loss, -amount.total))
        self.council.fund(winner, amount.at_most(taken, "They had no more"))

    def d4s(self, label: str, count: int) -> Sum:
        return sum((Sum.of(f"{label}, 1d4", self.council.die(4)) for _ in range(count)), Sum())

    def expose(self, target: Realm, culprit: Realm, news: str) -> None:
        self.council.tell(target, news)
        self.council.flag(target, "attacked", culprit, turns=1)

    def hand_over(self, hexes: list[Hex], realm: Realm) -> None:
        council = self.council
        for each in hexes:
            former = [council.get(Realm, each.owner_id).ref] if each.owner_id else []
            explorers = dict.fromkeys([*each.explored_by.split(), *former, realm.ref])
            council.move.set(each, owner=realm, explored_by=" ".join(explorers))
        own = {space.pk for space in council.spaces(realm)}
        for network in council.all(SpyNetwork):
            if network.realm_id == realm.pk and network.settlement_id in own:
                council.delete(network)
        council.tell(None, f"{realm} now holds {', '.join(map(str, hexes))}")
