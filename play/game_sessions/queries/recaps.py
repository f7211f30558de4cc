"""A game session, told from the chronicle."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaigns.access import visible
from campaigns.models import Clock, Entry, Member
from campaigns.rules.audience import EVERYONE
from campaigns.rules.lines import Line, ref_about
from campaigns.rules.sums import signed
from dice.service import Outcome
from factions.queries import relations
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import kingdoms
from kingdoms.rules.stats import STATS
from play.aftermath.rules import STEPS
from play.models import Recap, Roll, Sitting
from play.progress.queries.evening import current_affair

_NOTABLE = (
    *(
        "found_kingdom",
        "create_princess",
        "begin_affair",
        "begin_prepared",
        "end_affair",
        "take_scar",
        "retire",
    ),
    *("advance_tier", "add_asset", "add_subjects", "change_focus", "start_project", "finish_project"),
    *("start_measure", "end_measure", "set_reputation", "learn_ability", "raise_action", "handle_trouble"),
    *("form_belief", "shatter_belief", "choose_obsession"),
)


def standing_of(kingdom: Kingdom) -> dict[str, Any]:
    """What anyone may know of how a kingdom stands."""
    affair = current_affair(kingdom)
    clocks = kingdom.campaign.clock_set.filter(audience=EVERYONE, name_only=False, part_of="", put_away=False)
    return {
        "stats": {name: getattr(kingdom, name) for name in STATS},
        "relations": {str(relation): relation.level for relation in relations(kingdom)},
        "open": [
            *([f"{affair.name}, at {STEPS[affair.step]}"] if affair and affair.step != "done" else []),
            *(each.name for each in kingdom.troubles.filter(is_open=True, audience=EVERYONE)),
            *(
                f"{c.name} ({c.filled}/{c.segments})"
                for c in clocks
                if c.filled < c.segments or c.kind != Clock.Kind.PROJECT
            ),
        ],
    }


def _changes(before: dict[str, Any], after: dict[str, Any]) -> list[str]:
    was, knew = before.get("stats", {}), before.get("relations", {})
    stats = [
        f"{STATS[name].label} {f'{was[name]} → ' if was else ''}{now}"
        for name, now in after["stats"].items()
        if was.get(name, 0) != now
    ]
    return stats + [
        f"{name} {f'{signed(knew[name])} → ' if name in knew else ''}{signed(now)}"
        for name, now in after["relations"].items()
        if knew.get(name) != now
    ]


@dataclass
class Telling:
    viewer: Member
    number: int

    @property
    def is_current(self) -> bool:
        return self.number == self.viewer.campaign.game_session

    @cached_property
    def recap(self) -> Recap:
        return visible(self.viewer, Recap).filter(game_session=self.number).first() or Recap(
            game_session=self.number
        )

    @cached_property
    def events(self) -> list[Line]:
        """The first line of each notable move, and any line that names a surge or complication."""
        found = []
        for kind, lines in (
            visible(self.viewer, Entry)
            .filter(game_session=self.number, undone=False)
            .values_list("kind", "lines")
        ):
            seen = [line for line in lines if self.viewer.sees(line["audience"])]
            found += [
                line
                for place, line in enumerate(seen)
                if (place == 0 and kind in _NOTABLE) or ref_about(line, "trouble")
            ]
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
        sittings = visible(self.viewer, Sitting).filter(game_session__in=(self.number - 1, self.number))
        closings = {(each.kingdom_id, each.game_session): each.closing for each in sittings}
        found = []
        for kingdom in kingdoms(self.viewer):
            after = standing_of(kingdom) if self.is_current else closings.get((kingdom.pk, self.number))
            if after:
                found.append(
                    (kingdom, _changes(closings.get((kingdom.pk, self.number - 1), {}), after), after["open"])
                )
        return found
