from campaigns.models import Clock
from catalogue.rules.vocabulary import SCHOOLS
from kingdoms.models import Kingdom, Subject
from play.models import Aid, Consequence, GroupAction, GroupPart, Proposal
from play.rolls.moves import consequences, explosions, negotiation, rolls, scene, spark, subjects, teamwork
from play.rolls.rules.choices import ActionChoices, ResistChoices, SubjectChoices
from play.rolls.rules.teamwork import HOW
from princesses.models import Princess, Trait
from princesses.moves import traits
from princesses.rules.creation import Pick


def set_scene(game):
    return game.play(
        scene.set_scene, game.any(Kingdom), game.edits(position=["desperate"], their_tier=[1, 3])
    )


def end_scene(game):
    return game.play(scene.end_scene, game.any(Kingdom))


def propose(game):
    return game.play_as(game.any(Princess), negotiation.propose, ActionChoices("flash", "risky"))


def reply(game):
    return game.play(negotiation.reply_to_proposal, game.any(Proposal), "Careful")


def offer(game):
    make, what = game.pick(
        (negotiation.offer_bargain, "Her hat"), (negotiation.offer_assist, game.any(Princess))
    )
    return game.play(make, game.any(Princess), what)


def assist_anyway(game):
    return game.play(negotiation.assist_anyway, game.any(Aid, kind="assist"))


def let_go(game):
    return game.play(negotiation.withdraw_aid, game.any(Aid))


def roll_wild(game):
    return game.play_as(
        game.any(Princess), rolls.roll_action, ActionChoices("flash", "risky", wild=1, extra_dice=3)
    )


def set_up(game):
    return game.play_as(
        game.any(Princess), teamwork.set_up, ActionChoices("flash", "risky", target=game.any(Princess).ref)
    )


def lead_group(game):
    return game.play_as(game.any(Princess), teamwork.lead_group, [game.any(Princess)], action="grace")


def roll_in_group(game):
    part = game.any(GroupPart, roll=None)
    return game.play_as(
        part.princess, teamwork.roll_in_group, ActionChoices("grace", "risky", answers=part.group.ref)
    )


def finish_group(game):
    return game.play(teamwork.finish_group, game.any(GroupAction))


def name_consequence(game):
    kind = game.pick("harm", "ticks", "chaos", "other")
    return game.play(
        consequences.name_consequence, game.any(Princess), kind, game.pick(1, 2, 3), clock=game.any(Clock)
    )


def protect_companion(game):
    companion = game.any(Trait, rule__startswith="companion/")
    return game.play_as(game.any(Princess), consequences.protect_companion, companion, "harm", 2)


def roll_table(game):
    # The surges that heal, pay, loose Spark and drain it.
    row = game.pick(72, 84, 99, 100)
    return game.play(rolls.roll_table, "table/local-surges", row, kingdom=game.any(Kingdom))


def meet_consequence(game):
    faced = game.any(Consequence)
    return game.play(
        *game.pick(
            (consequences.take, faced),
            (consequences.protect, faced, game.any(Princess)),
            (consequences.resist, faced.princess, ResistChoices("prowess", answers=faced.ref)),
        )
    )


def learn_to_regain_spark(game):
    return game.play(traits.add_trait, game.any(Princess), Pick("ability/eternal-spark"))


def regain_spark(game):
    princess = game.any(Trait, rule="ability/eternal-spark").princess
    return game.play_as(princess, consequences.regain_spark, ResistChoices("insight"))


def cast_spell(game):
    choices = ActionChoices(
        "flowing", "risky", school=game.pick(*SCHOOLS), reach=2, is_rolled=game.pick(True, False)
    )
    return game.play_as(game.any(Princess), spark.cast_spell, choices)


def explode(game):
    return game.play(explosions.explode, game.any(Kingdom), game.pick(0, 2, 9))


def produce_item(game):
    return game.play_as(game.any(Princess), spark.produce_item, "A ladder", is_rare=True)


def command(game):
    return game.play_as(
        game.any(Princess), subjects.command, ActionChoices("stylish", target=game.any(Subject).ref)
    )


def roll_subjects(game):
    return game.play(
        subjects.roll_subjects, SubjectChoices(game.any(Subject).ref, game.pick(*HOW), game.any(Princess).ref)
    )


MOVES = [
    set_scene,
    end_scene,
    propose,
    reply,
    offer,
    assist_anyway,
    let_go,
    roll_wild,
    set_up,
    lead_group,
    roll_in_group,
    finish_group,
    name_consequence,
    protect_companion,
    roll_table,
    meet_consequence,
    learn_to_regain_spark,
    regain_spark,
    cast_spell,
    explode,
    produce_item,
    command,
    roll_subjects,
]
