"""A kingdom as plain values, for `play/print/_kingdom.html`."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q

from campaigns.access import visible
from campaigns.models import Member
from campaigns.queries import ShownClock, show_clock, table_clocks
from campaigns.rules.audience import EVERYONE
from campaigns.rules.markup import without_marks
from catalogue.queries import book_of
from catalogue.rules.book import Book
from catalogue.rules.entries import Rule
from catalogue.rules.modifiers import Modifiers
from factions.queries import relations
from factions.rules import CLOCK_SEGMENTS, MONSTER_SEGMENTS
from kingdoms.models import Kingdom
from kingdoms.queries.sheet import KingdomSheet, ShownAsset, ShownStat
from kingdoms.rules import growth, stats
from kingdoms.rules.subjects import FED_UP, HARM, Group
from kingdoms.scenery.crests import Crest
from play.game_sessions.rules.advancement import kingdom_triggers
from play.models import Trouble
from play.print.rules import LINE, Fitted, Item, clip, fit, listed

_FACTS = ("Focus", "Coterie")
_NO_FOCUS = Rule(kind="focus", slug="none", name="None", summary="It has only the shared triggers.")
_LONGEST_TRACK = 24
"""A longer one, such as a rich kingdom's Treasure, is written as a number."""


@dataclass(frozen=True)
class PrintedRelation:
    name: str
    detail: str
    level: int
    filled: int
    segments: int


@dataclass(frozen=True)
class KingdomPaper:
    name: str
    facts: dict[str, str]
    stats: Sequence[ShownStat]
    triggers: Sequence[str]
    fitted: Fitted
    crest: Crest | None = None
    needs: Sequence[growth.Need] = ()
    improvement_room: growth.Room | None = None
    subject_room: growth.Room | None = None
    subjects: Sequence[tuple[Item, int]] = ()
    """Each group with its Harm."""
    relations: Sequence[PrintedRelation] = ()
    clocks: Sequence[ShownClock] = ()

    harm_levels = HARM[1:]
    most_harm = FED_UP
    relation_segments = CLOCK_SEGMENTS
    monster_segments = MONSTER_SEGMENTS

    # Room to write in: a blank sheet has several empty rows of each kind, and any other has one.

    @property
    def empty_subject_rows(self) -> range:
        return range(1 if self.name else 4)

    @property
    def empty_relation_rows(self) -> range:
        return range(1 if self.name else 8)

    @property
    def empty_clock_sizes(self) -> list[int]:
        return [6] if self.name else [4, 6, 6, 8]

    @property
    def tracks(self) -> list[ShownStat]:
        return [each for each in self.stats if each.cap and max(each.cap, each.value) <= _LONGEST_TRACK]

    @property
    def figures(self) -> list[ShownStat]:
        return [each for each in self.stats if each not in self.tracks]


def _triggers(focus: Rule) -> list[str]:
    return [trigger.label for trigger in kingdom_triggers(focus, {}, {})]


def blank_kingdom_paper() -> KingdomPaper:
    caps = {
        "treasure": stats.treasure_cap(Modifiers()).total,
        "standing": stats.STANDING_CAP,
        "chaos": stats.CHAOS_TRACK,
        "xp": stats.XP_TRACK,
    }
    return KingdomPaper(
        name="",
        facts=dict.fromkeys(_FACTS, ""),
        stats=[ShownStat(stat, 0, caps.get(name)) for name, stat in stats.STATS.items()],
        triggers=_triggers(_NO_FOCUS),
        fitted=Fitted({}),
    )


def _asset(book: Book, shown: ShownAsset) -> Item:
    quality = f"quality {shown.expert_quality}" if shown.expert_quality else ""
    copies = f"×{shown.copies}" if shown.copies > 1 else ""
    names = listed(clip(shown.asset.name, LINE), clip(shown.expert.name, LINE) if shown.expert else "")
    note = clip(without_marks(shown.asset.note), LINE)
    detail = listed(copies, names, book.choice_name(shown.asset.choice), quality, note)
    return Item(shown.entry.name, detail, shown.entry.summary)


def _group(book: Book, group: Group) -> Item:
    quirks = (f"{held.rule.name} {book.choice_name(held.choice)}".strip() for held in group.quirks)
    details = [group.trait.capitalize()]
    if group.are_fairies:
        details.append("fairies")
    details += [f"quality {group.quality.total}", f"scale {group.scale.total}"]
    return Item(group.name, listed(*details), listed(*quirks))


def _relations(kingdom: Kingdom) -> list[PrintedRelation]:
    return [
        PrintedRelation(
            str(each),
            listed(f"Tier {each.their_tier}", each.bond, each.reputation and f"“{each.reputation}”"),
            each.level,
            each.clock.filled,
            each.clock.segments,
        )
        for each in relations(kingdom)
    ]


def _clocks(viewer: Member, kingdom: Kingdom, secrets: bool) -> list[ShownClock]:
    """Those on the table, less other kingdoms' projects."""
    clocks = table_clocks(viewer).filter(Q(stage=None) | Q(stage__project__kingdom=kingdom))
    if secrets:
        return [show_clock(viewer, clock) for clock in clocks]
    public = []
    for clock in clocks.filter(audience=EVERYONE):
        if clock.name_only:
            public.append(ShownClock(clock.ref, clock.name, clock.visibility))
        else:
            public.append(show_clock(viewer, clock))
    return public


def _troubles(viewer: Member, kingdom: Kingdom, secrets: bool) -> list[Item]:
    faults = []
    if kingdom.shield_damaged:
        faults.append("damaged")
    if kingdom.shield_problems:
        faults.append(f"{kingdom.shield_problems} open")
    items = []
    if faults:
        items.append(Item("Shield problems", listed(*faults)))
    for trouble in visible(viewer, Trouble).filter(kingdom=kingdom, is_open=True):
        if not trouble.is_secret:
            items.append(Item(trouble.name, summary=trouble.text))
        elif secrets:
            items.append(Item(trouble.name, "secret", trouble.text))
    return items


def kingdom_paper(viewer: Member, kingdom: Kingdom, secrets: bool = False) -> KingdomPaper:
    """Paper lies on the table, so even the secrets that the viewer may see are left off unless asked for."""
    sheet = KingdomSheet(viewer, kingdom)
    book = book_of(viewer.campaign)
    notes = {"Terrain": kingdom.terrain, "Castle": kingdom.castle, "": kingdom.notes}
    quirks = {held.rule.key: held.rule for _, group in sheet.groups for held in group.quirks}
    sections = {
        **{kind: [_asset(book, shown) for shown in assets] for kind, assets in sheet.assets.items()},
        "quirks": [Item(rule.name, summary=rule.summary) for rule in quirks.values()],
        "troubles": _troubles(viewer, kingdom, secrets),
    }
    subjects = [(_group(book, group), group.harm) for _, group in sheet.groups]
    printed_relations = _relations(kingdom)
    clocks = _clocks(viewer, kingdom, secrets)
    # Each of these has a track or a pie beside it, and takes two lines.
    tall_rows = len(subjects) + len(printed_relations) + len(clocks)
    return KingdomPaper(
        name=kingdom.name,
        facts=dict(zip(_FACTS, (book[kingdom.focus].name, kingdom.coterie), strict=True)),
        stats=list(sheet.stats.values()),
        triggers=_triggers(book[kingdom.focus]),
        fitted=fit(sections, notes, other_lines=2 * tall_rows),
        crest=kingdom.crest,
        needs=sheet.tier_needs,
        improvement_room=sheet.improvement_room,
        subject_room=sheet.subject_room,
        subjects=subjects,
        relations=printed_relations,
        clocks=clocks,
    )
