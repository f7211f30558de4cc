"""Making two journal entries one."""

from collections.abc import Collection

from campaigns import limits
from campaigns.engine.edits import Edits
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.journal.moves import edit_entry, take_off_show
from campaigns.maps.moves import repoint_pins
from campaigns.models import FormerName, JournalEntry
from campaigns.notes.moves import join_gm_parts, save_gm_part
from campaigns.notes.queries import gm_text
from campaigns.notes.rules import joined
from campaigns.rules.labels import distinct
from campaigns.rules.tags import read_tags
from campaigns.search_items import key_of
from campaigns.world.pages import InTheWorld
from campaigns.world.ties.moves import repoint_ties

_FACTS = ("epithet", "wants", "tier", "scale", "faction", "within")


def repoint(move: Move, old_key: str, new_key: str, keep_secret: bool) -> None:
    """Ties and pins follow a record that is joined to another."""
    repoint_ties(move, old_key, new_key, keep_secret)
    repoint_pins(move, old_key, new_key)


def _require_room_for(text: str) -> str:
    if len(text) > limits.ENTRY:
        raise Refused(f"Together their texts would be over {limits.ENTRY:,} characters.", "other")
    return text


def _in_words(move: Move, entry: JournalEntry, names: Collection[str]) -> str:
    """Those of its facts, a line each, for a text."""
    world = InTheWorld(move.actor, entry)
    lines = {
        "epithet": f"Title: {entry.epithet}",
        "wants": f"Wants: {entry.wants}",
        "tier": f"Tier: {entry.tier}",
        "scale": f"Scale: {entry.scale}",
        "tags": f"Tags: {', '.join(entry.tags)}",
        "aliases": f"Other names: {', '.join(entry.aliases)}",
    }
    if world.faction:
        lines["faction"] = f"Faction: [[{world.faction.name}]]"
    if world.places_around:
        lines["within"] = f"Home: [[{world.places_around[-1].name}]]"
    return "\n".join(line for name, line in lines.items() if name in names and getattr(entry, name))


def _keep_for_gms(move: Move, kept: JournalEntry, *texts: str) -> None:
    text = joined(gm_text(move.actor, kept), *texts)
    save_gm_part(move, kept, Edits({"text": _require_room_for(text)}))


def _take_openly(move: Move, kept: JournalEntry, other: JournalEntry) -> None:
    values = {name: getattr(kept, name) or getattr(other, name) for name in _FACTS}
    # Where both have a fact, the kept entry's stands. The other's may be a secret home.
    set_aside = _in_words(move, other, [name for name in _FACTS if values[name] != getattr(other, name)])
    if set_aside:
        _keep_for_gms(move, kept, f"As {other.name}:\n{set_aside}")
    values["kind"] = JournalEntry.Kind.PERSON
    values["text"] = _require_room_for(joined(kept.text, other.text))
    values["tags"] = read_tags(",".join([*kept.tags, *other.tags]))[: limits.TAGS]
    values["aliases"] = distinct([*kept.aliases, *other.aliases])[: limits.ALIASES]
    # The links in the other's text keep their meaning.
    move.set(kept, links=other.links | kept.links)
    edit_entry(move, kept, Edits(values))


def _take_secretly(move: Move, kept: JournalEntry, other: JournalEntry) -> None:
    """A secret entry's words go to the public one's GM-only part."""
    facts = _in_words(move, other, [*_FACTS, "tags", "aliases"])
    _keep_for_gms(move, kept, f"She is also {other.name}.", facts, other.text)
    edit_entry(move, kept, Edits({"kind": JournalEntry.Kind.PERSON}))


def join_entries(move: Move, kept: JournalEntry, other: JournalEntry) -> None:
    """`kept` must not be more secret than `other`."""
    stays_secret = other.is_secret and not kept.is_secret
    pictures = move.all(other.pictures.all())
    details = [f"Links to {other.name} will lead to {kept.name}. The revisions of {other.name} go."]
    if stays_secret:
        details.append(
            f"{other.name} is secret, so its words go to the GM-only part, and its ties stay secret."
        )
        if pictures:
            details.append("Everyone will see its pictures.")
    else:
        details.append("Where their facts differ, the other's are kept in the GM-only part.")
    move.confirm(f"Join {other.name} into {kept.name}?", details, "Join them")

    move.say(f"{other.name} is joined into {kept.name}", to=other.audience, about=kept, headline=True)
    if stays_secret:
        _take_secretly(move, kept, other)
        if pictures:
            move.say(f"The journal entry {kept.name} has a new picture", about=kept)
    else:
        _take_openly(move, kept, other)
    join_gm_parts(move, other, kept)
    repoint(move, key_of(other), key_of(kept), stays_secret)
    for name in move.all(FormerName.objects.filter(campaign=move.campaign, key=key_of(other))):
        known_to = other.audience if other.is_secret else name.audience
        move.set(name, key=key_of(kept), audience=known_to)
    move.create(FormerName, key=key_of(kept), name=other.name, audience=other.audience)

    take_off_show(move, other)
    for picture in pictures:
        move.set(picture, entry=kept, is_first=False)
    for revision in move.all(other.revisions.all()):
        move.delete(revision)
    move.delete(other)
