"""Spending a deed's Power."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.sums import Sum
from side_games.tags.models import Bearer, Deed, Status, Tag, Threat
from side_games.tags.moves import marks
from side_games.tags.moves.checks import OWNERSHIP
from side_games.tags.rules.effects import Effect, cost, open_to
from side_games.tags.rules.rolls import Mode, Result


def _pay(move: Move, deed: Deed, effect: Effect, price: int, target: Bearer, detail: str = "") -> None:
    OWNERSHIP.require(move.actor, deed)
    if target.put_away or target.is_secret:
        raise Refused("That is not in play.")
    move.rely_on(deed, "result", "power", "granted")
    left = deed.left.total
    objections = []
    if price > left:
        objections.append(f"That costs {price} Power, and {left} is left.")
    if effect not in open_to(Mode(deed.mode), Result(deed.result)):
        objections.append("Only a reaction can Lessen, and below 10 it can do nothing else.")
    move.object_to(*objections)
    # What a GM allows beyond the Power that is left is a gift, not a debt.
    move.add(deed, "spent", min(price, left), high=deed.spent + left)
    text = f"{deed.bearer} spends {price} Power on {effect.name}"
    if detail:
        text += f": {detail}"
    move.say(text, Sum.of("Power to spend", left).plus(effect.name, -price).at_least(0, "The GM's gift"))


@move_kind("give")
def give(
    move: Move, deed: Deed, effect: Effect, target: Bearer, name: str, tier: int, single_use: bool = False
) -> None:
    """A status or, with no tier, a tag."""
    _pay(move, deed, effect, cost(tier, single_use), target)
    # What a hero buys helps the heroes, unless it is turned on one of them.
    helps = not (effect.is_hostile and target.is_hero)
    if tier:
        marks.give_status(move, target, name, tier, helps)
    else:
        marks.give_tag(move, target, name, helps, single_use)


@move_kind("take")
def take(move: Move, deed: Deed, effect: Effect, what: Tag | Status | Threat, tiers: int = 1) -> None:
    """Reduces a status or a threat, scratches a tag, or wins back one that is scratched."""
    if isinstance(what, Tag):
        if what.scratched and effect.is_hostile:
            raise Refused(f"“{what}” is scratched already.", "what")
        _pay(move, deed, effect, cost(0, what.single_use), what.bearer)
        marks.scratch(move, what, not what.scratched)
        return
    tiers = min(tiers, what.tier)
    _pay(move, deed, effect, cost(tiers), what.bearer)
    if isinstance(what, Status):
        marks.reduce_status(move, what, tiers)
    elif tiers == what.tier:
        move.delete(what)
        marks.tell(move, what.bearer, f"{what} is averted")
    else:
        move.set(what, tier=what.tier - tiers)
        marks.tell(move, what.bearer, f"the threat is now {what}")


@move_kind("narrate")
def narrate(move: Move, deed: Deed, effect: Effect, text: str) -> None:
    """A discovery or an extra feat."""
    _pay(move, deed, effect, 1, deed.bearer, text)
