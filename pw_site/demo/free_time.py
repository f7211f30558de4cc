"""The demo's Free Time and Winding Down: varied choices, all of them within the rules."""

from contextlib import suppress
from dataclasses import is_dataclass, replace
from typing import Any

from campaigns.engine.kinds import AnyMove
from campaigns.engine.refusals import Refused
from campaigns.models import Clock
from campaigns.rules.audience import EVERYONE
from catalogue.queries import book_of
from catalogue.rules.actions import ACTIONS, ACTIONS_OF, TRACKS
from catalogue.rules.targets import Target
from factions.queries import dealings
from kingdoms.rules.subjects import FED_UP
from play.free_time.moves import activities as free_time
from play.free_time.moves import budget, care, discussions
from play.free_time.moves import dealings as deals
from play.free_time.queries.budgets import budget_of, open_reports
from play.free_time.queries.discussions import has_talked, open_discussion, waits_for
from play.free_time.rules import activities as rules
from play.rolls.rules.choices import ActionChoices
from princesses.models import Princess
from pw_site.demo import lines
from pw_site.demo.table import DemoTable

Activity = tuple[Any, ...]
"""A move, and its arguments after the princess."""

_MYSTERIES = ("the lights beyond the border", "the neighbours' new tower", "the well that hums")
_LOANS = ("A storm lantern", "A dowsing wand", "Seven-league slippers")
_MOST_TRIES = 8


def _try(table: DemoTable, princess: Princess, make: AnyMove, *args: Any, **more: Any) -> None:
    # A faction's measure or an empty vault may rule out the activity.
    with suppress(Refused):
        table.play_as(princess, make, *args, **more)


def _spend(table: DemoTable, princess: Princess, activity: Activity, happened: str) -> None:
    """A roll keeps the line among its choices."""
    make, *args = activity
    if args and is_dataclass(args[0]) and not isinstance(args[0], type):
        _try(table, princess, make, replace(args[0], happened=happened))
    else:
        _try(table, princess, make, *args, happened=happened)


def _line_for(table: DemoTable, make: AnyMove) -> str:
    told = lines.PASTIMES[make.kind]
    return told[table.campaign.entry_set.filter(kind=make.kind).count() % len(told)]


def _pressing(princess: Princess, action: str) -> list[Activity]:
    """What a sensible player would see to first."""
    kingdom = princess.kingdom
    found: list[Activity] = []
    if princess.stress >= 4:
        found.append((free_time.indulge, rules.IndulgeChoices()))
    if kingdom.chaos >= 5:
        found.append((free_time.calm_the_wilds, ActionChoices(action)))
    if kingdom.shield_damaged or kingdom.shield_problems:
        found.append((care.tend_shields,))
    if princess.weapon_lost:
        found.append((care.replace_weapon,))
    for subject in kingdom.subjects.filter(harm__gt=0):
        found.append((care.nurse_subjects if subject.harm < FED_UP else care.petition_for_subjects, subject))
    return found


def _pastimes(table: DemoTable, princess: Princess, action: str) -> list[Activity]:
    rng = table.rng
    kingdom = princess.kingdom
    draft = next((report.ref for report in open_reports(kingdom)), "")
    found: list[Activity] = [
        (free_time.train, rng.choice(TRACKS)),
        (care.take_a_break,),
        (free_time.investigate, ActionChoices(action, goal=rng.choice(_MYSTERIES))),
        (
            deals.write_report,
            ActionChoices(action, target=draft, goal="" if draft else "Notes from the border"),
        ),
    ]
    if not princess.items.exists():
        found.append((deals.borrow, rules.BorrowChoices(rng.choice(_LOANS))))
    clocks = table.campaign.clock_set.filter(put_away=False, part_of="", audience=EVERYONE, name_only=False)
    unfilled = [clock for clock in clocks if clock.filled < clock.segments]
    found += [
        (free_time.work_on_project, ActionChoices(action, clock=clock.ref))
        for clock in unfilled
        if clock.kind == Clock.Kind.PROJECT
    ]
    relations = dealings(kingdom)
    if relations:
        ref = rng.choice(relations).ref
        found.append((free_time.reach_out, ActionChoices(action, effect=3, relation=ref)))
        if kingdom.standing >= 6 and kingdom.treasure < 3:
            found.append((deals.ask_for_support, ActionChoices(action, effect=3, relation=ref)))
        matters = [clock for clock in unfilled if clock.kind == Clock.Kind.BIG_PICTURE]
        if matters:
            found.append(
                (deals.sway, rules.SwayChoices(action, effect=3, relation=ref, clock=matters[0].ref))
            )
    return found


def _without_an_action(table: DemoTable, princess: Princess) -> None:
    allowance = budget_of(princess)
    if allowance is None:
        return
    if allowance.has_free_recover and princess.harms.exists():
        _try(table, princess, care.recover, ActionChoices(rules.RECOVERY_ACTION))
    if allowance.gifts_to_give and "gift" not in allowance.kinds:
        _try(table, princess, budget.give_action, princess)
    for report in open_reports(princess.kingdom):
        relations = dealings(princess.kingdom)
        if report.quality and relations:
            _try(table, princess, deals.submit_report, rules.SubmissionChoices(report.ref, relations[0].ref))


def _reread(princess: Princess) -> Princess:
    return Princess.objects.select_related("kingdom", "holder").get(pk=princess.pk)


def spend_free_time(table: DemoTable, princess: Princess) -> None:
    princess = _reread(princess)
    if princess.retirement:
        return
    _without_an_action(table, princess)
    for _ in range(_MOST_TRIES):
        princess = _reread(princess)
        allowance = budget_of(princess)
        if allowance is None or not allowance.left:
            break
        actions = ACTIONS_OF[rules.GIFT_ATTRIBUTE] if allowance.gift.total else ACTIONS
        action = max(actions, key=lambda name: getattr(princess, name))
        pressing = _pressing(princess, action) if table.rng.random() < 0.85 else []
        activity = table.rng.choice(pressing or _pastimes(table, princess, action))
        # She has something to say of her last action.
        happened = _line_for(table, activity[0]) if allowance.left == 1 else ""
        _spend(table, princess, activity, happened)
    for _ in range(_reread(princess).obsessions_owed):
        # The princess has no action left to lose, and the story wants her on the next affair.
        entries = book_of(table.campaign).of("obsession")
        mild = [each for each in entries if all(m.target != Target.ACTIONS_NOW for m in each.modifiers)]
        for entry in table.rng.sample(mild, len(mild)):
            with suppress(Refused):
                table.play_as(princess, free_time.choose_obsession, entry.key)
                break


def talk(table: DemoTable) -> None:
    """Hold the game session's free discussion, or finish the one that is open."""
    kingdom = table.kingdom
    kingdom.campaign.refresh_from_db()
    if open_discussion(kingdom) is None:
        if has_talked(kingdom):
            return
        table.play(discussions.start_discussion, kingdom)
    mood = table.rng.choice(TRACKS)
    for princess in waits_for(kingdom):
        track = mood if table.rng.random() < 0.7 else table.rng.choice(TRACKS)
        _try(table, princess, discussions.reflect, track)
    table.play(discussions.finish_open, kingdom)
