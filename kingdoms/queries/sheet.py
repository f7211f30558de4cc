"""A kingdom, as its sheet shows it."""

from dataclasses import dataclass
from functools import cached_property

from campaigns import registry
from campaigns.access import visible
from campaigns.journal import links
from campaigns.models import JournalEntry, Member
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
    note: str = ""


def shown_stats(kingdom: Kingdom) -> dict[str, ShownStat]:
    treasure_cap = stats.treasure_cap(queries.kingdom_modifiers(kingdom))
    caps = {
        "treasure": treasure_cap.total,
        "standing": stats.STANDING_CAP,
        "chaos": stats.CHAOS_TRACK,
        "xp": stats.XP_TRACK,
    }
    notes = {
        "tier": "established" if kingdom.tier >= growth.ESTABLISHED else "",
        "shield": stats.shield_state(kingdom.shield, kingdom.land),
        "wild": "dangerous" if kingdom.wild >= stats.DANGEROUS_WILD else "",
    }
    return {
        name: ShownStat(
            stat,
            getattr(kingdom, name),
            caps.get(name),
            treasure_cap if name == "treasure" else None,
            notes.get(name, ""),
        )
        for name, stat in stats.STATS.items()
    }


@dataclass(frozen=True)
class ShownAsset:
    asset: Asset
    entry: Rule
    expert_quality: int
    copies: int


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

    @cached_property
    def mentions(self) -> list[JournalEntry]:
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
        return [] if self.kingdom.tier >= growth.ESTABLISHED else queries.tier_needs(self.kingdom)

    @property
    def can_advance(self) -> bool:
        return all(need.is_met for need in self.tier_needs)

    @cached_property
    def assets(self) -> dict[str, list[ShownAsset]]:
        book = book_of(self.kingdom.campaign)
        found: dict[str, list[ShownAsset]] = {"improvement": [], "boon": [], "measure": []}
        for asset, copies in queries.asset_copies(self.kingdom):
            own = self.modifiers.only(Held(entry := book[asset.rule], asset.choice))
            expert = own.accepting([offer.id for offer in own.offers(Target.EXPERT_QUALITY)]).sum(
                Target.EXPERT_QUALITY
            )
            found[entry.kind].append(ShownAsset(asset, entry, expert.total, copies))
        return found

    @cached_property
    def groups(self) -> list[tuple[Subject, Group]]:
        return queries.groups(self.kingdom)

    @property
    def awaits_fairies(self) -> bool:
        return self.modifiers.grants(Target.FAIRIES) and not any(
            subject.are_fairies for subject, _ in self.groups
        )

    @cached_property
    def projects(self) -> list[tuple[Project, list[ShownClock]]]:
        found: dict[Project, list[ShownClock]] = {p: [] for p in self.kingdom.projects.filter(is_open=True)}
        for stage in visible(self.viewer, Stage).filter(project__in=found).select_related("clock", "project"):
            found[stage.project].append(show_clock(self.viewer, stage.clock))
        return list(found.items())
