"""A game session, told from the chronicle."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaigns.access import visible
from campaigns.models import Clock, Entry, Member
from campaigns.notes.rendering import render_notes, topics_for
from campaigns.rules.audience import EVERYONE
from campaigns.rules.lines import Line, ref_about
from campaigns.rules.sums import signed
from dice.service import Outcome
from factions.moves.measures import end_measure, start_measure
from factions.moves.relations import set_reputation
from factions.queries import relations
from kingdoms.models import Kingdom
from kingdoms.moves.assets import add_asset
from kingdoms.moves.growth import advance_tier, change_focus
from kingdoms.moves.projects import finish_project, start_project
from kingdoms.moves.subjects import add_subjects
from kingdoms.queries.kingdoms import kingdoms
from kingdoms.rules.stats import STATS
from play.affairs.moves import begin_affair, begin_prepared
from play.aftermath.moves.ending import end_affair
from play.aftermath.moves.troubles import handle_trouble
from play.aftermath.rules import STEPS
from play.founding.moves import found_kingdom
from play.free_time.moves.activities import choose_obsession
from play.game_sessions.queries.faction_names import FactionNames
from play.models import Recap, Roll, Sitting
from play.progress.queries.evening import current_affair
from princesses.moves.advances import learn_ability, raise_action
from princesses.moves.beliefs import form_belief, shatter_belief
from princesses.moves.creation import create_princess
from princesses.moves.retirement import retire, take_scar

# The moves whose headlines a recap repeats.
_NOTABLE = {
    add_asset.kind,
    add_subjects.kind,
    advance_tier.kind,
    begin_affair.kind,
    begin_prepared.kind,
    change_focus.kind,
    choose_obsession.kind,
    create_princess.kind,
    end_affair.kind,
    end_measure.kind,
    finish_project.kind,
    form_belief.kind,
    found_kingdom.kind,
    handle_trouble.kind,
    learn_ability.kind,
    raise_action.kind,
    retire.kind,
    set_reputation.kind,
    shatter_belief.kind,
    start_measure.kind,
    start_project.kind,
    take_scar.kind,
}


def _still_open(kingdom: Kingdom) -> list[str]:
    found = []
    affair = current_affair(kingdom)
    if affair and affair.step != "done":
        found.append(f"{affair.name}, at {STEPS[affair.step]}")
    for trouble in kingdom.troubles.filter(is_open=True, audience=EVERYONE):
        found.append(trouble.name)
    clocks = kingdom.campaign.clock_set.filter(audience=EVERYONE, name_only=False, part_of="", put_away=False)
    for clock in clocks:
        is_finished_project = clock.kind == Clock.Kind.PROJECT and clock.filled >= clock.segments
        if not is_finished_project:
            found.append(f"{clock.name} ({clock.filled}/{clock.segments})")
    return found


def numbers_of(kingdom: Kingdom) -> dict[str, Any]:
    """The part of its standing that the charts draw."""
    board = relations(kingdom)
    return {
        "stats": {name: getattr(kingdom, name) for name in STATS},
        "relations": {relation.faction.ref: relation.level for relation in board},
        "names": {relation.faction.ref: str(relation) for relation in board},
    }


def standing_of(kingdom: Kingdom) -> dict[str, Any]:
    """What anyone may know of how a kingdom stands, in the shape of `Sitting.closing`."""
    return {**numbers_of(kingdom), "open": _still_open(kingdom)}


def _changes(before: dict[str, Any], after: dict[str, Any], factions: FactionNames) -> list[str]:
    """`before` is empty in a kingdom's first game session."""
    changes = []
    old_stats = before.get("stats", {})
    for name, value in after["stats"].items():
        if old_stats.get(name, 0) == value:
            continue
        if old_stats:
            changes.append(f"{STATS[name].label} {old_stats[name]} → {value}")
        else:
            changes.append(f"{STATS[name].label} {value}")
    old_relations = factions.relations_in(before)
    for faction, level in factions.relations_in(after).items():
        name = factions.name_of(faction)
        if faction not in old_relations:
            changes.append(f"{name} {signed(level)}")
        elif old_relations[faction] != level:
            changes.append(f"{name} {signed(old_relations[faction])} → {signed(level)}")
    return changes


@dataclass
class ShownRecap:
    """The recap of one game session, as one viewer may read it."""

    viewer: Member
    number: int

    @property
    def is_current(self) -> bool:
        return self.number == self.viewer.campaign.game_session

    @cached_property
    def recap(self) -> Recap:
        """An unsaved one, until somebody writes an account."""
        written = visible(self.viewer, Recap).filter(game_session=self.number).first()
        return written or Recap(game_session=self.number)

    @property
    def topics(self) -> str:
        return f"log recaps clocks affairs {topics_for(self.recap.account)}"

    @property
    def account_as_html(self) -> str:
        return render_notes(self.viewer, self.recap.account)

    @cached_property
    def events(self) -> list[Line]:
        """The first line of each notable move, and any line that names a surge or complication."""
        entries = visible(self.viewer, Entry).filter(game_session=self.number, undone=False)
        found = []
        for kind, lines in entries.values_list("kind", "lines"):
            seen = [line for line in lines if self.viewer.sees(line["audience"])]
            for place, line in enumerate(seen):
                is_notable = place == 0 and kind in _NOTABLE
                if is_notable or ref_about(line, "trouble"):
                    found.append(line)
        return found

    @cached_property
    def rolls(self) -> list[tuple[Outcome, int]]:
        counted = Counter(
            roll.result.outcome for roll in visible(self.viewer, Roll).filter(game_session=self.number)
        )
        return [(outcome, counted[outcome]) for outcome in Outcome if counted[outcome]]

    @cached_property
    def kingdoms(self) -> list[tuple[Kingdom, list[str], list[str]]]:
        """Each with what changed, and what was left open."""
        previous = self.number - 1
        sessions = visible(self.viewer, Sitting).filter(game_session__in=(previous, self.number))
        closings = {(each.kingdom_id, each.game_session): each.closing for each in sessions}
        factions = FactionNames(self.viewer.campaign)
        found = []
        for kingdom in kingdoms(self.viewer):
            before = closings.get((kingdom.pk, previous), {})
            after = standing_of(kingdom) if self.is_current else closings.get((kingdom.pk, self.number))
            if after:
                found.append((kingdom, _changes(before, after, factions), after["open"]))
        return found
