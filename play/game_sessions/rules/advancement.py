"""The sums at the end of a game session."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from campaigns.rules.sums import Sum, counted
from catalogue.rules.entries import Rule, split_row
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target

MOST_PER_TRIGGER = 2
PRINCESS_TRIGGERS = {
    "threat": "Faced a rival, or a danger to the kingdom",
    "drama": "Her scars or indulgence caused drama",
    "tasted": "Tasted something new and delicious",
    "specialty": "Lived up to her Specialty",
    "belief": "Formed or acted on a belief",
}
_SHARED_TRIGGERS = {
    "find": "Found something notable in the wild lands",
    "dealings": "Had important dealings with a faction or kingdom",
    "party": "Appeared for the kingdom at a social event",
    "happy": "Pleased the subjects",
    "higher-tier": "Took on a higher Tier",
}
TALLIES = {
    "chaos": "Chaos gained",
    "surges": "Wild surges",
    "calms": "Calm The Wilds actions",
    "wilds": "Trips into the wilds",
}


@dataclass(frozen=True)
class Trigger:
    name: str
    label: str
    xp: int


def _xp(times: int) -> int:
    return max(0, min(MOST_PER_TRIGGER, times))


def princess_triggers(signs: Mapping[str, int]) -> list[Trigger]:
    return [Trigger(name, label, _xp(signs.get(name, 0))) for name, label in PRINCESS_TRIGGERS.items()]


def kingdom_triggers(focus: Rule, signs: Mapping[str, int], overrides: Mapping[str, int]) -> list[Trigger]:
    """Each as the GM has said it is, or else as the signs that the site saw suggest."""

    def trigger(name: str, label: str, sign: str) -> Trigger:
        return Trigger(name, label, _xp(overrides.get(name, signs.get(sign, 0))))

    triggers = []
    for place, text in enumerate(focus.details.triggers):
        label, sign = split_row(text)
        triggers.append(trigger(f"focus-{place}", label, sign))
    for name, label in _SHARED_TRIGGERS.items():
        triggers.append(trigger(name, label, sign=name))
    return triggers


def xp_for(triggers: Sequence[Trigger]) -> Sum:
    xp = Sum()
    for trigger in triggers:
        xp = xp.plus(trigger.label, trigger.xp, "topic/advancement")
    return xp


def monster_ticks(tallies: Mapping[str, int], modifiers: Modifiers) -> Sum:
    topic = "topic/elementals-and-monsters"
    ticks = Sum.of(f"Chaos rose by {tallies['chaos']}", tallies["chaos"] // 2, topic)
    ticks = ticks.plus(counted(tallies["surges"], "wild surge"), tallies["surges"], topic)
    if not tallies["wilds"]:
        ticks = ticks.plus("They kept out of the wilds", -1, topic)
    ticks = ticks.plus("Calm The Wilds", -tallies["calms"], "topic/calm-the-wilds")
    return ticks + modifiers.sum(Target.MONSTER_TICKS)
