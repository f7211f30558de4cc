from kingdoms.models import Idea, Kingdom
from kingdoms.rules.founding import ALL_STEPS
from play.founding import moves as founding
from play.founding.rules import questions_of
from play.founding.together import moves as together
from play.founding.together.asking import Asking


def _in_the_guide(game):
    return game.pick(*Kingdom.objects.filter(campaign=game.campaign).exclude(founding=""))


def take_or_correct_a_step(game):
    kingdom = _in_the_guide(game)
    step = game.pick(kingdom.founding, *sorted(kingdom.founding_answers.keys() & ALL_STEPS.keys()))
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


def found_together(game):
    kingdom = _in_the_guide(game)
    asking = Asking(game.campaign.member_set.earliest("pk"), kingdom)
    question = asking.present() or questions_of(kingdom.founding)[0]
    deed = game.pick("draw", "draw", "skip", "voice", "voice", "back", "remove")
    if deed == "remove":
        return game.play(together.remove_idea, game.any(Idea))
    if deed == "back":
        return game.play(together.ask_again, kingdom, game.pick(*asking.decided))
    if deed != "voice":
        return game.play(together.decide, kingdom, question.slug, way=deed)
    make = together.vote if question.takes == "card" else together.suggest
    return game.play(make, kingdom, question.slug, game.pick(*asking.to_draw_from(question)))


MOVES = [take_or_correct_a_step, found_together]
