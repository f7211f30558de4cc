from princesses.models import Princess
from side_games.tags.models import Bearer, Deed, Limit, Status, Tag, Threat
from side_games.tags.moves import bearers, consequences, deeds, marks, spending
from side_games.tags.queries.plans import Choices
from side_games.tags.rules.effects import EFFECTS


def join(game):
    return game.play_as(game.any(Princess), bearers.join)


def add_bearer(game):
    kind = game.pick(*Bearer.Kind.values)
    secret = game.pick(True, False, False)
    return game.play(bearers.add_bearer, kind, "Troll", ["slow"], ["angry-2"], [("hurt", 2)], secret=secret)


def change_bearer(game):
    change = game.pick(
        (bearers.edit_bearer, game.edits(might=[1, 2])), (bearers.put_away, False), (bearers.reveal,)
    )
    return game.play(change[0], game.any(Bearer), *change[1:])


def put_away(game):
    return game.play(bearers.put_away, game.any(Bearer, kind__in=["scene", "challenge"]), True)


def edit_limit(game):
    return game.play(bearers.edit_limit, game.any(Limit), game.edits(tier=[1, 5]))


def add_marks(game):
    return game.play(marks.add_marks, game.any(Bearer), [game.pick("rope", "map", "calm-1")], ["hurt-2"])


def edit_tag(game):
    return game.play(marks.edit_tag, game.any(Tag), game.edits(scratched=[True, False], name=["oar"]))


def remove(game):
    return game.play(marks.remove, game.any(game.pick(Tag, Limit)))


def change_status(game):
    change = game.pick((marks.nudge_status, game.delta()), (marks.set_status, [1, 4], True))
    return game.play(change[0], game.any(Status), *change[1:])


def act(game):
    hero = game.any(Bearer, kind="hero")
    burn = game.pick("", *Tag.objects.filter(bearer=hero, scratched=False).values_list("ref", flat=True))
    return game.play(deeds.act, hero, Choices(rule=game.rule("tag-action"), burn=burn))


def overrule(game):
    return game.play(deeds.overrule, game.any(Deed), game.edits(granted=[2, 5]))


def spend(game):
    make, effect, *rest = game.pick(
        (spending.give, "attack", game.any(Bearer), "hurt", 2),
        (spending.take, "restore", game.any(game.pick(Status, Tag))),
        (spending.narrate, "discover", "A clue"),
    )
    return game.play(make, game.any(Deed), EFFECTS[effect], *rest)


def inflict(game):
    return game.play(consequences.inflict, game.any(Bearer), "Ow (hurt-2)", game.pick(True, True, False))


def settle_threat(game):
    return game.play(game.pick(consequences.land, consequences.withdraw), game.any(Threat))


MOVES = [
    join,
    add_bearer,
    change_bearer,
    put_away,
    edit_limit,
    add_marks,
    edit_tag,
    remove,
    change_status,
    act,
    overrule,
    spend,
    inflict,
    settle_threat,
]
