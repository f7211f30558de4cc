"""What a GM sees of one affair's prep: on its own page, and at the table."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q

from campaigns.models import Member
from campaigns.notes.rendering import render_notes
from play.affairs.queries import notes_for
from play.models import Affair, PlannedScene, Prop, Secret
from play.prep.leftovers import Leftovers, leftovers_of
from play.prep.outline import Outline, SceneOutline, topics


@dataclass
class AffairPage:
    viewer: Member
    affair: Affair

    topics = staticmethod(topics)

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.affair)

    @property
    def notes(self) -> str:
        return notes_for(self.viewer, self.affair)

    @cached_property
    def scenes(self) -> list[tuple[SceneOutline, str]]:
        """Each with its notes as HTML."""
        return [
            (each, render_notes(self.viewer, each.row.notes, is_secret=True)) for each in self.outline.scenes
        ]

    @property
    def threats_and_clocks(self) -> list[Prop]:
        """Those that belong to the whole affair, and to no scene."""
        cast = {member.part.prop_id for scene in self.outline.scenes for member in scene.cast}
        return [*(threat for threat in self.outline.threats if threat.pk not in cast), *self.outline.clocks]

    @cached_property
    def leftovers(self) -> Leftovers | None:
        return leftovers_of([self.affair])[0] if self.affair.has_ended else None


@dataclass
class AtHand:
    """The scene that is in play, and what comes after it."""

    viewer: Member
    outline: Outline

    @staticmethod
    def topics(is_unfolded: bool) -> str:
        """Only the scene's notes hold links, which can lead to a row of any app."""
        if is_unfolded:
            return f"folds scene {topics()}"
        return "folds scene prep affairs journal kingdoms"

    @cached_property
    def scene(self) -> SceneOutline | None:
        if not any(row.is_running for row in self.outline.scene_rows):
            return None
        return next(each for each in self.outline.scenes if each.row.is_running)

    @cached_property
    def notes(self) -> str:
        return render_notes(self.viewer, self.scene.row.notes, is_secret=True) if self.scene else ""

    @cached_property
    def next_scene(self) -> PlannedScene | None:
        """The first that waits after the one in play, or else any that was skipped."""
        rows = self.outline.scene_rows
        after = rows.index(self.scene.row) if self.scene else 0
        return next((row for row in rows[after:] + rows[:after] if row.is_waiting), None)

    @property
    def untold(self) -> list[Secret]:
        return [secret for secret in self.outline.secrets if not secret.is_told]


def at_hand(viewer: Member, affair: Affair | None) -> AtHand | None:
    """It costs a player no query, and a GM who prepared nothing one."""
    if affair is None or not viewer.is_gm:
        return None
    has_scenes = Q(pk__in=PlannedScene.objects.filter(affair=affair).values("affair"))
    has_secrets = Q(pk__in=Secret.objects.filter(affair=affair).values("affair"))
    if not Affair.objects.filter(has_scenes | has_secrets, pk=affair.pk).exists():
        return None
    # The campaign that the request has loaded remembers what has been read.
    affair.campaign = viewer.campaign
    return AtHand(viewer, Outline(affair))
