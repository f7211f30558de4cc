"""A kingdom, as its sheet shows it."""

from dataclasses import dataclass
from functools import cached_property

from campaigns import registry
from campaigns.access import visible
from campaigns.journal import links
from campaigns.models import JournalEntry, Member
from campaigns.notes.rendering import render_notes, topics_for
from campaigns.queries import ShownClock, show_clock
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from catalogue.rules.entries import Rule
from catalogue.rules.modifiers import Held, Modifiers
from catalogue.rules.targets import Target
from kingdoms.models import Asset, Kingdom, Project, Stage, Subject
from kingdoms.queries import kingdoms as queries
from kingdoms.rules import growth, stats
from kingdoms.rules.subjects import Group


@dataclass(frozen=True)
class ShownStat:
    stat: stats.Stat
    value: int
    cap: int | None = None
    why: Sum | None = None
    """How the cap adds up."""
    note: str = ""


def shown_stats(kingdom: Kingdom) -> dict[str, ShownStat]:
    treasure_cap = stats.treasure_cap(queries.kingdom_modifiers(kingdom))
    caps = {
        "treasure": treasure_cap.total,
        "standing": stats.STANDING_CAP,
        "chaos": stats.CHAOS_TRACK,
        "xp": stats.XP_TRACK,
    }
    reasons = {"treasure": treasure_cap}
    notes = {"shield": stats.shield_state(kingdom.shield, kingdom.land)}
    if kingdom.tier >= growth.ESTABLISHED:
        notes["tier"] = "established"
    if kingdom.wild >= stats.DANGEROUS_WILD:
        notes["wild"] = "dangerous"
    return {
        name: ShownStat(stat, getattr(kingdom, name), caps.get(name), reasons.get(name), notes.get(name, ""))
        for name, stat in stats.STATS.items()
    }


@dataclass(frozen=True)
class ShownAsset:
    asset: Asset
    entry: Rule
    expert_quality: int
    copies: int
    note: str
    """As safe HTML."""
    expert: JournalEntry | None

    @property
    def is_editable(self) -> bool:
        """A measure is changed on the Factions page instead."""
        return self.entry.kind != "measure"


@dataclass
class KingdomSheet:
    viewer: Member
    kingdom: Kingdom

    @cached_property
    def modifiers(self) -> Modifiers:
        return queries.kingdom_modifiers(self.kingdom)

    @cached_property
    def stats(self) -> dict[str, ShownStat]:
        return shown_stats(self.kingdom)

    @property
    def _descriptions(self) -> dict[str, str]:
        kingdom = self.kingdom
        return {"Terrain": kingdom.terrain, "Castle": kingdom.castle, "Notes": kingdom.notes}

    @cached_property
    def descriptions(self) -> list[tuple[str, str]]:
        """Each heading, with its text as safe HTML."""
        return [(name, render_notes(self.viewer, text)) for name, text in self._descriptions.items() if text]

    @cached_property
    def topics(self) -> str:
        """Of the part of the sheet that has notes, which may link to anything, and experts' names."""
        notes = [asset.note for asset in queries.assets_of(self.kingdom)]
        return f"kingdoms factions clocks journal {topics_for(*self._descriptions.values(), *notes)}"

    @property
    def mention_topics(self) -> str:
        return links.mention_topics()

    @cached_property
    def mentions(self) -> list[links.Mention]:
        return links.mentions(self.viewer, self.kingdom)

    @cached_property
    def enemies(self) -> list[str]:
        return list(registry.facts[registry.Fact.ENEMIES](self.kingdom))

    @cached_property
    def improvement_room(self) -> growth.Room:
        return growth.improvement_room(self.kingdom.land, self.modifiers)

    @cached_property
    def subject_room(self) -> growth.Room:
        return queries.subject_room(self.kingdom)

    @cached_property
    def tier_needs(self) -> list[growth.Need]:
        if self.kingdom.tier >= growth.ESTABLISHED:
            return []
        return queries.tier_needs(self.kingdom)

    @property
    def can_advance(self) -> bool:
        return all(need.is_met for need in self.tier_needs)

    @cached_property
    def assets(self) -> dict[str, list[ShownAsset]]:
        book = book_of(self.kingdom.campaign)
        found: dict[str, list[ShownAsset]] = {"improvement": [], "boon": [], "measure": []}
        for asset, copies in queries.asset_copies(self.kingdom):
            entry = book[asset.rule]
            quality = self._expert_quality(Held(entry, asset.choice))
            note = render_notes(self.viewer, asset.note)
            expert = self._experts.get(asset.person_id)
            found[entry.kind].append(ShownAsset(asset, entry, quality, copies, note, expert))
        return found

    @cached_property
    def _experts(self) -> dict[int | None, JournalEntry]:
        chosen = [asset.person_id for asset in queries.assets_of(self.kingdom) if asset.person_id]
        return {person.pk: person for person in visible(self.viewer, JournalEntry).filter(pk__in=chosen)}

    def _expert_quality(self, held: Held) -> int:
        """An expert's quality is offered to rolls, so it adds up only once its offers are accepted."""
        modifiers = self.modifiers.only(held)
        offers = [offer.id for offer in modifiers.offers(Target.EXPERT_QUALITY)]
        return modifiers.accepting(offers).sum(Target.EXPERT_QUALITY).total

    @cached_property
    def groups(self) -> list[tuple[Subject, Group]]:
        return queries.groups(self.kingdom)

    @property
    def awaits_fairies(self) -> bool:
        if not self.modifiers.grants(Target.FAIRIES):
            return False
        return not any(subject.are_fairies for subject, _ in self.groups)

    @property
    def shields_are_critical(self) -> bool:
        return stats.shield_state(self.kingdom.shield, self.kingdom.land) == "critical"

    @property
    def shields_need_mending(self) -> bool:
        return self.kingdom.shield_damaged or self.kingdom.shield_problems > 0

    @cached_property
    def projects(self) -> list[tuple[Project, list[ShownClock]]]:
        """The open ones, each with the clocks that the viewer may see."""
        projects = list(self.kingdom.projects.filter(is_open=True))
        clocks: dict[int, list[ShownClock]] = {project.pk: [] for project in projects}
        for stage in visible(self.viewer, Stage).filter(project__in=projects).select_related("clock"):
            clocks[stage.project_id].append(show_clock(self.viewer, stage.clock))
        return [(project, clocks[project.pk]) for project in projects]
