"""A prepared affair, read back whole. Nothing here is filtered, so only a GM may be shown it."""

from dataclasses import dataclass, field
from functools import cached_property

from campaigns.journal.links import linked_topics
from campaigns.models import Clock, JournalEntry, Picture
from campaigns.registry import path_to
from play.models import Affair, PlannedScene, Prop, Scene, ScenePart, Secret


def topics() -> str:
    return f"prep affairs clocks journal kingdoms {linked_topics()}"


@dataclass(frozen=True)
class CastMember:
    part: ScenePart
    who: JournalEntry | Prop
    """Whichever has her name, Tier and scale."""
    person: JournalEntry | None
    """None for a plain threat."""


@dataclass(frozen=True)
class SceneClock:
    part: ScenePart
    """Its `visibility` says who will see the clock."""
    clock: Clock


@dataclass(frozen=True)
class Handout:
    part: ScenePart
    entry: JournalEntry
    picture: Picture | None

    @property
    def name(self) -> str:
        if self.picture is None:
            return self.entry.name
        return self.picture.caption or f"A picture of {self.entry.name}"

    @property
    def show_url(self) -> str:
        if self.picture is None:
            return path_to(self.part, "show_journal_entry", self.entry.ref)
        return path_to(self.part, "show_journal_picture", self.picture.ref)


@dataclass
class SceneOutline:
    row: PlannedScene
    place: JournalEntry | None
    cast: list[CastMember] = field(default_factory=list)
    clocks: list[SceneClock] = field(default_factory=list)
    handouts: list[Handout] = field(default_factory=list)

    @property
    def faced(self) -> CastMember | None:
        """The threat when the scene starts."""
        return next((member for member in self.cast if member.part.is_faced), None)

    @property
    def terms(self) -> str:
        """In words, as the table will show them."""
        scene = Scene(kingdom=self.row.affair.kingdom, **self.row.terms)
        if self.faced:
            scene.their_tier = self.faced.who.tier
            scene.scale = -self.faced.who.scale or self.row.scale
        return scene.in_words


@dataclass
class Outline:
    """A part whose entry or picture has been removed is left out, and is back if that is undone."""

    affair: Affair

    @cached_property
    def scene_rows(self) -> list[PlannedScene]:
        return list(self.affair.scenes.all())

    @cached_property
    def scenes(self) -> list[SceneOutline]:
        scenes = {row.pk: SceneOutline(row, self._entries.get(row.place)) for row in self.scene_rows}
        for part in self._parts:
            self._place(part, scenes[part.scene_id])
        return list(scenes.values())

    @cached_property
    def secrets(self) -> list[Secret]:
        return list(self.affair.secrets.all())

    @property
    def threats(self) -> list[Prop]:
        """All of the affair's, including those that are in a scene's cast."""
        return [prop for prop in self.props if prop.is_threat]

    @property
    def rewards(self) -> list[Prop]:
        return [prop for prop in self.props if prop.kind == Prop.Kind.REWARD]

    @property
    def clocks(self) -> list[Prop]:
        """Those that belong to no scene. Each has its `clock`."""
        in_scenes = {part.prop_id for part in self._parts}
        return [prop for prop in self.props if prop.clock_id and prop.pk not in in_scenes]

    @cached_property
    def props(self) -> list[Prop]:
        return list(self.affair.campaign.prop_set.filter(affair=self.affair).select_related("clock"))

    @cached_property
    def _parts(self) -> list[ScenePart]:
        if not self.scene_rows:
            return []
        parts = self.affair.campaign.scenepart_set.filter(scene__affair=self.affair)
        return list(parts.select_related("prop__clock"))

    @cached_property
    def _entries(self) -> dict[str, JournalEntry]:
        refs = {row.place for row in self.scene_rows} | {part.entry for part in self._parts}
        refs |= {part.prop.person for part in self._parts if part.prop}
        return {
            entry.ref: entry for entry in self.affair.campaign.journalentry_set.filter(ref__in=refs - {""})
        }

    @cached_property
    def _pictures(self) -> dict[str, Picture]:
        refs = {part.picture for part in self._parts if part.picture}
        pictures = self.affair.campaign.picture_set.filter(ref__in=refs).select_related("entry")
        return {picture.ref: picture for picture in pictures}

    def _place(self, part: ScenePart, scene: SceneOutline) -> None:
        entry = self._entries.get(part.entry)
        if part.prop and part.prop.clock:
            scene.clocks.append(SceneClock(part, part.prop.clock))
        elif part.prop:
            person = self._entries.get(part.prop.person)
            scene.cast.append(CastMember(part, person or part.prop, person))
        elif part.picture:
            picture = self._pictures.get(part.picture)
            if picture:
                scene.handouts.append(Handout(part, picture.entry, picture))
        elif entry and part.kind == ScenePart.Kind.HANDOUT:
            scene.handouts.append(Handout(part, entry, None))
        elif entry:
            scene.cast.append(CastMember(part, entry, entry))
