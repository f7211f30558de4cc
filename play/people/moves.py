"""Giving a person of the journal a part in the game, and joining what was entered twice."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.journal.joining import join_entries, repoint
from campaigns.journal.moves import reveal_entry
from campaigns.models import JournalEntry
from campaigns.rules.audience import GMS
from campaigns.rules.text import fold_name
from campaigns.search_items import key_of
from factions.models import Faction
from factions.moves.board import relate
from kingdoms.models import Asset, Kingdom
from play.models import Affair, Prop, Scene, ScenePart
from play.people.following import follow_person
from play.prep.moves import add_prop


def _require_person(move: Move, person: JournalEntry) -> None:
    move.require_gm()
    if not person.is_person:
        raise Refused(f"{person.name} is not a person.")


def _make_known(move: Move, person: JournalEntry) -> None:
    if person.is_secret:
        move.confirm(
            f"Everyone sees the faction board, so this reveals {person.name}. Her GM-only part stays hidden.",
            button="Reveal her",
        )
        reveal_entry(move, person)
    move.rely_on(person, "audience")


@move_kind("make_threat")
def make_threat(move: Move, person: JournalEntry, affair: Affair) -> None:
    _require_person(move, person)
    add_prop(move, affair, Prop.Kind.THREAT, person.name, person=person)


@move_kind("make_contact")
def make_contact(move: Move, person: JournalEntry, kingdom: Kingdom, level: int) -> None:
    _require_person(move, person)
    if kingdom.relations.filter(faction__person=person).exists():
        raise Refused(f"{person.name} is on {kingdom.name}'s board already.", "kingdom")
    _make_known(move, person)
    contact = Faction.objects.filter(person=person).first()
    namesake = move.campaign.faction_set.filter(
        kind=Faction.Kind.PERSON, person=None, name=person.name
    ).first()
    if contact is None and namesake:
        # It was parted from her entry, or entered by hand.
        contact = move.own(namesake)
        _join_contact(move, person, contact)
        if kingdom.relations.filter(faction=contact).exists():
            return
    if contact is None:
        move.require_room(Faction)
        contact = move.create(Faction, name=person.name, kind=Faction.Kind.PERSON, person=person)
    relate(move, kingdom, move.own(contact), level)


def _has_no_numbers(person: JournalEntry) -> bool:
    return person.tier == 0 and person.scale == 0


def _join_threat(move: Move, person: JournalEntry, threat: Prop) -> None:
    """Every other threat of the same name, and with no person, is her too."""
    if threat.whom:
        raise Refused(f"That threat is {threat.whom.name} already.", "other")
    name = threat.name
    if _has_no_numbers(person) and (threat.is_revealed or person.is_secret):
        move.set(person, tier=threat.tier, scale=threat.scale)
    seen_by = person.audience if threat.is_revealed else GMS
    move.say(f"The threat {name} is {person.name}", to=seen_by, about=person)
    for other in move.all(Prop.objects.filter(campaign=move.campaign, kind=Prop.Kind.THREAT)):
        if fold_name(other.name) == fold_name(name) and not other.whom:
            move.set(other, person=person.ref)
            if other.is_revealed and not person.is_secret and seen_by == GMS:
                seen_by = person.audience
                move.say(f"The threat {other.name} is {person.name}", about=person)
    for scene in move.all(Scene.objects.filter(campaign=move.campaign, threat=name, person="")):
        move.set(scene, person=person.ref)
    follow_person(move, person, {"name"})


def _join_contact(move: Move, person: JournalEntry, contact: Faction) -> None:
    if contact.person_id or Faction.objects.filter(person=person).exists():
        raise Refused(f"{person.name} can be only one contact. Take the other off the board.", "other")
    move.say(f"The contact {contact.name} is {person.name}", about=person)
    _make_known(move, person)
    if _has_no_numbers(person):
        move.set(person, tier=contact.tier)
    move.set(contact, person=person)
    repoint(move, key_of(contact), key_of(person), keep_secret=False)


def _join_entry(move: Move, person: JournalEntry, other: JournalEntry) -> JournalEntry:
    """Returns the entry that is left. If only one is public, it is that one."""
    if person.is_secret and not other.is_secret:
        person, other = other, person
    contacts = move.all(Faction.objects.filter(person__in=[person, other]))
    if len(contacts) > 1:
        raise Refused("Both are contacts, each with her own relations.", "other")
    for row in [*contacts, *move.all(Asset.objects.filter(person=other))]:
        move.set(row, person=person)
    join_entries(move, person, other)
    threats = move.all(Prop.objects.filter(campaign=move.campaign, person=other.ref))
    scenes = move.all(Scene.objects.filter(campaign=move.campaign, person=other.ref))
    if other.is_secret and not person.is_secret:
        met = [threat for threat in threats if threat.is_revealed]
        if met and _has_no_numbers(person):
            move.set(person, tier=met[-1].tier, scale=met[-1].scale)
        for name in sorted({threat.name for threat in met}):
            move.confirm(f"The players have met {name}. They will learn that she is {person.name}.")
            move.say(f"The threat {name} is {person.name}", about=person)
    for part in [*threats, *scenes]:
        move.set(part, person=person.ref)
    for planned in move.all(ScenePart.objects.filter(campaign=move.campaign, entry=other.ref)):
        move.set(planned, entry=person.ref)
    follow_person(move, person, {"name"})
    return person


@move_kind("join_person")
def join_person(move: Move, person: JournalEntry, other: JournalEntry | Prop | Faction) -> str:
    _require_person(move, person)
    if isinstance(other, Prop):
        _join_threat(move, person, other)
    elif isinstance(other, Faction):
        _join_contact(move, person, other)
    else:
        person = _join_entry(move, person, other)
    return person.get_absolute_url()
