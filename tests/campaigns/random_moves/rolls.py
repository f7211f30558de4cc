from campaigns.models import Clock, Entry
from play.models import Roll
from play.rolls.moves import amending, revealing, rolls
from play.rolls.moves.consequences import resist
from play.rolls.rules.choices import ActionChoices, FortuneChoices, ResistChoices
from play.rolls.rules.rolls import POSITIONS
from princesses.models import Princess


def _choices(game):
    return ActionChoices(
        "flash",
        game.pick(*POSITIONS),
        bonus=game.pick((), ("specialty",)),
        push=game.pick("", "stress"),
        clock=game.any(Clock).ref,
    )


def roll_action(game):
    return game.play_as(game.any(Princess), rolls.roll_action, _choices(game))


def resist_something(game):
    princess = game.any(Princess)
    cause = game.pick("", *princess.rolls.values_list("ref", flat=True))
    return game.play_as(princess, resist, ResistChoices("prowess", game.pick(0, 2, 3), roll=cause))


def roll_fortune(game):
    return game.play(
        rolls.roll_fortune,
        FortuneChoices(game.delta(), clock=game.any(Clock).ref, secret=game.pick(True, False)),
    )


def reveal_roll(game):
    return game.play(revealing.reveal_roll, game.any(Entry, kind="roll_fortune"))


def apply_roll(game):
    return game.play(rolls.apply_roll, game.any(Roll), game.any(Clock))


def amend(game):
    roll = game.any(Roll, kind="action")
    standing = Entry.objects.filter(campaign=game.campaign, undone=False)
    entry = game.pick(
        *(each for each in standing if any(line.get("about") == ["roll", roll.ref] for line in each.lines))
    )
    choices = ActionChoices("flash", game.pick(*POSITIONS), bonus=tuple(roll.choices["bonus"]))
    return game.play(amending.amend, entry, roll, rolls.roll_action, choices, None)


MOVES = [roll_action, resist_something, roll_fortune, reveal_roll, apply_roll, amend]
