"""From rows and a roller's choices to what the rules need. Previews and moves both come through here."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.models import Member
from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from side_games.facets.models import Combatant, Conflict, Exposure, Facet
from side_games.facets.rules import dangers
from side_games.facets.rules.exchange import Ground, Side, pool_against
from side_games.facets.rules.scales import listed


@dataclass(frozen=True)
class Choices:
    trait: str = "agility"
    ticked: tuple[str, ...] = ()
    """References of facets."""
    other: int = 0
    """Dice for whatever no facet covers."""
    ward: int = 0
    """Protection from an element, as a place in `scales.TYPES`."""


@dataclass(frozen=True)
class Throw:
    faces: tuple[int, ...] | None = None
    """Of real dice."""
    outcome: str = ""
    """The GM's ruling."""


def facets_on(*combatants: Combatant) -> list[Facet]:
    return list(Facet.objects.filter(combatant__in=combatants))


def in_play(facets: Iterable[Facet], roller: Member, choices: Choices) -> list[Facet]:
    """One that is hidden from the roller counts as the GM left it."""

    def counts(facet: Facet) -> bool:
        if roller.sees(facet.audience):
            return facet.ref in choices.ticked
        return facet.applies

    return [facet for facet in facets if counts(facet)]


def side_of(who: Combatant, facets: Iterable[Facet] = ()) -> Side:
    book = book_of(who.campaign)
    # The pool is told to everyone, so a hidden facet goes without its name.
    own = [
        (each.kind, "A hidden facet" if each.is_hidden else each.name)
        for each in facets
        if each.combatant_id == who.pk
    ]
    return Side(
        str(who),
        book[who.weapon],
        book[who.armour],
        who.kind,
        who.size,
        who.numbers,
        listed(who.venom),
        facets=tuple(name for kind, name in own if kind == Facet.FACET),
        conditions=tuple(name for kind, name in own if kind != Facet.FACET),
    )


def plan_exchange(
    conflict: Conflict, facets: list[Facet], choices: Choices
) -> tuple[Sum, Side, Side, Ground]:
    hero = side_of(conflict.hero, facets)
    foe = side_of(conflict.foe, facets)
    ground = Ground(conflict.distance, conflict.first_turn, conflict.size_lowers)
    dice = getattr(conflict.hero, choices.trait)
    return pool_against(hero, foe, ground, choices.trait, dice, choices.other), hero, foe, ground


def plan_danger(
    exposure: Exposure, facets: list[Facet], choices: Choices
) -> tuple[Sum, Side, dangers.Threat]:
    who = exposure.combatant
    rule = book_of(exposure.campaign)[exposure.rule]
    threat = dangers.Threat(rule, exposure.attack, exposure.scale, listed(exposure.potency))
    # A danger that names its trait is resisted with that alone, and no facet counts.
    is_resisted = rule.fact("trait") != "any"
    trait = rule.fact("trait") if is_resisted else choices.trait
    side = side_of(who, () if is_resisted else facets)
    return dangers.pool_facing(side, threat, trait, getattr(who, trait), choices.other), side, threat


def death_pool(who: Combatant) -> Sum:
    return Sum.of("Unresolved arcs", who.arcs)
