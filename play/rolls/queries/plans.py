"""Gathers all that bears on a roll. The preview and the move both come through here."""

from dataclasses import dataclass, replace
from functools import partial

from django.db.models import Q

from campaigns.models import Campaign
from campaigns.reads import read_once, reads_only
from catalogue.queries import book_of
from catalogue.rules.conditions import Condition, Count
from catalogue.rules.modifiers import Held, Modifiers
from catalogue.rules.targets import Target
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import groups, kingdom_modifiers, subject_holdings
from play.models import Affair, Participant, Scene, Use
from play.rolls.queries.replay import current_replay
from play.rolls.registry import KINDS
from play.rolls.rules.rolls import Plan
from princesses.models import Princess, Trait
from princesses.queries import active, dot_counts, sheet_of
from princesses.rules.sheet import Sheet


@read_once
@reads_only(Participant, Affair, Princess)
def host_id(princess: Princess) -> int:
    """The kingdom that takes a princess's Chaos: that of the affair that she is on, or else her own."""
    outings = Participant.objects.filter(princess=princess, affair__step="affair")
    return outings.values_list("affair__kingdom", flat=True).last() or princess.kingdom_id


def scene_of(kingdom_id: int) -> Scene:
    """An unsaved one, until something is set."""
    return Scene.objects.filter(kingdom=kingdom_id).first() or Scene(kingdom_id=kingdom_id)


@read_once
def scene_in(kingdom: Kingdom) -> Scene:
    scene = scene_of(kingdom.pk)
    # Spares it a query for each of two rows that are already here.
    scene.kingdom = kingdom
    scene.campaign = kingdom.campaign
    return scene


def _holdings(kingdom: Kingdom, traits: Q, lent: bool) -> list[Held]:
    book = book_of(kingdom.campaign)
    rows = Trait.objects.filter(traits, princess__in=active(kingdom)).select_related("princess")
    return [
        Held(book[trait.rule], trait.choice, trait.princess.name, dot_counts(trait.princess), lent=lent)
        for trait in rows
    ]


def realm_modifiers(kingdom: Kingdom) -> Modifiers:
    """For a step of the whole kingdom: its own, its subjects' and all its princesses'."""
    of_princesses = _holdings(kingdom, Q(), lent=False)
    return kingdom_modifiers(kingdom).holding(*subject_holdings(kingdom), *of_princesses)


@read_once
def _lent_to(princess: Princess) -> list[Held]:
    """The abilities that the other princesses of her kingdom share."""
    book = book_of(princess.campaign)
    shared = [rule.key for rule in book.of("ability", True) if any(each.shared for each in rule.modifiers)]
    # Only its key and its campaign are needed, so the row is not read.
    home = Kingdom(pk=princess.kingdom_id, campaign=princess.campaign)
    return _holdings(home, Q(rule__in=shared) & ~Q(princess=princess), lent=True)


@read_once
def _used_up(princess: Princess) -> tuple[str, ...]:
    """An entry's key for each use of a limited offer, by the princess or by her kingdom."""
    uses = Use.objects.filter(Q(princess=princess) | Q(princess=None, kingdom=princess.kingdom_id))
    return tuple(uses.values_list("rule", flat=True))


def _fairy_quality(kingdom: Kingdom, modifiers: Modifiers) -> int:
    """Until the fairies are written down as a subject group, it is what their boons give."""
    from_boons = modifiers.sum(Target.FAIRIES).total
    if not from_boons:
        return 0
    qualities = [group.quality.total for _, group in groups(kingdom) if group.are_fairies]
    return max(qualities, default=from_boons)


def roll_sheet(princess: Princess, kingdom: Kingdom) -> Sheet:
    """A princess's sheet, with what her subjects and friends bring to it, and less what is used up."""
    sheet = sheet_of(princess, kingdom)
    modifiers = sheet.modifiers.holding(*_lent_to(princess), *subject_holdings(kingdom))
    modifiers = modifiers.counting({Count.FAIRY_QUALITY: _fairy_quality(kingdom, modifiers)})
    sheet = replace(sheet, modifiers=replace(modifiers, spent=_used_up(princess)))
    replay = current_replay()
    return replay.sheet(princess, sheet) if replay else sheet


@dataclass(frozen=True)
class PrincessContext:
    """What the planner of a princess's roll knows, besides the choices."""

    princess: Princess
    kingdom: Kingdom
    sheet: Sheet
    """Its modifiers already meet `conditions`."""
    conditions: tuple[Condition, ...] = ()

    def when(self, *conditions: Condition) -> "PrincessContext":
        sheet = replace(self.sheet, modifiers=self.sheet.modifiers.when(*conditions))
        return replace(self, sheet=sheet, conditions=(*self.conditions, *conditions))

    def helping(self, princess_ref: str) -> "PrincessContext":
        modifiers = self.sheet.modifiers.when(Condition.FOR_A_PRINCESS).concerning(princess_ref)
        return replace(self, sheet=replace(self.sheet, modifiers=modifiers))


@dataclass(frozen=True)
class TableContext:
    """The same for a roll that is no one princess's. The planner finds whose modifiers meet `conditions`."""

    campaign: Campaign
    conditions: tuple[Condition, ...]


def _plan(kind: str, context: PrincessContext | TableContext, choices: object) -> Plan:
    planner = partial(KINDS[kind].planner, context)
    replay = current_replay()
    return replay.plan(planner, choices) if replay else planner(choices)


def plan_for(princess: Princess, kingdom: Kingdom, sheet: Sheet, kind: str, choices: object) -> Plan:
    """`sheet` is her `roll_sheet`, and `kind` a slug in the table of kinds."""
    context = PrincessContext(princess, kingdom, sheet).when(*KINDS[kind].conditions)
    return _plan(kind, context, choices)


def plan_for_table(campaign: Campaign, kind: str, choices: object) -> Plan:
    return _plan(kind, TableContext(campaign, KINDS[kind].conditions), choices)
