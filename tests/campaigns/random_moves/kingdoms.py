from kingdoms.models import Asset, Kingdom, Project, Subject
from kingdoms.moves import assets, growth, projects, stats, subjects
from kingdoms.rules.growth import REWARDS
from kingdoms.rules.stats import STATS


def change_stat(game):
    return game.play(stats.change_stat, game.any(Kingdom), game.pick(*STATS), game.delta())


def nudge_stat(game):
    return game.play(
        stats.nudge_stat, game.any(Kingdom), game.pick("chaos", "standing", "treasure"), game.delta()
    )


def edit_kingdom(game):
    edits = game.edits(treasure=[0, 8], chaos=[0, 9], notes=["", "Two\nlines 🌸"])
    return game.play(stats.edit_kingdom, game.any(Kingdom), edits)


def add_asset(game):
    rule = game.pick("improvement/vault", "boon/good-publicity", game.rule("boon"))
    return game.play(assets.add_asset, game.any(Kingdom), rule)


def remove_asset(game):
    return game.play(assets.remove_asset, game.any(Asset))


def grow(game):
    return game.play(
        game.pick(growth.advance_tier, growth.damage_shields, growth.mend_shields), game.any(Kingdom)
    )


def start_project(game):
    return game.play(projects.start_project, game.any(Kingdom), "Works", game.pick(*REWARDS), [("", 2)], 1)


def close_project(game):
    return game.play(game.pick(projects.finish_project, projects.abandon_project), game.any(Project))


def add_subjects(game):
    quirks = {game.rule("strength"): "", game.rule("weakness"): ""}
    return game.play(subjects.add_subjects, game.any(Kingdom), "Bakers", "charm", quirks)


def harm_subjects(game):
    return game.play(subjects.nudge_harm, game.any(Subject), game.delta())


def lose_subjects(game):
    return game.play(game.pick(subjects.replace_subjects, subjects.remove_subjects), game.any(Subject))


MOVES = [
    change_stat,
    nudge_stat,
    edit_kingdom,
    add_asset,
    remove_asset,
    grow,
    start_project,
    close_project,
    add_subjects,
    harm_subjects,
    lose_subjects,
]
