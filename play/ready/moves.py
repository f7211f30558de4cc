"""Prepares an affair from a file, in secret and as one move."""

from collections.abc import Collection, Mapping

from django.urls import reverse

from campaigns import limits, picture_files
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock, JournalEntry, Picture
from campaigns.pictures import ShrunkPicture
from factions.moves.board import faction_for
from kingdoms.models import Kingdom
from play.models import Affair, PlannedScene, Prop
from play.prep import building
from play.ready import schema
from play.ready.files import BadAffair
from play.ready.plans import Plan, PlannedPage
from play.ready.schema import AffairFile, amount_at

_EFFECTS = {name: number for number, name in schema.EFFECT_NAMES.items()}


@move_kind("import_affair")
def import_affair(
    move: Move,
    kingdom: Kingdom,
    file: AffairFile,
    pictures: Mapping[str, ShrunkPicture] | None = None,
    use_mine: Collection[str] = (),
) -> str:
    move.require_gm()
    try:
        plan = Plan(kingdom, file, use_mine)
    except BadAffair as bad:
        raise Refused(" ".join(bad.problems)) from None
    if kingdom.affairs.filter(step="prepared", name=plan.file.name).exists():
        move.confirm(f"{plan.file.name} is prepared already. Prepare it again?", button="Prepare another")
    affair = _Builder(move, plan, pictures or {}).build()
    return reverse("prepare", args=[move.campaign.slug, affair.ref])


class _Builder:
    """It keeps each row under the name that the file knows it by."""

    def __init__(self, move: Move, plan: Plan, shrunk: Mapping[str, ShrunkPicture]) -> None:
        self.move = move
        self.plan = plan
        self.shrunk = shrunk
        self.tier = plan.kingdom.tier
        self.entries: dict[str, JournalEntry] = {}
        self.cast: dict[str, JournalEntry | Prop] = {}
        self.pictures: dict[str, Picture | JournalEntry] = {}

    def build(self) -> Affair:
        move = self.move
        file = self.plan.file
        affair = building.add_affair(move, self.plan.kingdom, file.name, self._text(file.notes, file.name))
        for planned in self.plan.pages:
            self._add_page(planned)
        for planned in self.plan.pages:
            self._put_in_its_place(planned)
        for threat in file.threats:
            self._add_threat(affair, threat)
        for clock in file.clocks:
            self._add_clock(affair, clock)
        for scene in file.scenes:
            self._add_scene(affair, scene)
        for secret in file.secrets:
            building.add_secret(move, affair, secret)
        for reward in file.rewards:
            building.add_reward(
                move, affair, reward.name, amount_at(reward.treasure, self.tier, limits.COUNTER)
            )
        return affair

    def _text(self, text: str, name: str, most: int = limits.NOTES) -> str:
        text = self.plan.text(text)
        if len(text) > most:
            raise Refused(f"With its links renamed, the text of {name} would be over {most:,} characters.")
        return text

    def _add_page(self, planned: PlannedPage) -> None:
        page = planned.page
        if planned.uses_namesake and planned.namesake:
            entry = planned.namesake
            for picture in page.pictures:
                # The file's picture is not added to it, so a scene shows the entry instead.
                self.pictures[picture.file] = entry
            if planned.is_the_same:
                self.pictures |= zip((each.file for each in page.pictures), entry.pictures.all(), strict=True)
        else:
            entry = self._new_entry(planned)
        self.entries[page.name] = entry
        if entry.is_person:
            self.cast[page.name] = entry

    def _new_entry(self, planned: PlannedPage) -> JournalEntry:
        move = self.move
        page = planned.page
        facts = self.plan.facts_of(page)
        faction = self.plan.faction_of(page) if isinstance(page, schema.Person) else None
        if faction:
            facts["faction"] = faction_for(move, faction).ref
        text = self._text(page.text, page.name, limits.ENTRY)
        gm_text = self._text(page.gm_text, page.name, limits.ENTRY)
        entry = building.add_entry(move, planned.name, planned.kind, text, gm_text, **facts)
        for picture in page.pictures:
            shrunk = self.shrunk[picture.file]
            self.pictures[picture.file] = move.create(
                Picture,
                entry=entry,
                caption=picture.caption,
                data=picture_files.keep(move.campaign, shrunk),
                width=shrunk.width,
                height=shrunk.height,
            )
        return entry

    def _put_in_its_place(self, planned: PlannedPage) -> None:
        page = planned.page
        within = ""
        if isinstance(page, schema.Person):
            within = page.home
        elif isinstance(page, schema.Place):
            within = page.within
        if within and not planned.uses_namesake:
            self.move.set(self.entries[page.name], within=self.entries[within].ref)

    def _add_threat(self, affair: Affair, threat: schema.Threat) -> None:
        person = self.cast.get(threat.name)
        if isinstance(person, JournalEntry):
            building.add_threat(self.move, affair, person=person)
        else:
            tier = amount_at(threat.tier, self.tier)
            self.cast[threat.name] = building.add_threat(self.move, affair, threat.name, tier, threat.scale)

    def _add_clock(
        self,
        affair: Affair,
        clock: schema.Clock,
        scene: PlannedScene | None = None,
        visibility: str = "public",
    ) -> None:
        is_hostile = clock.kind == "hostile"
        prop = building.add_clock(
            self.move, affair, clock.name, clock.segments, is_hostile, scene, visibility
        )
        self.move.set(self.move.get(Clock, prop.clock_id), when_full=clock.when_full)

    def _add_scene(self, affair: Affair, scene: schema.Scene) -> None:
        move = self.move
        row = building.add_scene(
            move,
            affair,
            scene.name,
            self._text(scene.notes, scene.name),
            self.entries.get(scene.place),
            position=scene.position,
            effect=_EFFECTS[scene.effect],
            their_tier=None if scene.their_tier is None else amount_at(scene.their_tier, self.tier),
            scale=scene.scale,
            in_the_wilds=scene.wilds,
        )
        for name in scene.cast:
            building.add_cast(move, row, self.cast[name])
        if scene.faces:
            building.add_cast(move, row, self.cast[scene.faces], is_faced=True)
        for clock in scene.clocks:
            self._add_clock(affair, clock, row, clock.visibility)
        for name in scene.handouts:
            building.add_handout(move, row, self.entries[name])
        for key in scene.pictures:
            building.add_handout(move, row, self.pictures[key])
