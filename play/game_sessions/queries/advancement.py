"""What the end of a game session proposes."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from campaigns.rules.sums import Sum
from catalogue.queries import book_of
from catalogue.rules.conditions import Condition
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target
from factions.queries import count_allies
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import groups, kingdom_modifiers, subject_holdings
from kingdoms.rules.subjects import FED_UP
from play.aftermath.queries import Sums
from play.game_sessions.rules import advancement
from play.game_sessions.rules.advancement import Trigger
from play.models import Mark, Sitting
from play.progress.queries.signs import kingdom_signs, princess_signs
from play.rolls.queries.plans import realm_modifiers
from princesses.models import Princess
from princesses.queries import active

_AT_ONCE = {
    "Treasure": Target.TREASURE_NOW,
    "Standing": Target.STANDING_NOW,
    "Chaos": Target.CHAOS_NOW,
    "Each princess's Heart XP": Target.HEART_XP_NOW,
    "Each princess's Stress": Target.STRESS_NOW,
}


def princess_triggers(princess: Princess) -> list[Trigger]:
    # Share the campaign that is loaded already, which saves a query for each princess.
    princess.kingdom.campaign = princess.campaign
    return advancement.princess_triggers(princess_signs(princess))


def unreviewed(kingdom: Kingdom) -> list[Princess]:
    done = Mark.objects.filter(kingdom=kingdom, game_session=kingdom.campaign.game_session, name="reviewed")
    return list(active(kingdom).exclude(pk__in=done.values("princess")))


@dataclass
class Ending:
    """What one kingdom stands to gain and lose if the game session ends now."""

    kingdom: Kingdom
    session: Sitting

    @cached_property
    def signs(self) -> Counter[str]:
        return kingdom_signs(self.kingdom)

    @cached_property
    def tallies(self) -> Counter[str]:
        return Counter({name: count for name, count in self.signs.items() if count > 0})

    @cached_property
    def modifiers(self) -> Modifiers:
        return (
            kingdom_modifiers(self.kingdom)
            .holding(*subject_holdings(self.kingdom))
            .when(Condition.SESSION_END)
        )

    @cached_property
    def triggers(self) -> list[Trigger]:
        return self.triggers_with(self.session.triggers)

    @property
    def checklist(self) -> dict[str, int]:
        """Every line that the GM can change, by name."""
        lines = {trigger.name: trigger.xp for trigger in self.triggers}
        return lines | {name: self.tallies[name] for name in advancement.TALLIES}

    def triggers_with(self, overrides: Mapping[str, int]) -> list[Trigger]:
        kingdom = self.kingdom
        moods = [
            group.modifiers.sum(Target.SUBJECT_HAPPINESS).total
            for _, group in groups(kingdom)
            if group.harm < FED_UP
        ]
        signs = {
            **self.tallies,
            "strong-shields": int(kingdom.shield > kingdom.land),
            "ally": min(1, count_allies(kingdom)),
            "happy": max(moods, default=0),
        }
        return advancement.kingdom_triggers(book_of(kingdom.campaign)[kingdom.focus], signs, overrides)

    @property
    def monster_ticks(self) -> Sum:
        return advancement.monster_ticks(self.tallies, self.modifiers)

    @property
    def shield(self) -> Sum:
        if self.kingdom.shield_problems or self.kingdom.shield_damaged:
            return Sum.of("Left unmended", -1, "topic/shield-upkeep")
        return Sum()

    @property
    def complications(self) -> Sum:
        """Those that come once in each game session, if no Complications step has brought them."""
        if self.tallies["complications"]:
            return Sum()
        return realm_modifiers(self.kingdom).when(Condition.COMPLICATIONS).sum(Target.COMPLICATIONS_NOW)

    @property
    def sums(self) -> Sums:
        others = {
            "Shield": self.shield,
            "Extra complications": self.complications,
            **{name: self.modifiers.sum(target) for name, target in _AT_ONCE.items()},
        }
        return {
            "Kingdom XP": advancement.xp_for(self.triggers) + self.modifiers.sum(Target.KINGDOM_XP_NOW),
            "Elementals & Monsters clock": self.monster_ticks,
            **{name: each for name, each in others.items() if each.reasons},
        }
