"""What those who run a realm decide."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.sums import signed
from side_games.realm.difficulty.moves import calm
from side_games.realm.difficulty.moves.fate import Fate
from side_games.realm.difficulty.queries import troubles
from side_games.realm.models import Dilemma, Hex, Precaution, Realm, Settlement
from side_games.realm.models.realm import Phase
from side_games.realm.moves.checks import Check, make_check
from side_games.realm.moves.council import Council
from side_games.realm.moves.upheaval import set_rebellion
from side_games.realm.rules.checks import BOOST_PRICE
from side_games.realm.rules.stats import STATS


def take(fate: Fate, dilemma: Dilemma, option: troubles.Option) -> None:
    fate.tell(f"{dilemma.get_kind_display()} {option.label}")
    fate.council.delete(dilemma)
    match option.deed:
        case "pay":
            fate.lose("The price of a difficulty", option.price)
        case "sulk":
            fate.affect("A quarrel", option.subject, -1, fate.council.die(2))
        case "seethe":
            fate.affect("A feud", "loyalty", -1, 2)
        case "ruin":
            for stat in STATS:
                fate.change("A disaster", stat, -2)
        case "wreck":
            fate.change("A disaster", option.subject, -4)
        case "shrink" | "grow":
            fate.resize(fate.find(Settlement, option.subject), 1 if option.deed == "grow" else -1)
        case "cede":
            fate.cede(fate.find(Hex, option.subject))
        case "cheer":
            fate.change("New shelters", "loyalty", 2)
        case "neglect":
            fate.change("Homelessness", "stability", -1)
    if dilemma.kind == Dilemma.Kind.CALM:
        calm.cure(fate, option)
    calm.spend_calms(fate)


@move_kind("decide")
def decide(move: Move, dilemma: Dilemma, option: str) -> None:
    council = Council(move)
    realm = council.get(Realm, dilemma.realm_id)
    council.require_ruler(realm)
    chosen = next((each for each in troubles.options(council, dilemma) if each.key == option), None)
    if chosen is None:
        raise Refused("That is not one of the choices any more.")
    take(Fate(council, realm), dilemma, chosen)


@move_kind("set_boost")
def set_boost(move: Move, realm: Realm, boost: int) -> None:
    council = Council(move)
    council.require_ruler(realm)
    if boost == troubles.boost_of(council, realm):
        return
    circle = council.circle(realm)
    if held := troubles.rows_of(council, Precaution, realm):
        move.set(held[0], boost=boost, audience=circle)
    else:
        council.create(Precaution, realm=realm, boost=boost, audience=circle)
    plan = f"{signed(boost)}, for {boost * BOOST_PRICE} Funding," if boost else "nothing"
    move.say(f"{realm.name} will buy {plan} on each Difficulty check", to=circle)


def sue_for_peace(council: Council, realm: Realm, settlement: Settlement, boost: int = 0) -> None:
    council.flag(realm, troubles.TRIED_PEACE)
    check = Check(realm, "stability", f"Ending the rebellion in {settlement.name}", boost=boost)
    if make_check(council, check).succeeded:
        set_rebellion(council, settlement, False, "Order is restored")


@move_kind("end_rebellion")
def end_rebellion(move: Move, realm: Realm, settlement: Settlement, boost: int = 0) -> None:
    council = Council(move)
    council.require_ruler(realm, Phase.DIFFICULTY)
    if settlement not in troubles.rebels(council, realm):
        raise Refused(f"{settlement.name} is not in rebellion against {realm.name}.", "settlement")
    if boost * BOOST_PRICE > realm.funding:
        raise Refused(
            f"That costs {boost * BOOST_PRICE} Funding, and the realm has {realm.funding}.", "boost"
        )
    if council.flags(realm, troubles.TRIED_PEACE):
        move.object_to("A realm can try to end one rebellion a turn.", to=council.circle(realm))
    sue_for_peace(council, realm, settlement, boost)


@move_kind("give_up_lair")
def give_up_lair(move: Move, realm: Realm, lair: Hex) -> None:
    council = Council(move)
    council.require_ruler(realm)
    if lair not in troubles.lairs(council, realm):
        raise Refused(f"{realm.name} has no monsters at {lair}.")
    losses = [f"{each.name} goes with it." for each in council.spaces(realm) if each.hex_id == lair.pk]
    if len(council.land(realm)) == 1:
        losses.append("A realm with no land ends with the turn.")
    move.confirm(f"Give up hex {lair} to the monsters?", losses, "Give it up")
    Fate(council, realm).cede(lair)
