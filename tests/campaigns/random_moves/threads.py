from campaigns.models import Clock
from factions.rumours import send_rumours
from play.people.queries import affairs_to_come
from play.threads import pulling, turning
from play.threads.gathering import loose_threads


def pull_thread(game):
    threads = [thread for _heading, threads in loose_threads(game.gm) for thread in threads]
    return game.play(pulling.pull_thread, game.pick(*threads).key, game.pick(None, *affairs_to_come(game.gm)))


def turn_the_world(game):
    return game.play(
        turning.turn_the_world, {game.any(Clock, kind="big picture").ref: game.pick("roll", "2")}
    )


def spread_a_rumour(game):
    return game.play(send_rumours, ["[[Wren]] is a spy"])


MOVES = [pull_thread, turn_the_world, spread_a_rumour]
