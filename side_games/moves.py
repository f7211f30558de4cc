"""Turning games on, and carrying their results into the core game."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.models import Clock
from campaigns.moves.clocks import tick
from campaigns.rules.sums import Sum
from kingdoms.models import Kingdom
from kingdoms.moves.stats import change_standing
from princesses.models import Princess
from princesses.moves import tracks
from side_games.games import GAMES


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
    move: Move, cause: str, becomes: str, amount: int, target: Clock | Princess | Kingdom
) -> None:
    move.require_gm()
    change = Sum.of(cause, amount)
    if isinstance(target, Clock):
        tick(move, target, amount, change)
    elif isinstance(target, Kingdom):
        change_standing(move, target, change)
    elif becomes == "harm":
        tracks.suffer_harm(move, target, amount, cause)
    else:
        tracks.pay_stress(move, target, change)
