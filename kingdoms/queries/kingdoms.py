from collections import defaultdict
from copy import copy
from functools import cache

from django.http import Http404

from campaigns import registry
from campaigns.access import visible
from campaigns.models import Member
from campaigns.reads import read_once, reads_only
from campaigns.statements.children import load_children
from catalogue.queries import book_of
from catalogue.rules.conditions import Condition, Count
from catalogue.rules.modifiers import Held, Modifiers
from kingdoms.models import Asset, Kingdom, Subject
from kingdoms.rules import growth
from kingdoms.rules.subjects import FED_UP, Group, subject_limit


def kingdoms(viewer: Member) -> list[Kingdom]:
    return list(visible(viewer, Kingdom))


def choose_kingdom(viewer: Member, ref: str = "") -> tuple[list[Kingdom], Kingdom | None]:
    """All of them, and the one named: by default the home of the viewer's princess, or else the first."""
    found = kingdoms(viewer)
    if not ref and len(found) > 1:
        ref = registry.facts[registry.Fact.HOME_KINGDOM](viewer) or ""
    if not ref:
        first = found[0] if found else None
        return found, first
    for kingdom in found:
        if kingdom.ref == ref:
            return found, kingdom
    raise Http404


@read_once
@reads_only(Asset)
def assets_of(kingdom: Kingdom) -> list[Asset]:
    # Never through `kingdom.assets`, whose prefetched rows may be older than a move's writes.
    return list(Asset.objects.filter(kingdom=kingdom))


@read_once
@reads_only(Asset)
def asset_copies(kingdom: Kingdom) -> list[tuple[Asset, int]]:
    """The newest of each set of assets that are alike, and how many there are."""
    alike: defaultdict[tuple[object, ...], list[Asset]] = defaultdict(list)
    for asset in assets_of(kingdom):
        alike[asset.sameness].append(asset)
    return [(copies[-1], len(copies)) for copies in alike.values()]


@read_once
def subjects_of(kingdom: Kingdom) -> list[Subject]:
    subjects = list(kingdom.subjects.all())
    load_children(subjects, "quirks")
    return subjects


def kingdom_modifiers(kingdom: Kingdom) -> Modifiers:
    """Those of its focus, improvements, boons and measures, with its counts as they stand now."""
    book = book_of(kingdom.campaign)
    held = [Held(book[kingdom.focus])]
    for asset, copies in asset_copies(kingdom):
        held += [Held(book[asset.rule], asset.choice)] * copies
    own = {
        Count.LAND: kingdom.land,
        Count.CHAOS: kingdom.chaos,
        Count.NEXT_TIER: kingdom.tier + 1,
        Count.FOUR_TREASURE: kingdom.treasure // 4,
    }

    # Wars and allies take a query, so they are counted only if a modifier asks.
    @cache
    def count(name: Count) -> int:
        if name in registry.facts:
            return int(registry.facts[name](kingdom))
        return own.get(name, 0)

    return Modifiers(tuple(held), count)


def group_of(subject: Subject, kingdom: Kingdom, modifiers: Modifiers | None = None) -> Group:
    book = book_of(kingdom.campaign)
    return Group(
        name=subject.name,
        trait=subject.trait,
        quirks=tuple(Held(book[quirk.rule], quirk.choice) for quirk in subject.quirks.all()),
        kingdom=modifiers or kingdom_modifiers(kingdom),
        tier=kingdom.tier,
        land=kingdom.land,
        are_fairies=subject.are_fairies,
        harm=subject.harm,
    )


def groups(kingdom: Kingdom) -> list[tuple[Subject, Group]]:
    modifiers = kingdom_modifiers(kingdom)
    # Copies, since a move may go on to change them.
    subjects = [copy(each) for each in subjects_of(kingdom)]
    for subject in subjects:
        subject.kingdom = kingdom
        subject.campaign = kingdom.campaign
    return [(each, group_of(each, kingdom, modifiers)) for each in subjects]


def subject_holdings(kingdom: Kingdom) -> list[Held]:
    """Its subjects' strengths and weaknesses, for where those touch the whole kingdom."""
    holdings = []
    for subject, group in groups(kingdom):
        if subject.harm >= FED_UP:
            continue
        has_acted = subject.acted_in == kingdom.campaign.game_session
        conditions = () if has_acted else (Condition.IDLE,)
        for quirk in group.quirks:
            counts = {Count.SCALE: group.scale.total}
            holdings.append(Held(quirk.rule, quirk.choice, group.name, counts=counts, conditions=conditions))
    return holdings


def subject_room(kingdom: Kingdom) -> growth.Room:
    used = kingdom.subjects.filter(are_fairies=False, harm__lt=FED_UP).count()
    return growth.Room(used, subject_limit(kingdom.land, kingdom_modifiers(kingdom)))


def tier_needs(kingdom: Kingdom) -> list[growth.Need]:
    return growth.tier_needs(
        tier=kingdom.tier,
        land=kingdom.land,
        shield=kingdom.shield,
        standing=kingdom.standing,
        treasure=kingdom.treasure,
        modifiers=kingdom_modifiers(kingdom),
    )
