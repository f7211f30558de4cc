"""Most of these need a fight in progress, so each sets up what it lacks within its own move."""

from princesses.models import Princess
from side_games.facets.models import Combatant, Conflict, Exposure, Facet
from side_games.facets.moves import combatants, conflicts, dangers, health
from side_games.facets.queries.plans import Choices, Throw


def _newest(move, model, **only):
    row = model.objects.filter(campaign=move.campaign, **only).last()
    return row and move.own(row)


def _fight(move, game):
    if not _newest(move, Conflict):
        combatants.add_combatant(move, name="Sir Pip", shield=True, steps=game.pick(0, 4, 5))
        hero = _newest(move, Combatant)
        kind = game.pick("lesser", "greater")
        weapon = game.rule("facets-weapon")
        combatants.add_combatant(
            move, None, ("Sly",), True, name="Trolls", kind=kind, numbers=1, weapon=weapon
        )
        conflicts.engage(move, hero, _newest(move, Combatant))
    conflict = _newest(move, Conflict)
    return conflict, move.get(Combatant, conflict.hero_id)


def facets_join(game):
    return game.play(combatants.add_combatant, game.any(Princess), ("Melee",))


def facets_fight(game):
    def fight(move):
        conflict, hero = _fight(move, game)
        if not conflict.is_pending:
            conflicts.roll_exchange(move, conflict, Choices(), Throw())
        if conflict.is_pending and game.pick(True, False):
            conflicts.settle(move, conflict, game.pick("take", "block"))
        if hero.is_down:
            health.face_death(move, hero, Throw())

    return game.play(fight)


def facets_endanger(game):
    def endanger(move):
        dangers.expose(move, _fight(move, game)[1], game.rule("facets-danger"))
        game.pick(dangers.next_turn, dangers.next_scene)(move)
        if game.pick(True, False):
            dangers.face_danger(move, _newest(move, Exposure), Choices(), Throw())
        elif game.pick(True, False):
            dangers.end_danger(move, _newest(move, Exposure))

    return game.play(endanger)


def facets_tend(game):
    def tend(move):
        conflict, hero = _fight(move, game)
        combatants.add_facet(move, hero, "Bleeding", game.pick("facet", "condition", "scar"))
        game.pick(
            lambda: combatants.edit_combatant(move, hero, game.edits(steps=(1, 5), vigor=(1, 4))),
            lambda: combatants.remove_combatant(move, hero),
            lambda: combatants.reveal_facet(move, _newest(move, Facet)),
            lambda: combatants.remove_facet(move, _newest(move, Facet)),
            lambda: conflicts.edit_conflict(move, conflict, game.edits(distance=(0, 3))),
            lambda: conflicts.end_conflict(move, conflict),
            lambda: health.recover(move, hero, 12),
        )()

    return game.play(tend)


MOVES = [facets_join, facets_fight, facets_endanger, facets_tend]
