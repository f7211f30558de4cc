"""What a target does about what is coming."""

from collections.abc import Collection

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from side_games.realm.economics.queries import hindrances, lookups, words
from side_games.realm.economics.rules.sums import army_strength
from side_games.realm.models import Order, Realm, RealmDefence
from side_games.realm.models.realm import Phase
from side_games.realm.moves.council import Council
from side_games.realm.rules.actions import FRONTS


def _check_stance(council: Council, realm: Realm, fronts: Collection[str], armies: int) -> None:
    if not lookups.has_reaction(council, realm):
        raise Refused("Our reaction is spent on a scapegoat.")
    if "intrigue" not in fronts and council.flags(realm, "disbanded"):
        raise Refused("We disbanded a spy network this turn, so a defence must include Intrigue.", "fronts")
    if "military" in fronts:
        fewest = lookups.fewest_armies(council, realm)
        if armies < fewest:
            raise Refused(f"A realm at war cannot reduce its armies, and we have {fewest}.", "armies")
        if armies > fewest and army_strength(council.modifier(realm, "stability"), armies).total < 1:
            raise Refused("Each army needs a Stability modifier of at least +1.", "armies")


@move_kind("defend")
def defend(move: Move, realm: Realm, fronts: Collection[str], armies: int = 1, boost: int = 0) -> None:
    council = Council(move)
    council.require_ruler(realm, Phase.DEFENCE)
    circle = council.circle(realm)
    stance = lookups.stance_of(council, realm)
    if not fronts:
        if stance:
            council.delete(stance)
        move.say(f"{realm} defends no front", to=circle)
        return
    _check_stance(council, realm, fronts, armies)
    fields = {front: front in fronts for front in FRONTS} | {"armies": armies, "boost": boost}
    if stance:
        move.set(stance, **fields)
    else:
        council.create(RealmDefence, realm=realm, audience=circle, **fields)
    names = ", ".join(front.capitalize() for front in FRONTS if front in fronts)
    move.say(f"{realm} defends: {names}", lookups.front_penalty(council, realm), to=circle)


@move_kind("answer_deal")
def answer_deal(move: Move, order: Order, answer: str) -> None:
    council = Council(move)
    if not order.sort.is_deal:
        raise Refused("That is not a deal.")
    _, realm = lookups.parties(council, order)
    council.require_ruler(realm, Phase.DEFENCE)
    if answer == Order.Answer.DOWRY and not (order.kind == "marriage" and lookups.defends(council, order)):
        raise Refused("Only a marriage has a dowry, and to contest it we must defend the Diplomacy front.")
    if answer != Order.Answer.DECLINED:
        try:
            hindrances.check_consent(council, order)
        except lookups.Hindrance as hindrance:
            raise Refused(hindrance.message) from None
    move.set(order, answer=answer)
    move.announce(Order.topic, council.circle(realm))
    move.say(f"{words.warning(council, order)}. {Order.Answer(answer).label}", to=council.circle(realm))
