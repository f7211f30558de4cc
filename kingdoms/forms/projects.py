import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.forms.base import MoveForm, Name, Number, Text
from campaigns.rules.clocks import FEWEST_SEGMENTS, MOST_SEGMENTS
from campaigns.web.guard import Request
from kingdoms.models import Kingdom
from kingdoms.rules.growth import REWARDS, usual_plan

MOST_CLOCKS = 12
# One or two digits at the end of a line, as in "Planning 4" or "Planning (4)".
_SEGMENTS = re.compile(r"(?<![0-9])([0-9]{1,2})\)?$")


def _parse_clock(line: str) -> tuple[str, int]:
    match = _SEGMENTS.search(line)
    if not match or not FEWEST_SEGMENTS <= int(match[1]) <= MOST_SEGMENTS:
        raise ValidationError(
            f"End “{line[:40]}” with its segments, from {FEWEST_SEGMENTS} to {MOST_SEGMENTS}."
        )
    if match.start() > limits.NAME:
        raise ValidationError(f"A clock's name is at most {limits.NAME} characters.")
    name = line[: match.start()].strip(" \t,:(")
    return name, int(match[1])


class _ClocksField(Text):
    def clean(self, value: Any) -> list[tuple[str, int]]:
        lines = [line.strip() for line in super().clean(value).splitlines()]
        clocks = [_parse_clock(line) for line in lines if line]
        if len(clocks) > MOST_CLOCKS:
            raise ValidationError(f"Add at most {MOST_CLOCKS} clocks at a time.")
        return clocks


class MoreClocksForm(MoveForm):
    clocks = _ClocksField(
        2000, required=True, help_text="One to a line: a name if you like, then its segments."
    )
    price = Number(label="Treasure", help_text="Paid now.")


class ProjectForm(MoreClocksForm):
    field_order = ["name", "reward"]

    name = Name()
    reward = forms.ChoiceField(
        label="When every clock is full",
        choices=[("", "The story says what happens"), *REWARDS.items()],
        required=False,
    )

    def __init__(self, request: Request, kingdom: Kingdom) -> None:
        reward = request.GET.get("reward", "")
        plan = usual_plan(reward, kingdom.shield, kingdom.shield_problems)
        clocks = "\n".join(f"{label} {segments}".strip() for label, segments in plan.clocks)
        super().__init__(
            request, initial={"name": plan.name, "reward": reward, "clocks": clocks, "price": plan.price}
        )
