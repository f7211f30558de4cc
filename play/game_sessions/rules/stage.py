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
    shown, topic = Counter(faces), "topic/chaos-sets-the-stage"
    repeats = sum(times > 1 for times in shown.values())
    problems = Sum.of(counted(shown[1], "one"), shown[1], topic)
    return Stage(
        Sum.of(counted(shown[6], "six", "sixes"), -min(1, shown[6]), topic),
        Sum.of(f"{counted(repeats, 'face')} repeated", repeats, topic),
        (problems + -modifiers.sum(Target.IGNORED_SHIELD_PROBLEMS)).at_least(0) if shown[1] else problems,
    )
