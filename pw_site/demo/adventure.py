"""The demo's affairs."""

from itertools import cycle

from campaigns.engine.edits import Edits
from catalogue.queries import book_of
from catalogue.rules.actions import ACTIONS, ATTRIBUTES
from catalogue.rules.vocabulary import SCHOOLS
from play.affairs import moves as affairs
from play.affairs.rules import QUESTIONS
from play.aftermath.moves import troubles
from play.models import Affair, Consequence
from play.prep import moves as preparing
from play.progress.queries.evening import current_affair
from play.rolls.moves import consequences, rolls, scene, spark
from play.rolls.rules.choices import ActionChoices, EngagementChoices, FortuneChoices, ResistChoices
from play.rolls.rules.outcomes import has_consequence
from play.rolls.rules.rolls import POSITIONS
from princesses.models import Princess
from pw_site.demo import cast, lines, people
from pw_site.demo.table import DemoTable

CLOCKS = ("Find the way through", "Alarm")
HARMS = ("Singed", "Soaked", "Tongue-tied", "Dizzy")


def current(table: DemoTable) -> Affair:
    affair = current_affair(table.kingdom)
    assert affair is not None
    return affair


def _prepare(table: DemoTable) -> Affair:
    kingdom = table.kingdom
    name, threat = cast.AFFAIRS[(kingdom.campaign.game_session - 1) % len(cast.AFFAIRS)]
    table.play(preparing.prepare_affair, kingdom, name, "Secret: it only wants to go home.")
    affair = kingdom.affairs.latest("pk")
    tier = kingdom.tier + table.rng.randint(0, 1)
    person = table.campaign.journalentry_set.filter(name=threat).first()
    table.play(preparing.add_prop, affair, "threat", threat, tier=tier, person=person)
    table.play(preparing.add_prop, affair, "clock", CLOCKS[0], segments=12, is_hostile=False)
    table.play(preparing.add_prop, affair, "clock", CLOCKS[1], segments=6)
    table.play(preparing.add_prop, affair, "reward", "Secret: a hoard of moon silver", treasure=2)
    return affair


def play_affair(table: DemoTable) -> None:
    rng = table.rng
    affair = _prepare(table)
    table.play(affairs.begin_prepared, affair)
    approach = rng.choice(book_of(table.campaign).of("approach")).key
    questions = tuple(rng.sample(list(QUESTIONS)[:5], 2))
    table.play(affairs.engage, EngagementChoices(affair.ref, approach, questions=questions))
    orchards = table.campaign.journalentry_set.get(name=people.ORCHARDS)
    table.play(scene.set_scene, table.kingdom, Edits({"place": orchards.ref}))
    for prop in affair.props.exclude(kind="reward"):
        table.play(preparing.reveal_prop, prop)
    table.play(rolls.roll_fortune, FortuneChoices(2, "Secret: is anyone following them?", secret=True))
    table.play(affairs.pick_up_treasure, affair, rng.choice(table.princesses), rng.randint(1, 3), True)
    spell = ActionChoices("supple", school=rng.choice(SCHOOLS), is_rolled=False)
    table.play_as(rng.choice(table.princesses), spark.cast_spell, spell)
    goals = lines.GOALS[(current(table).game_session - 1) % len(lines.GOALS)]
    for princess, goal in zip(table.princesses, cycle(goals)):
        _take_a_turn(table, princess, goal)


def handle_troubles(table: DemoTable) -> None:
    kingdom = table.kingdom
    for turn, trouble in enumerate(kingdom.troubles.filter(is_open=True), kingdom.campaign.game_session):
        table.attempt(troubles.pay_for_surge, trouble, "")
        table.play(troubles.handle_trouble, trouble, happened=lines.REMEDIES[turn % len(lines.REMEDIES)])


def _take_a_turn(table: DemoTable, princess: Princess, goal: str) -> None:
    rng = table.rng
    choices = ActionChoices(
        rng.choice([action for action in ACTIONS if getattr(princess, action) >= 2]),
        rng.choice(POSITIONS),
        goal=goal,
        bonus=rng.choice([(), ("specialty",)]),
        assistant=rng.choice(["", "", rng.choice(table.princesses).ref]),
        push=rng.choice(["", "stress"]),
        wild=int(rng.random() < 0.1),
        clock=table.clock(rng.choice(CLOCKS)).ref,
    )
    table.play_as(princess, rolls.roll_action, choices)
    roll = princess.rolls.latest("pk")
    if has_consequence(roll.result.outcome):
        table.play(
            consequences.name_consequence, princess, "harm", rng.randint(1, 2), rng.choice(HARMS), roll=roll
        )
    for faced in Consequence.objects.filter(princess=princess):
        if rng.random() < 0.5:
            table.play_as(
                princess, consequences.resist, ResistChoices(rng.choice(ATTRIBUTES), answers=faced.ref)
            )
        else:
            table.play(consequences.take, faced, by=princess.holder)
