from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from side_games.realm.models import Affliction, Leader, Realm
from side_games.realm.moves.council import Council
from side_games.realm.queries.changes import describe
from side_games.realm.rules.stats import MOST_LEADERS


def _council_for(move: Move, leader: Leader) -> tuple[Council, Realm]:
    council = Council(move)
    realm = move.get(Realm, leader.realm_id)
    council.require_ruler(realm)
    return council, realm


def _crown(council: Council, realm: Realm, ruler: Leader) -> None:
    for other in council.all(Leader):
        if other.realm_id == realm.pk and other != ruler:
            council.move.set(other, is_ruler=False)
    council.tell(None, f"{ruler.name} now rules {realm.name}")


def _rename_in_troubles(council: Council, leader: Leader, old_name: str) -> None:
    """A successor takes over her row, so a trouble knows its victim by name. A renaming is no succession."""
    for trouble in council.all(Affliction):
        if (trouble.subject, trouble.leader_name) == (leader.ref, old_name):
            text = trouble.text.replace(f" {old_name} ", f" {leader.name} ", 1)
            council.move.set(trouble, leader_name=leader.name, text=text)


@move_kind("add_leader")
def add_leader(
    move: Move, realm: Realm, name: str, office: str = "", is_ruler: bool = False, is_npc: bool = True
) -> None:
    council = Council(move)
    council.require_ruler(realm)
    if sum(each.realm_id == realm.pk for each in council.all(Leader)) >= MOST_LEADERS:
        raise Refused(f"A realm has at most {MOST_LEADERS} leaders.")
    leader = council.create(Leader, realm=realm, name=name, office=office, is_ruler=is_ruler, is_npc=is_npc)
    news = f"{name} joins its leaders"
    if office:
        news += f" as {office}"
    council.tell(realm, news)
    if is_ruler:
        _crown(council, realm, leader)


@move_kind("edit_leader")
def edit_leader(move: Move, leader: Leader, edits: Edits) -> None:
    council, realm = _council_for(move, leader)
    before = revise(move, leader, edits)
    if before.get("is_ruler"):
        raise Refused("A realm needs a ruler. Make another leader the ruler instead.", field="is_ruler")
    if before:
        council.tell(realm, f"{leader.name}: {describe(leader, before)}")
    if "name" in before:
        _rename_in_troubles(council, leader, before["name"])
    if "is_ruler" in before:
        _crown(council, realm, leader)


@move_kind("remove_leader")
def remove_leader(move: Move, leader: Leader) -> None:
    council, realm = _council_for(move, leader)
    if leader.is_ruler:
        raise Refused("A realm needs a ruler. Make another leader the ruler first.")
    council.delete(leader)
    council.tell(realm, f"{leader.name} is no longer one of its leaders")
