"""What happens in the demo. Its choices are random, and none needs the GM to overrule anything."""

from collections.abc import Callable

from campaigns.models import Clock
from campaigns.moves import clocks
from factions.moves.big_picture import start_matter
from play.aftermath.moves import ending
from play.aftermath.moves import steps as aftermath
from play.founding import moves as founding
from play.game_sessions.moves import advancement, stage
from princesses.moves import creation
from pw_site.demo import (
    adventure,
    cast,
    factions,
    free_time,
    gm_parts,
    growing,
    journal,
    maps,
    people,
    prep,
    scenery,
    side_games,
    week,
)
from pw_site.demo.table import DemoTable


def play_campaign(
    table: DemoTable, game_sessions: int, at_each_step: Callable[[], object] = lambda: None
) -> None:
    """The last game session is left in mid-affair."""
    _found(table)
    journal.write_journal(table)
    for part in (scenery, people, factions, gm_parts, maps):
        part.add(table)
    for number in range(1, game_sessions + 1):
        steps = [_set_the_stage, adventure.play_affair]
        if number == game_sessions:
            side_games.play_them(table)
        else:
            steps += [
                _end_affair,
                _rewards_to_complications,
                _free_time,
                _wind_down,
                _advance,
                _end_game_session,
            ]
        for step in steps:
            step(table)
            at_each_step()
    prep.add(table)
    week.add(table)
    journal.talk_at_the_table(table)


def _found(table: DemoTable) -> None:
    patron_and_rival = ("faction/wandering-stars", "faction/noble-traders")
    table.play(founding.found_kingdom, "Lanternfall", "focus/wild-claimers", *patron_and_rival)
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
        table.play(creation.create_princess, kingdom=kingdom, holder=player, by=player, **princess)
    table.play(clocks.start_clock, "Build the glasshouse", 8, by=table.players[3])
    table.play(clocks.start_clock, "Secret: the Noble Traders call in a debt", 8, "hostile", "secret")
    table.play(clocks.start_clock, "Something stirs in the well", 6, "hostile", "name-only")
    table.play(clocks.tick_clock, table.clock("Something stirs in the well"), 2)


def _set_the_stage(table: DemoTable) -> None:
    if table.attempt(stage.roll_stage, table.kingdom):
        table.attempt(stage.reroll_stage, table.kingdom, [0])
        table.play(stage.apply_stage, table.kingdom)


def _end_affair(table: DemoTable) -> None:
    rng = table.rng
    succeeded = rng.random() < 0.8
    threat_tier = table.kingdom.tier + rng.randint(0, 2)
    wild_lands = rng.choice(["none", "quiet", "rough"])
    table.play(
        ending.end_affair, adventure.current(table), succeeded, threat_tier, wild_lands, puts_clocks_away=True
    )


def _rewards_to_complications(table: DemoTable) -> None:
    adventure.handle_troubles(table)
    table.play(aftermath.apply_three, adventure.current(table), table.rng.random() < 0.5, False, False)
    if adventure.current(table).step == "complications":
        # It waited, since the players could shift the roll.
        table.play(aftermath.apply_step, adventure.current(table), "complications")


def _free_time(table: DemoTable) -> None:
    for princess in table.princesses:
        free_time.spend_free_time(table, princess)
    table.play(aftermath.apply_step, adventure.current(table), "free-time")


def _wind_down(table: DemoTable) -> None:
    free_time.talk(table)
    table.play(aftermath.apply_step, adventure.current(table), "winding-down")


def _advance(table: DemoTable) -> None:
    table.play(aftermath.go_to_step, table.kingdom, "advancement")
    for clock in table.campaign.clock_set.filter(kind=Clock.Kind.BIG_PICTURE, put_away=False):
        if clock.filled < clock.segments:
            table.play(advancement.roll_big_picture, clock)
        else:
            table.play(clocks.put_clock_away, clock)
    for princess in table.princesses:
        growing.review(table, princess)


def _end_game_session(table: DemoTable) -> None:
    table.play(advancement.end_game_session, table.kingdom.campaign.game_session)
    for princess in table.princesses:
        growing.settle_what_she_owes(table, princess)
    growing.grow_kingdom(table)
