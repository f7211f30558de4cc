"""Undo for a whole turn."""

from campaigns.engine import undo as engine
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Entry
from campaigns.rules.sums import counted
from side_games.realm.models import Hex, Realm, World
from side_games.realm.queries.atlas import Atlas

# A spy network's audience follows those who run its realm.
_WHO_RUNS = {"kingdom_id", "claimant_id", "audience"}


def _reaches(entry: Entry, field: str) -> list[object]:
    """The values that it gave to the world's turn or phase."""
    return [
        change["new"][field]
        for change in entry.undo_data
        if (change["model"], change["op"]) == (World._meta.label_lower, "set") and field in change["new"]
    ]


def _sets_the_stage(entry: Entry) -> bool:
    stage = (Realm._meta.label_lower, Hex._meta.label_lower)
    return any(change["op"] == "create" and change["model"] in stage for change in entry.undo_data)


def _only_hands_over(entry: Entry) -> bool:
    changes = entry.undo_data
    names_a_realm = any(change["model"] == Realm._meta.label_lower for change in changes)
    return names_a_realm and all(
        change["op"] == "set" and change["new"].keys() <= _WHO_RUNS for change in changes
    )


def _keep_who_runs(move: Move, realms: list[Realm]) -> None:
    """Hand each realm back, if a move of the turn also changed who runs it. `realms` are as they stood."""
    for stood in realms:
        realm = move.find(Realm, stood.pk)
        if realm is None:
            continue
        move.set(realm, claimant_id=stood.claimant_id)
        # The undo may have revived the kingdom's earlier realm.
        if not Realm.objects.filter(kingdom=stood.kingdom_id, kingdom__isnull=False).exists():
            move.set(realm, kingdom_id=stood.kingdom_id)


def _after_setting_up(entries: list[Entry]) -> list[Entry]:
    """Turn 1 starts once the map is made and its first realms are founded."""
    opening = max((n for n, entry in enumerate(entries) if _reaches(entry, "phase")), default=-1)
    last = next((n for n, entry in enumerate(entries) if n > opening and _sets_the_stage(entry)), None)
    return entries[:last]


def _since_the_start_of(move: Move, turn: int) -> list[Entry]:
    """The realm entries that still stand, newest first. Undos are left out: what they struck is marked."""
    standing = Entry.objects.filter(campaign=move.campaign, undone=False, news__topics__has_key=World.topic)
    entries: list[Entry] = []
    for entry in standing.exclude(kind=engine.undo.kind).order_by("-pk").iterator(50):
        if turn in _reaches(entry, "turn"):
            return entries
        if not _only_hands_over(entry):
            entries.append(entry)
    if turn > 1:
        raise Refused(f"The chronicle cannot rewind to the start of turn {turn}. Change it by hand instead.")
    return _after_setting_up(entries)


@move_kind("undo")
def undo(move: Move, moment: str) -> None:
    """It shares the engine's name, which is how the chronicle knows to offer Redo and to look past it."""
    move.require_gm()
    atlas = Atlas(move.campaign)
    world = atlas.world
    if moment != world.moment:
        raise Refused("The turn has moved on since this page was drawn. Look again first.")
    turn = world.turn
    entries = _since_the_start_of(move, turn)
    if not entries and turn > 1:
        turn -= 1
        entries = _since_the_start_of(move, turn)
    if not entries:
        raise Refused("Nothing has happened in the first turn yet.")
    move.confirm(
        f"Go back to the start of turn {turn}?",
        [
            f"This undoes {counted(len(entries), 'move')}: every proclamation, order, roll and change to the "
            "map or a realm since then.",
            "Who runs each realm stays as it is, and so does the rest of the campaign.",
            "Redo, in the chronicle, brings the turn back.",
        ],
        "Undo the turn",
        about=[entry.ref for entry in entries],
    )
    move.gm_undo_only = True
    move.say(f"Undone: everything since the start of realm turn {turn}")
    realms = atlas.all(Realm)
    for entry in entries:
        current = move.get(Entry, entry.pk)
        if not current.undone:
            engine.tell_undone(move, engine.rewind(move, current))
    _keep_who_runs(move, realms)
