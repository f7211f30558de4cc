"""A prepared affair as a file. It holds the GM-only parts too, so only a GM may be given it."""

import base64
from typing import Any

from campaigns import limits, picture_files
from campaigns.journal.links import LinkDirectory
from campaigns.models import Clock, GmPart, JournalEntry, Member, Picture
from campaigns.pictures import Size
from campaigns.rules.markup import linked_names
from campaigns.rules.text import fold_name
from campaigns.search_items import key_of
from play.models import Affair, Prop
from play.prep.outline import Outline, SceneOutline
from play.ready import files
from play.ready.names import FreeNames, relinked
from play.ready.schema import EFFECT_NAMES, FORMAT

_LIST_OF = {"person": "people", "place": "places", "lore": "lore"}


def export_affair(viewer: Member, affair: Affair) -> bytes:
    """Raises `BadAffair` rather than give a file that could not be imported."""
    export = _Export(viewer, affair)
    fields = export.fields()
    sizes: tuple[Size, ...] = ("full", "page")
    for size in sizes:
        data = files.write_affair(files.checked(fields | {"pictures": export.picture_data(size)}))
        if len(data) <= files.MOST_BYTES:
            files.read_affair(data)
            return data
    raise files.BadAffair(f"Its pictures come to over {files.MOST_MEGABYTES} MB, even when made smaller.")


class _Export:
    def __init__(self, viewer: Member, affair: Affair) -> None:
        self.viewer = viewer
        self.directory = LinkDirectory(viewer)
        self.affair = affair
        self.outline = Outline(affair)
        self.journal = {entry.ref: entry for entry in viewer.campaign.journalentry_set.defer("text", "links")}
        self.entries = list(viewer.campaign.journalentry_set.filter(ref__in=self._refs()).order_by("pk"))
        # A secret entry and a public one may share a name, and so may two threats.
        free = FreeNames()
        self.names = {entry.ref: free.take(entry.name) for entry in self.entries}
        for threat in self.outline.threats:
            is_hers = threat.whom is not None and threat.whom.is_person
            self.names[threat.ref] = self.names[threat.person] if is_hers else free.take(threat.name)
        self.pictures = list(viewer.campaign.picture_set.filter(entry__in=self.entries))
        self.keys = {picture.ref: f"picture-{number}" for number, picture in enumerate(self.pictures, 1)}

    def _refs(self) -> set[str]:
        """Of its cast, places and handouts, of what its notes link to, and of the places that hold those."""
        refs = {threat.person for threat in self.outline.threats} | self._linked_refs()
        for scene in self.outline.scenes:
            refs.add(scene.row.place)
            refs.update(member.person.ref for member in scene.cast if member.person)
            refs.update(handout.entry.ref for handout in scene.handouts)
        waiting = list(refs & self.journal.keys())
        while waiting:
            within = self.journal[waiting.pop()].within
            if within in self.journal and within not in refs:
                refs.add(within)
                waiting.append(within)
        return refs

    def _linked_refs(self) -> set[str]:
        notes = [self.affair.notes, *(row.notes for row in self.outline.scene_rows)]
        keys = {self.directory.key_for(name) for text in notes for name in linked_names(text)}
        return {ref for ref, entry in self.journal.items() if key_of(entry) in keys}

    def _relinked(self, text: str, pinned: dict[str, str] | None = None) -> str:
        """A link by a former name would lead nowhere in another campaign."""
        in_the_file = {key_of(entry): self.names[entry.ref] for entry in self.entries}
        renamed = {}
        for name in linked_names(text):
            key = self.directory.key_for(name, (pinned or {}).get(name, ""))
            if key in in_the_file and fold_name(in_the_file[key]) != name:
                renamed[name] = in_the_file[key]
        return relinked(text, renamed)

    def _place_name(self, ref: str) -> str:
        """Empty if the entry has gone, or is no longer a place."""
        return self.names[ref] if ref in self.names and self.journal[ref].is_place else ""

    def fields(self) -> dict[str, Any]:
        outline = self.outline
        fields: dict[str, Any] = {
            "affair_format": FORMAT,
            "name": self.affair.name,
            "notes": self._relinked(self.affair.notes),
            "scenes": [self._scene(scene) for scene in outline.scenes],
            "threats": list({self.names[each.ref]: self._threat(each) for each in outline.threats}.values()),
            "clocks": [_clock(prop.clock) for prop in outline.clocks if prop.clock],
            "secrets": [secret.text for secret in outline.secrets],
            "rewards": [{"name": prop.name, "treasure": prop.treasure} for prop in outline.rewards],
        }
        parts = GmPart.objects.filter(campaign=self.viewer.campaign, key__in=map(key_of, self.entries))
        gm_texts = dict(parts.values_list("key", "text"))
        for entry in self.entries:
            page = self._page(entry) | {"gm_text": self._relinked(gm_texts.get(key_of(entry), ""))}
            fields.setdefault(_LIST_OF[entry.kind], []).append(page)
        return fields

    def _threat(self, threat: Prop) -> dict[str, Any]:
        if threat.whom and threat.whom.is_person:
            return {"name": self.names[threat.ref]}
        return {"name": self.names[threat.ref], "tier": threat.tier, "scale": threat.scale}

    def _scene(self, scene: SceneOutline) -> dict[str, Any]:
        row = scene.row
        cast = [each for each in scene.cast if each.person is None or each.person.is_person]
        return {
            "name": row.name,
            "notes": self._relinked(row.notes),
            "place": self._place_name(row.place),
            "wilds": row.in_the_wilds,
            "position": row.position,
            "effect": EFFECT_NAMES[row.effect],
            "their_tier": row.their_tier,
            "scale": row.scale,
            "cast": [self.names[member.who.ref] for member in cast],
            "faces": next((self.names[member.who.ref] for member in cast if member.part.is_faced), ""),
            "clocks": [_clock(each.clock) | {"visibility": each.part.visibility} for each in scene.clocks],
            "handouts": [self.names[each.entry.ref] for each in scene.handouts if each.picture is None],
            "pictures": [self.keys[each.picture.ref] for each in scene.handouts if each.picture],
        }

    def _page(self, entry: JournalEntry) -> dict[str, Any]:
        own = [picture for picture in self.pictures if picture.entry_id == entry.pk]
        page = {
            "name": self.names[entry.ref],
            "text": self._relinked(entry.text, entry.links),
            "aliases": entry.aliases,
            "tags": entry.tags,
            "pictures": [{"file": self.keys[each.ref], "caption": each.caption} for each in own],
        }
        if entry.is_place:
            page["within"] = self._place_name(entry.within)
        if entry.is_person:
            faction = self.viewer.campaign.faction_set.filter(ref=entry.faction).first()
            page["title"] = entry.epithet
            page["wants"] = entry.wants
            page["tier"] = entry.tier
            page["scale"] = entry.scale
            page["faction"] = str(faction or "")
            page["home"] = self._place_name(entry.within)
        return page

    def picture_data(self, size: Size) -> dict[str, str]:
        return {self.keys[picture.ref]: _encoded(picture, size) for picture in self.pictures}


def _clock(clock: Clock) -> dict[str, Any]:
    return {
        "name": clock.name[: limits.NAME],
        "segments": clock.segments,
        "kind": "hostile" if clock.kind == Clock.Kind.HOSTILE else "friendly",
        "when_full": clock.when_full,
    }


def _encoded(picture: Picture, size: Size) -> str:
    return base64.b64encode(picture_files.read(picture.campaign_id, picture.data, size)).decode()
