"""What the dice of Chaos Sets The Stage come to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.rules.sums import Sum, counted
from catalogue.rules.modifiers import Modifiers
from catalogue.rules.targets import Target


@dataclass(frozen=True)
class Stage:
    chaos: Sum
    surges: Sum
    problems: Sum


def read_stage(faces: Sequence[int], modifiers: Modifiers) -> Stage:
    topic = "topic/chaos-sets-the-stage"
    sixes = faces.count(6)
    ones = faces.count(1)
    repeated = [face for face, times in Counter(faces).items() if times > 1]
    # Any number of sixes takes away 1 Chaos.
    chaos = Sum.of(counted(sixes, "six", "sixes"), -1 if sixes else 0, topic)
    surges = Sum.of(f"{counted(len(repeated), 'face')} repeated", len(repeated), topic)
    problems = Sum.of(counted(ones, "one"), ones, topic)
    if ones:
        ignored = modifiers.sum(Target.IGNORED_SHIELD_PROBLEMS)
        problems = (problems + -ignored).at_least(0)
    return Stage(chaos, surges, problems)
