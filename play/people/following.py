"""What becomes of a person's parts in the game when her entry changes."""

from collections.abc import Collection

from campaigns.engine.changes import model_of
from campaigns.engine.move import Move
from campaigns.models import JournalEntry
from factions.models import Faction
from kingdoms.models import Asset
from play.models import Prop, Scene


def _threats_of(move: Move, person: JournalEntry) -> list[Prop]:
    return move.all(Prop.objects.filter(campaign=move.campaign, person=person.ref))


def _copy(move: Move, person: JournalEntry, threat: Prop) -> None:
    """The threat's own name and numbers stand in for hers if her entry goes."""
    move.set(threat, name=person.name, tier=person.tier, scale=person.scale)


def follow_person(move: Move, person: JournalEntry, changed: Collection[str]) -> None:
    """A scene keeps its own terms, since a GM may adjust them. Only those that changed follow her."""
    changed = {*changed}
    for threat in _threats_of(move, person):
        if not threat.is_revealed:
            # A player's move leaves it alone, or only a GM could undo that move.
            if move.actor.is_gm:
                _copy(move, person, threat)
        elif not person.is_secret:
            # They differ too if she changed while she was secret.
            changed |= {name for name in ("tier", "scale") if getattr(threat, name) != getattr(person, name)}
            _copy(move, person, threat)
    if person.is_secret:
        return
    for scene in move.all(Scene.objects.filter(campaign=move.campaign, person=person.ref)):
        if "name" in changed:
            move.set(scene, threat=person.name)
        if "tier" in changed:
            move.set(scene, their_tier=person.tier)
        if "scale" in changed:
            move.set(scene, scale=-person.scale)


def release_person(move: Move, person: JournalEntry) -> None:
    """What the players know of her at the table stays there, under the name that they know."""
    contacts = move.all(Faction.objects.filter(person=person))
    experts = move.all(Asset.objects.filter(person=person))
    if contacts or experts:
        move.allow(move.actor.is_gm, f"{person.name} is a contact or an expert, so only a GM can do that.")
        details = []
        if contacts:
            details.append("She stays on the faction board, with her relations.")
        if experts:
            details.append("The kingdom keeps its expert, who no longer has her name.")
        move.confirm(f"{person.name} has a part in the game. Part it from her entry?", details, "Part them")
    for contact in contacts:
        move.set(contact, person=None, name=person.name, tier=person.tier)
    for expert in experts:
        move.set(expert, person=None)


def part_from_secret_people(move: Move) -> None:
    """A contact or an expert that comes back, as with its kingdom, must not name someone now secret."""
    for change in list(move.changes):
        model = model_of(change)
        if model in (Faction, Asset) and change["new"].get("person_id"):
            row = move.find(model, change["pk"])
            if (
                isinstance(row, Faction | Asset)
                and row.person_id
                and move.get(JournalEntry, row.person_id).is_secret
            ):
                move.set(row, person=None)
