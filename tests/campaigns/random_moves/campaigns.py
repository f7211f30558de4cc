from campaigns.models import Clock
from campaigns.moves import clocks, members

SEEN = ("public", "name-only", "secret")


def start_clock(game):
    return game.play(
        clocks.start_clock, "Alarm", game.pick(2, 4, 24), game.pick(*Clock.Kind.values), game.pick(*SEEN)
    )


def tick_clock(game):
    return game.play(clocks.tick_clock, game.any(Clock), game.delta())


def reset_clock(game):
    return game.play(clocks.reset_clock, game.any(Clock))


def edit_clock(game):
    edits = game.edits(name=["Dawn", "Dusk"], segments=[2, 3, 8])
    return game.play(clocks.edit_clock, game.any(Clock, part_of=""), edits, game.pick(*SEEN))


def put_clock_away(game):
    return game.play(clocks.put_clock_away, game.any(Clock, part_of=""))


def edit_campaign(game):
    return game.play(members.edit_campaign, game.edits(name=["Tales", "More tales"], game_session=[1, 7]))


MOVES = [start_clock, tick_clock, reset_clock, edit_clock, put_clock_away, edit_campaign]
