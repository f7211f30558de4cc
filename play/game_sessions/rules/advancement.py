"""The sums at the end of a game session."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from campaigns.rules.sums import Sum, counted
from catalogue.rules.entries import Rule, split_row
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target

MOST_PER_TRIGGER = 2
HER_TRIGGERS = {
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


def her_triggers(signs: Mapping[str, int]) -> list[Trigger]:
    return [Trigger(name, label, _xp(signs.get(name, 0))) for name, label in HER_TRIGGERS.items()]


def kingdom_triggers(focus: Rule, signs: Mapping[str, int], said: Mapping[str, int]) -> list[Trigger]:
    """Each as the GM has said it is, or else as the signs suggest."""
    own = [(f"focus-{place}", *split_row(text)) for place, text in enumerate(focus.details.triggers)]
    rows = [*own, *((name, label, name) for name, label in _SHARED_TRIGGERS.items())]
    return [Trigger(name, label, _xp(said.get(name, signs.get(sign, 0)))) for name, label, sign in rows]


def xp_for(triggers: Sequence[Trigger]) -> Sum:
    xp = Sum()
    for trigger in triggers:
        xp = xp.plus(trigger.label, trigger.xp, "topic/advancement")
    return xp


def monster_ticks(tallies: Mapping[str, int], modifiers: Modifiers) -> Sum:
    chaos, surges, calms, topic = (
        tallies["chaos"],
        tallies["surges"],
        tallies["calms"],
        "topic/elementals-and-monsters",
    )
    ticks = Sum.of(f"Chaos rose by {chaos}", chaos // 2, topic).plus(
        counted(surges, "wild surge"), surges, topic
    )
    ticks = ticks.plus("They kept out of the wilds", -(not tallies["wilds"]), topic)
    return ticks.plus("Calm The Wilds", -calms, "topic/calm-the-wilds") + modifiers.sum(Target.MONSTER_TICKS)
