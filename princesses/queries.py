"""A princess as the rules read her, and the card that pages show of her."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet

from campaigns.access import find, visible
from campaigns.models import Member
from campaigns.reads import read_once, reads_only
from campaigns.registry import path_to
from campaigns.rules.sums import Sum
from campaigns.showing.queries import Showing
from campaigns.statements.children import load_children
from catalogue.queries import book_of
from catalogue.rules.actions import ACTIONS, ACTIONS_OF, PURPOSES
from catalogue.rules.conditions import Count
from catalogue.rules.entries import Rule
from catalogue.rules.modifiers import Held, Modifiers
from catalogue.rules.targets import Target
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import kingdom_modifiers
from princesses.models import Belief, BonusDot, Harm, Princess, PrincessRow, PrivateNote, Trait
from princesses.rules.companions import can_turn_to_gem
from princesses.rules.sheet import HARM_LEVELS, MOST_SPARK, XP_TRACKS, Sheet

Part = TypeVar("Part", bound=PrincessRow)

CANNOT_EDIT_SHEET = "Only her player or a GM can change her sheet."
# An NPC joins the party while a player borrows her.
_IN_THE_PARTY = Q(is_npc=False) | Q(is_lent=True)
_SHOWN_ON_A_FOLDED_CARD = ("traits", "harms")
_SHOWN_ON_A_CARD = (*_SHOWN_ON_A_FOLDED_CARD, "bonus_dots", "beliefs")


def dot_counts(princess: Princess) -> dict[Count, int]:
    dots = {Count.of_dots(action): getattr(princess, action) for action in ACTIONS}
    return {**dots, Count.BEST_DOTS: max(dots.values())}


def active(kingdom: Kingdom) -> QuerySet[Princess]:
    """The princesses who take part in the kingdom's affairs."""
    return kingdom.princesses.filter(_IN_THE_PARTY, retirement="")


@read_once
@reads_only(Trait)
def _traits(princess: Princess) -> list[Trait]:
    return list(princess.traits.all())


@read_once
@reads_only(Harm)
def harms_of(princess: Princess) -> list[Harm]:
    return list(princess.harms.all())


@read_once
def _bonus_dots(princess: Princess) -> list[BonusDot]:
    return list(princess.bonus_dots.all())


def holdings(princess: Princess) -> list[Held]:
    """The princess's own rule entries: her court and her traits, without her kingdom's."""
    book = book_of(princess.campaign)
    traits = [Held(book[trait.rule], trait.choice) for trait in _traits(princess)]
    return [Held(book[princess.court]), *traits]


def sheet_of(princess: Princess, kingdom: Kingdom | None = None) -> Sheet:
    kingdom = kingdom or princess.kingdom
    # Shares the campaign that is already loaded, with the reads that it remembers.
    kingdom.campaign = princess.campaign
    modifiers = kingdom_modifiers(kingdom).holding(*holdings(princess))
    return Sheet(
        dots={action: getattr(princess, action) for action in ACTIONS},
        stress=princess.stress,
        harm=[harm.level for harm in harms_of(princess)],
        modifiers=modifiers.counting(dot_counts(princess)),
        spark=princess.spark,
        tier=kingdom.tier,
    )


def own_princess(viewer: Member, ref: str) -> Princess:
    """A princess whose sheet the viewer may change."""
    princess = find(viewer, Princess, ref)
    if not princess.is_open_to(viewer):
        raise PermissionDenied(CANNOT_EDIT_SHEET)
    return princess


def own_part(viewer: Member, model: type[Part], ref: str) -> Part:
    """A row of a sheet that the viewer may change."""
    row = find(viewer, model, ref)
    if not row.is_open_to(viewer):
        raise PermissionDenied(CANNOT_EDIT_SHEET)
    return row


def home_kingdom_ref(viewer: Member) -> str | None:
    # An empty retirement sorts first, so a princess in play wins over a retired one.
    return viewer.princesses.order_by("retirement", "pk").values_list("kingdom__ref", flat=True).first()


def portrait_on_show(viewer: Member, ref: str) -> Showing | None:
    princess = visible(viewer, Princess).filter(ref=ref).exclude(portrait_stamp="").first()
    if princess is None:
        return None
    picture_url = f"{path_to(princess, 'portrait', princess.ref)}?v={princess.portrait_stamp}"
    return Showing(princess.name, princess.get_absolute_url(), picture_url)


def traits_of(princess: Princess, kind: str) -> list[Trait]:
    return [trait for trait in princess.traits.all() if trait.rule.startswith(f"{kind}/")]


def courts_of(princess: Princess) -> list[str]:
    """The keys of the princess's own court and of those that her entries open to her."""
    courts = [princess.court]
    for held in holdings(princess):
        if held.choice and Modifiers((held,)).grants(Target.EXTRA_COURT):
            courts.append(held.choice)
    return courts


@dataclass(frozen=True)
class Scars:
    in_play: int
    limit: Sum

    @property
    def left(self) -> int:
        return self.limit.total - self.in_play


def scars_of(princess: Princess, sheet: Sheet) -> Scars:
    scars = traits_of(princess, "scar")
    began_with_one = any(scar.from_the_start for scar in scars)
    in_play = len(scars) - 1 if began_with_one else len(scars)
    return Scars(in_play, sheet.scar_limit(began_with_one))


def must_retire(princess: Princess) -> bool:
    """Whether the princess has taken her last heart scar. One that is only owed does not count yet."""
    return not princess.retirement and scars_of(princess, sheet_of(princess)).left <= 0


def bonus_dots_owed(princess: Princess, sheet: Sheet) -> list[Rule]:
    """Each entry that still owes the princess a dot, once for every dot."""
    book = book_of(princess.campaign)
    owed = []
    for line in sheet.modifiers.sum(Target.BONUS_DOTS):
        placed = [dot for dot in _bonus_dots(princess) if dot.rule == line.rule]
        owed += [book[line.rule]] * (line.amount - len(placed))
    return owed


def _lacked_by(princess: Princess, kind: str) -> list[Rule]:
    has = {trait.rule for trait in princess.traits.all()}
    return [rule for rule in book_of(princess.campaign).of(kind) if rule.key not in has]


def companions_open_to(princess: Princess) -> list[Rule]:
    return _lacked_by(princess, "companion")


def companion_in_words(companion: Trait) -> str:
    """Such as "Wren's Pet"."""
    kind = book_of(companion.campaign)[companion.rule].name
    whose = f"{companion.princess.name}'s {kind}"
    return f"{whose}, {companion.name}" if companion.name else whose


def companions_in_play(princess: Princess) -> list[Trait]:
    """Her own, and then her friends'. A fairy who is a gem is not among them."""
    rows = princess.campaign.trait_set.filter(
        Q(princess=princess) | Q(princess__is_npc=False, princess__retirement=""),
        rule__startswith="companion/",
        is_gem=False,
    )
    return sorted(rows.select_related("princess"), key=lambda each: each.princess_id != princess.pk)


def scars_open_to(princess: Princess) -> list[Rule]:
    return _lacked_by(princess, "scar")


def private_note(viewer: Member, princess: Princess) -> PrivateNote:
    """An unsaved, empty one if there is none for this viewer to see."""
    return visible(viewer, PrivateNote).filter(princess=princess).first() or PrivateNote()


def awaiting_successors(viewer: Member) -> list[Princess]:
    retired = visible(viewer, Princess).exclude(retirement="").filter(successor=None)
    return [each for each in retired.select_related("kingdom", "holder") if each.is_open_to(viewer)]


def abilities_open_to(princess: Princess) -> list[Rule]:
    """Those of the princess's courts and of no court, less those that she cannot take again."""
    taken = [trait.rule for trait in princess.traits.all()]
    courts = [key.removeprefix("court/") for key in courts_of(princess)]
    abilities = []
    for rule in book_of(princess.campaign).of("ability"):
        if rule.details.court and rule.details.court not in courts:
            continue
        # With no `takes`, it can be taken any number of times.
        if rule.details.takes and taken.count(rule.key) >= rule.details.takes:
            continue
        abilities.append(rule)
    return abilities


@dataclass(frozen=True)
class Track:
    """An XP track. An Attribute's also has a rating and Actions."""

    name: str
    xp: int
    length: int
    advances: int
    rating: int | None = None
    actions: tuple[tuple[str, int, str], ...] = ()
    """Each with its dots, and what it is for."""


@dataclass
class Card:
    """A princess, as one viewer's pages show her."""

    viewer: Member
    princess: Princess

    most_spark = MOST_SPARK

    @cached_property
    def can_edit(self) -> bool:
        return self.princess.is_open_to(self.viewer)

    @property
    def element_id(self) -> str:
        return f"princess-{self.princess.ref}"

    @property
    def is_mine(self) -> bool:
        return self.princess.holder_id == self.viewer.pk

    @property
    def can_claim(self) -> bool:
        """A GM hands a princess over instead."""
        is_a_player = self.viewer.plays and not self.viewer.is_gm
        return self.princess.is_claimable and is_a_player and not self.is_mine

    @cached_property
    def sheet(self) -> Sheet:
        return sheet_of(self.princess)

    @cached_property
    def tracks(self) -> list[Track]:
        return [self._track(name, length) for name, length in XP_TRACKS.items()]

    def _track(self, name: str, length: int) -> Track:
        xp = getattr(self.princess, f"{name}_xp")
        advances = getattr(self.princess, f"{name}_advances")
        if name not in ACTIONS_OF:
            return Track(name, xp, length, advances)
        actions = tuple((action, self.sheet.dots[action], PURPOSES[action]) for action in ACTIONS_OF[name])
        return Track(name, xp, length, advances, self.sheet.rating(name), actions)

    @cached_property
    def harms(self) -> list[tuple[Harm, str]]:
        worst_first = sorted(self.princess.harms.all(), key=lambda harm: -harm.level)
        return [(harm, HARM_LEVELS[harm.level]) for harm in worst_first]

    @property
    def harm_levels(self) -> list[int]:
        return [harm.level for harm, _ in self.harms]

    @property
    def beliefs(self) -> list[Belief]:
        """Those that she still holds."""
        return [belief for belief in self.princess.beliefs.all() if not belief.is_shattered]

    @cached_property
    def traits(self) -> dict[str, list[tuple[Trait, Rule]]]:
        book = book_of(self.princess.campaign)
        found: dict[str, list[tuple[Trait, Rule]]] = {"ability": [], "scar": [], "companion": []}
        for trait in self.princess.traits.all():
            found.setdefault(book[trait.rule].kind, []).append((trait, book[trait.rule]))
        return found

    @property
    def abilities(self) -> list[tuple[Trait, Rule, str]]:
        """Each with how its choice reads."""
        return [(trait, rule, self._choice_name(trait, rule)) for trait, rule in self.traits["ability"]]

    def _choice_name(self, trait: Trait, rule: Rule) -> str:
        campaign = self.princess.campaign
        if not trait.choice or rule.details.choose == "text":
            return trait.choice
        if rule.details.choose == "princess":
            return str(Princess.objects.filter(campaign=campaign, ref=trait.choice).first() or "")
        return book_of(campaign).choice_name(trait.choice)

    @property
    def companions(self) -> list[tuple[Trait, Rule, bool]]:
        """Each with whether Harm turns it into a gem."""
        return [(trait, rule, can_turn_to_gem(rule.key)) for trait, rule in self.traits["companion"]]

    @property
    def has_room_for_a_companion(self) -> bool:
        return len(self.traits["companion"]) < self.sheet.companion_slots

    @property
    def harm_boxes(self) -> list[tuple[int, str, Harm | None]]:
        filled = {harm.level: harm for harm in self.princess.harms.all()}
        return [(level, cost, filled.get(level)) for level, cost in reversed(HARM_LEVELS.items())]

    @cached_property
    def scars(self) -> Scars:
        return scars_of(self.princess, self.sheet)

    @property
    def must_retire(self) -> bool:
        return not self.princess.retirement and self.scars.left <= 0

    @property
    def is_at_stress_limit(self) -> bool:
        return not self.princess.retirement and self.sheet.is_at_stress_limit

    @cached_property
    def bonus_dots(self) -> list[Rule]:
        """Each entry that owes a dot, listed once."""
        if self.princess.retirement:
            return []
        owed = bonus_dots_owed(self.princess, self.sheet)
        return list({rule.key: rule for rule in owed}.values())

    @property
    def has_tasted(self) -> bool:
        return self.princess.tasted_in == self.princess.campaign.game_session


def card_of(viewer: Member, princess: Princess) -> Card:
    load_children([princess], *_SHOWN_ON_A_FOLDED_CARD)
    return Card(viewer, princess)


def cards(viewer: Member, kingdom: Kingdom | None = None, *, folded: bool = False, **only: str) -> list[Card]:
    """The viewer's own come first. A kingdom's are those at its table: none retired, and NPCs for a GM."""
    rows = visible(viewer, Princess).filter(**only).select_related("holder")
    if kingdom is None:
        princesses = list(rows.prefetch_related("kingdom"))
    else:
        if not viewer.is_gm:
            rows = rows.filter(_IN_THE_PARTY)
        princesses = list(rows.filter(kingdom=kingdom, retirement=""))
        for princess in princesses:
            # Spares each princess a query for a row that is already here.
            princess.kingdom = kingdom
    load_children(princesses, *(_SHOWN_ON_A_FOLDED_CARD if folded else _SHOWN_ON_A_CARD))
    shown = [Card(viewer, princess) for princess in princesses]
    return sorted(shown, key=lambda card: not card.is_mine)
