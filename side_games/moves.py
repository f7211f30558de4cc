"""Turning games on, and carrying their results into the core game."""

from campaigns import limits
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from campaigns.moves.clocks import tick
from campaigns.rules.sums import Sum, signed
from kingdoms.models import Kingdom
from kingdoms.moves.stats import change_standing
from princesses.models import Princess
from princesses.moves import tracks
from side_games.games import GAMES
from side_games.models import Carriable


@move_kind("switch_game")
def switch_game(move: Move, game: str, is_on: bool) -> None:
    move.require_gm()
    turned_on = set(move.campaign.side_games)
    if is_on:
        turned_on.add(game)
    else:
        turned_on.discard(game)
    move.set(move.campaign, side_games=sorted(turned_on))
    if move.changes:
        move.say(f"{GAMES[game].name}: turned {'on' if is_on else 'off'}")


@move_kind("carry_result")
def carry_result(
    move: Move,
    cause: str,
    becomes: str,
    amount: int,
    target: Clock | Princess | Kingdom,
    result: Carriable | None = None,
) -> None:
    """The row that holds the `result` remembers what it became."""
    move.require_gm()
    if result and result.carried:
        move.confirm("That result has been carried over already.", [result.carried], "Carry more")
    change = Sum.of(cause, amount)
    if isinstance(target, Clock):
        tick(move, target, amount, change)
        became = f"{target} {signed(amount)}"
    elif isinstance(target, Kingdom):
        change_standing(move, target, change)
        became = f"{target}'s Standing {signed(amount)}"
    elif becomes == "harm":
        tracks.suffer_harm(move, target, amount, cause)
        became = f"level {amount} Harm for {target}"
    else:
        tracks.pay_stress(move, target, change)
        became = f"{target}'s Stress {signed(amount)}"
    if result:
        _remember(move, result, became)


def _remember(move: Move, result: Carriable, became: str) -> None:
    if not move.changes:
        raise Refused("That would change nothing.", "amount")
    move.rely_on(result, *result.result_fields)
    carried = f"{result.carried}; {became}" if result.carried else became
    move.set(result, carried=carried[-limits.SENTENCE :])
