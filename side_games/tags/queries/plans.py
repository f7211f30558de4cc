"""What a roll can draw on, and what a choice of those comes to."""

from dataclasses import dataclass, replace

from campaigns.engine.refusals import Refused
from campaigns.models import Member
from campaigns.rules.sums import Sum
from side_games.tags.models import Bearer, Status, Tag
from side_games.tags.queries.actions import suggested
from side_games.tags.queries.board import borne_in_play, in_play
from side_games.tags.rules import rolls, statuses
from side_games.tags.rules.rolls import MIGHTS, Factor, Mode


@dataclass(frozen=True)
class Choices:
    mode: Mode = Mode.DETAILED
    rule: str = ""
    goal: str = ""
    helps: tuple[str, ...] = ()
    hinders: tuple[str, ...] = ()
    burn: str = ""
    against: str = ""
    """A challenge's reference, or the name of a level of Might."""
    extra: int = 0
    """Power that a GM adds or takes away."""


@dataclass(frozen=True)
class Offer:
    key: str
    factor: Factor
    row: Tag | Status | None = None
    """None for an action's suggestion."""

    def may_be_burned_by(self, hero: Bearer) -> bool:
        """Never a friend's tag, nor a challenge's."""
        tag = self.row
        if not isinstance(tag, Tag) or tag.single_use or not tag.helps:
            return False
        return tag.bearer_id == hero.pk or tag.bearer.kind == Bearer.Kind.SCENE


@dataclass(frozen=True)
class Plan:
    power: Sum
    used_up: list[Tag]


def offers(viewer: Member, rule: str) -> dict[str, Offer]:
    tags = borne_in_play(viewer, Tag).filter(scratched=False)
    found = [Offer(tag.ref, Factor(tag.name, tag.helps), tag) for tag in tags]
    for status in borne_in_play(viewer, Status):
        found.append(Offer(status.ref, Factor(status.name, status.helps, status.tier), status))
    for fact in ("helpful", "hindering"):
        for line in suggested(viewer.campaign, rule, fact):
            name, tier = statuses.read(line)
            found.append(Offer(f"{fact}:{line}", Factor(name, fact == "helpful", tier)))
    return {each.key: each for each in found}


def _might_above(viewer: Member, hero: Bearer, against: str) -> int:
    if not against:
        return 0
    if against in MIGHTS:
        return hero.might - MIGHTS.index(against)
    challenge = in_play(viewer).filter(ref=against).first()
    if challenge:
        return hero.might - challenge.might
    raise Refused("That challenge is no longer in play.", "against")


def plan(viewer: Member, hero: Bearer, choices: Choices) -> Plan:
    offered = offers(viewer, choices.rule)
    helps = [key for key in (*choices.helps, choices.burn) if key]
    if set(helps) & set(choices.hinders):
        raise Refused("A tag or status helps or hinders, never both in one roll.")
    # Whether each thing that was tapped helps.
    sides = dict.fromkeys(helps, True) | dict.fromkeys(choices.hinders, False)
    if sides.keys() - offered.keys():
        raise Refused("Something that you tapped has been scratched or has gone. Choose again.")
    if choices.burn and not offered[choices.burn].may_be_burned_by(hero):
        raise Refused("She can burn a lasting, helpful tag of her own or of the scene.", "burn")
    factors = [
        replace(offered[key].factor, helps=side, is_burned=key == choices.burn) for key, side in sides.items()
    ]
    power = rolls.power(factors, _might_above(viewer, hero, choices.against))
    rows = [offered[key].row for key in sides]
    tags = [row for row in rows if isinstance(row, Tag)]
    used_up = [tag for tag in tags if tag.single_use or tag.ref == choices.burn]
    return Plan(power.plus("From the GM", choices.extra), used_up)
