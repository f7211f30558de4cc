from dataclasses import dataclass
from functools import cached_property

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet

from campaigns.access import find, visible
from campaigns.models import Member
from catalogue.queries import book_of
from catalogue.rules.actions import ACTIONS, ACTIONS_OF
from catalogue.rules.entries import Rule
from catalogue.rules.modifiers import Held
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import kingdom_modifiers
from princesses.models import Harm, Princess, Trait
from princesses.rules.sheet import HARM_LEVELS, XP_TRACKS, Sheet

NOT_HERS = "Only her player or a GM can change her sheet."


def dot_counts(princess: Princess) -> dict[str, int]:
    dots = {f"{action}_dots": getattr(princess, action) for action in ACTIONS}
    return {**dots, "best_dots": max(dots.values())}


def active(kingdom: Kingdom) -> QuerySet[Princess]:
    """Those who take part in its affairs."""
    return kingdom.princesses.filter(retirement="", is_npc=False)


def sheet_of(princess: Princess, kingdom: Kingdom | None = None) -> Sheet:
    kingdom = kingdom or princess.kingdom
    kingdom.campaign = princess.campaign
    book = book_of(princess.campaign)
    own = (Held(book[trait.rule], trait.choice) for trait in princess.traits.all())
    modifiers = kingdom_modifiers(kingdom).holding(Held(book[princess.court]), *own)
    return Sheet(
        dots={action: getattr(princess, action) for action in ACTIONS},
        stress=princess.stress,
        harm=[harm.level for harm in princess.harms.all()],
        modifiers=modifiers.counting(**dot_counts(princess)),
        spark=princess.spark,
        tier=kingdom.tier,
    )


def own_princess(viewer: Member, ref: str) -> Princess:
    princess = find(viewer, Princess, ref)
    if not princess.is_open_to(viewer):
        raise PermissionDenied(NOT_HERS)
    return princess


def home_kingdom_ref(viewer: Member) -> str | None:
    return viewer.princesses.values_list("kingdom__ref", flat=True).first()


def abilities_open_to(princess: Princess) -> list[Rule]:
    """Her court's and the open ones, less those that she cannot take again."""
    taken = [trait.rule for trait in princess.traits.all()]
    return [
        rule
        for rule in book_of(princess.campaign).of("ability")
        if rule.details.court in ("", princess.court.removeprefix("court/"))
        and not 0 < rule.details.takes <= taken.count(rule.key)
    ]


@dataclass(frozen=True)
class Track:
    name: str
    xp: int
    length: int
    advances: int
    rating: int | None = None
    actions: tuple[tuple[str, int], ...] = ()


@dataclass
class Card:
    """A princess, as one viewer's pages show her."""

    princess: Princess
    can_edit: bool
    is_mine: bool

    @cached_property
    def sheet(self) -> Sheet:
        return sheet_of(self.princess)

    @cached_property
    def tracks(self) -> list[Track]:
        return [
            Track(
                name,
                getattr(self.princess, f"{name}_xp"),
                length,
                getattr(self.princess, f"{name}_advances"),
                self.sheet.rating(name) if name in ACTIONS_OF else None,
                tuple((action, self.sheet.dots[action]) for action in ACTIONS_OF.get(name, ())),
            )
            for name, length in XP_TRACKS.items()
        ]

    @property
    def harms(self) -> list[tuple[Harm, str]]:
        worst_first = sorted(self.princess.harms.all(), key=lambda harm: -harm.level)
        return [(harm, HARM_LEVELS[harm.level]) for harm in worst_first]

    @property
    def traits(self) -> dict[str, list[tuple[Trait, Rule]]]:
        book = book_of(self.princess.campaign)
        found: dict[str, list[tuple[Trait, Rule]]] = {"ability": [], "scar": [], "companion": []}
        for trait in self.princess.traits.all():
            found.setdefault(book[trait.rule].kind, []).append((trait, book[trait.rule]))
        return found


def cards(viewer: Member, kingdom: Kingdom | None = None, **only: str) -> list[Card]:
    """The viewer's own princesses come first."""
    rows = (
        visible(viewer, Princess).filter(**only).select_related("holder").prefetch_related("traits", "harms")
    )
    if kingdom is None:
        found = list(rows.prefetch_related("kingdom__assets"))
    else:
        found = list(rows.filter(kingdom=kingdom))
        for princess in found:
            princess.kingdom = kingdom
    shown = [Card(each, each.is_open_to(viewer), each.holder_id == viewer.pk) for each in found]
    return sorted(shown, key=lambda card: not card.is_mine)
