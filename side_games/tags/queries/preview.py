"""A roll that is being built: what there is to tap, and the odds so far."""

from dataclasses import dataclass, replace

from campaigns.engine.refusals import Refused
from campaigns.models import Member
from campaigns.rules.sums import Sum
from side_games.tags.models import Bearer
from side_games.tags.queries.plans import Choices, Offer, offers, plan
from side_games.tags.rules.rolls import Mode, odds


@dataclass(frozen=True)
class Chip:
    id: str
    key: str
    label: str
    helps: bool
    is_on: bool


@dataclass(frozen=True)
class Preview:
    is_rolled: bool
    usual: list[tuple[str, list[Chip]]]
    """The hero's own, the scenes', the challenges' and the action's, under their headings."""
    folded: list[tuple[str, list[Chip]]]
    """The other heroes', and everything the other way round."""
    burnable: list[Chip]
    burn: str
    power: Sum
    odds: list[tuple[str, str, str]]
    """Each result with its percentage and its exact fraction."""
    mistake: str

    @property
    def uses_folded(self) -> bool:
        return any(chip.is_on for _, chips in self.folded for chip in chips)


def preview(viewer: Member, hero: Bearer, choices: Choices) -> Preview:
    offered = offers(viewer, choices.rule)
    # What has gone since it was tapped is not drawn again, and so will not be sent again.
    choices = replace(
        choices,
        helps=tuple(key for key in choices.helps if key in offered),
        hinders=tuple(key for key in choices.hinders if key in offered),
        burn=choices.burn if choices.burn in offered else "",
    )
    numbers = {key: number for number, key in enumerate(offered)}

    def chip(offer: Offer, helps: bool) -> Chip:
        is_on = offer.key in (choices.helps if helps else choices.hinders)
        return Chip(f"{numbers[offer.key]}-{helps:d}", offer.key, str(offer.factor), helps, is_on)

    # The hero is entered first so that her heading leads.
    usual: dict[str, list[Chip]] = {str(hero): []}
    folded: dict[str, list[Chip]] = {}
    for offer in offered.values():
        bearer = offer.row.bearer if offer.row else None
        is_a_friends = bearer and bearer.is_hero and bearer != hero
        heading = str(bearer or "Suggested by the action")
        section = folded if is_a_friends else usual
        section.setdefault(heading, []).append(chip(offer, offer.factor.helps))
        if bearer:
            folded.setdefault(f"{bearer}, the other way round", []).append(
                chip(offer, not offer.factor.helps)
            )
    try:
        power = plan(viewer, hero, choices).power
        mistake = ""
    except Refused as refusal:
        power = Sum()
        mistake = refusal.message
    chances = odds(power.total).items()
    return Preview(
        is_rolled=choices.mode is not Mode.SIMPLE,
        usual=[(heading, chips) for heading, chips in usual.items() if chips],
        folded=list(folded.items()),
        burnable=[chip(offer, True) for offer in offered.values() if offer.may_be_burned_by(hero)],
        burn=choices.burn,
        power=power,
        odds=[(result.label, f"{float(chance):.0%}", str(chance)) for result, chance in chances],
        mistake=mistake,
    )
