from kingdoms.models import Kingdom
from play.founding import moves as founding


def _in_the_guide(game):
    return game.pick(*Kingdom.objects.filter(campaign=game.campaign).exclude(founding=""))


def take_or_correct_a_step(game):
    kingdom = _in_the_guide(game)
    step = game.pick(kingdom.founding, *sorted(kingdom.founding_answers))
    name = game.pick("Amber", "Briar")
    group = game.pick("", game.rule("faction"))
    if step == "start":
        factions = game.rule("faction"), game.rule("faction"), group
        return game.play(founding.correct_start, kingdom, name, game.rule("focus"), *factions)
    if step == "neighbours":
        return game.play(founding.meet_neighbours, kingdom, name, "Cinder", "Damson")
    if step in ("favour", "grudge"):
        move = founding.first_improvement if step == "favour" else founding.second_improvement
        return game.play(move, kingdom, group, rule=game.rule("improvement"))
    if step == "home":
        return game.play(founding.describe_home, kingdom, name, "Crooked")
    if step == "boon":
        return game.play(founding.first_boon, kingdom, rule=game.rule("boon"))
    return game.play(founding.first_subjects, kingdom, name, "wit", {})


MOVES = [take_or_correct_a_step]
