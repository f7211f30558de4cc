"""What happens in the demo."""

from campaigns.moves import clocks
from catalogue.queries import book_of
from catalogue.rules.actions import ACTIONS, ACTIONS_OF, ATTRIBUTES, TRACKS
from factions.moves.big_picture import start_matter
from play.moves import aftermath, founding, free_time, rolls, troubles
from play.moves.consequences import resist
from play.rules.choices import ActionChoices, FortuneChoices, ResistChoices
from play.rules.free_time import IndulgeChoices
from play.rules.rolls import POSITIONS
from princesses.models import Princess
from princesses.moves import sheet, tracks
from princesses.queries import abilities_open_to
from pw_site.demo import cast
from pw_site.demo.table import DemoTable

PROJECT = "Build the glasshouse"


def play_campaign(table: DemoTable, game_sessions: int) -> None:
    """The last game session is left in mid-affair."""
    _found(table)
    for number in range(1, game_sessions + 1):
        _affair(table, number)
        if number < game_sessions:
            _aftermath(table)
            table.play(aftermath.next_game_session)


def _found(table: DemoTable) -> None:
    factions = ("faction/wandering-stars", "faction/noble-traders")
    table.play(founding.found_kingdom, "Lanternfall", "focus/wild-claimers", *factions)
    kingdom = table.kingdom
    table.play(
        founding.describe_home,
        kingdom,
        "Orchards, lit by lanterns that grow on the trees.",
        "A leaning lighthouse.",
    )
    table.play(founding.meet_neighbours, kingdom, "Honeycombe", "Thornmere", "Old Aurelia")
    table.play(founding.first_improvement, kingdom, "faction/royal-architects", rule="improvement/vault")
    thornmere = table.campaign.faction_set.get(name="Thornmere")
    table.play(founding.second_improvement, kingdom, thornmere, rule="improvement/park")
    table.play(founding.first_boon, kingdom, rule="boon/good-publicity")
    quirks = {"strength/smitten": "", "weakness/clumsy": ""}
    table.play(founding.first_subjects, kingdom, name="Lamplighters", trait="whimsy", quirks=quirks)
    table.play(start_matter, "faction/noble-traders", "New Frontier Kingdom Tax", 8)
    for player, princess in zip(table.players, cast.PRINCESSES, strict=True):
        table.play(sheet.create_princess, kingdom=table.kingdom, holder=player, by=player, **princess)
    table.play(clocks.start_clock, PROJECT, 8, by=table.players[3])
    table.play(clocks.start_clock, "Secret: the Noble Traders call in a debt", 8, "hostile", "secret")
    table.play(clocks.start_clock, "Something stirs in the well", 6, "hostile", "name-only")
    table.play(clocks.tick_clock, table.clock("Something stirs in the well"), 2)


def _best_action(table: DemoTable, princess: Princess) -> str:
    return table.rng.choice([action for action in ACTIONS if getattr(princess, action) >= 2])


def _affair(table: DemoTable, number: int) -> None:
    rng = table.rng
    table.play(aftermath.begin_affair, table.kingdom, cast.AFFAIRS[(number - 1) % len(cast.AFFAIRS)])
    table.play(clocks.start_clock, "Find the way through", 12, "friendly")
    table.play(clocks.start_clock, "Alarm", 6, "hostile")
    table.play(rolls.roll_fortune, FortuneChoices(2, "Secret: is anyone following them?", secret=True))
    table.play_as(rng.choice(table.princesses), tracks.take_harm, 1, "Singed")
    for princess in table.princesses:
        choices = ActionChoices(
            _best_action(table, princess),
            rng.choice(POSITIONS),
            bonus=rng.choice([(), ("specialty",), ("assist",)]),
            push=rng.choice(["", "stress"]),
            clock=table.clock(rng.choice(["Find the way through", "Alarm"])).ref,
        )
        if rng.random() < 0.4:
            table.play_as(princess, resist, ResistChoices(rng.choice(ATTRIBUTES)))
        table.play_as(princess, rolls.roll_action, choices)


def _aftermath(table: DemoTable) -> None:
    rng, affair = table.rng, table.kingdom.affairs.latest("pk")
    for name in ("Find the way through", "Alarm"):
        table.play(clocks.put_clock_away, table.clock(name))
    for trouble in table.kingdom.troubles.filter(is_open=True):
        table.play(troubles.settle_trouble, trouble)
    table.play(
        aftermath.end_affair, affair, rng.random() < 0.8, rng.randint(0, 2), rng.choice(["rough", "noisy"])
    )
    table.play(aftermath.apply_step, affair, "rewards")
    table.play(aftermath.apply_step, affair, "chaos")
    table.play(aftermath.roll_complication, affair, adds_chaos=False)
    table.play(aftermath.apply_step, affair, "complications")
    for princess in table.princesses:
        _free_time(table, princess)
    table.play(aftermath.apply_step, affair, "free-time")
    for princess in table.princesses:
        table.play_as(princess, free_time.reflect, rng.choice(TRACKS))
    table.play(aftermath.apply_step, affair, "winding-down")
    for princess in table.princesses:
        _settle_what_she_owes(table, princess)


def _free_time(table: DemoTable, princess: Princess) -> None:
    rng, action = table.rng, _best_action(table, princess)
    if princess.stress >= 4:
        table.play_as(princess, free_time.indulge, IndulgeChoices())
    else:
        table.play_as(princess, free_time.train, rng.choice(TRACKS))
    if table.kingdom.chaos >= 5:
        table.play_as(princess, free_time.calm_the_wilds, ActionChoices(action))
    elif rng.random() < 0.5:
        table.play_as(
            princess, free_time.work_on_project, ActionChoices(action, clock=table.clock(PROJECT).ref)
        )
    else:
        patron = table.kingdom.relations.get(bond="patron")
        table.play_as(princess, free_time.reach_out, ActionChoices(action, effect=3, relation=patron.ref))


def _settle_what_she_owes(table: DemoTable, princess: Princess) -> None:
    rng = table.rng
    for _ in range(princess.obsessions_owed):
        table.play_as(princess, free_time.choose_obsession, "obsession/manifestation")
    for _ in range(princess.scars_owed):
        table.play_as(princess, sheet.take_scar, rng.choice(book_of(table.campaign).of("scar")).key)
    for attribute, actions in ACTIONS_OF.items():
        lowest = min(actions, key=lambda action: getattr(princess, action))
        if getattr(princess, f"{attribute}_advances") and getattr(princess, lowest) < 3:
            table.play_as(princess, sheet.raise_action, lowest)
    if princess.heart_advances and (abilities := abilities_open_to(princess)):
        table.play_as(princess, sheet.learn_ability, abilities[0].key)
