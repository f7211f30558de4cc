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
    near: list[tuple[str, list[Chip]]]
    """Her own, the scenes', the challenges' and the action's, under their headings."""
    far: list[tuple[str, list[Chip]]]
    """Her friends', and everything the other way round."""
    burnable: list[Chip]
    burn: str
    power: Sum
    odds: list[tuple[str, str, str]]
    mistake: str

    @property
    def uses_far(self) -> bool:
        return any(chip.is_on for _, chips in self.far for chip in chips)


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

    near: dict[str, list[Chip]] = {str(hero): []}
    far: dict[str, list[Chip]] = {}
    for offer in offered.values():
        bearer = offer.row.bearer if offer.row else None
        is_a_friends = bearer and bearer.is_hero and bearer != hero
        heading = str(bearer or "Suggested by the action")
        (far if is_a_friends else near).setdefault(heading, []).append(chip(offer, offer.factor.helps))
        if bearer:
            far.setdefault(f"{bearer}, the other way round", []).append(chip(offer, not offer.factor.helps))
    try:
        power, mistake = plan(viewer, hero, choices).power, ""
    except Refused as refusal:
        power, mistake = Sum(), refusal.message
    return Preview(
        choices.mode is not Mode.SIMPLE,
        [(heading, chips) for heading, chips in near.items() if chips],
        list(far.items()),
        [chip(offer, True) for offer in offered.values() if offer.may_be_burned_by(hero)],
        choices.burn,
        power,
        [(result.label, f"{float(chance):.0%}", str(chance)) for result, chance in odds(power.total).items()],
        mistake,
    )
