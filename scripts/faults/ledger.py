"""Seats a campaign and reads back what it holds. These run through `Server.run`, beside the server."""

import re
from collections import Counter
from dataclasses import dataclass

from django.db import connection

from campaigns.models import Campaign, Clock, Member, Role
from campaigns.moves.clocks import start_clock
from play.models import Roll
from pw_site.discord.address import parse_address
from pw_site.discord.moves import connect_discord
from tests import factories
from tests.browser.seating import Group, seat_a_group
from tests.discord import mock
from tests.table import play

NAME = re.compile(r"Omen\d+")
"""Each roll's question names it, in its row, its chronicle entry, the page and Discord."""
_TICK = re.compile(r"(Clock \d+): (\d+) → (\d+)")


@dataclass(frozen=True)
class Ledger:
    told: list[str]
    """The rolls in the chronicle, in its order."""
    rolls: list[str]
    ticks_told: Counter[str]
    ticks: Counter[str]

    @property
    def is_whole(self) -> bool:
        return sorted(self.told) == sorted(self.rolls) and self.ticks_told == self.ticks


def _campaign(slug: str) -> Campaign:
    # Postgres may have restarted since the last call.
    connection.close()
    if connection.vendor == "postgresql":
        connection.close_pool()
    return Campaign.objects.get(slug=slug)


def _gm(slug: str) -> Member:
    return _campaign(slug).member_set.get(role=Role.GM)


def seat() -> tuple[Group, list[str]]:
    """A group, and clocks enough that no trial fills them."""
    group = seat_a_group()
    campaign = _campaign(group.slug)
    clocks = [factories.ClockFactory(campaign=campaign, name=f"Clock {n}", segments=12) for n in range(30)]
    return group, [clock.ref for clock in clocks]


def add_clock(slug: str, name: str) -> None:
    play(_gm(slug), start_clock, name, 4)


def connect(slug: str) -> None:
    play(_gm(slug), connect_discord, parse_address(mock.URL), ["rolls"])


def read(slug: str) -> Ledger:
    campaign = _campaign(slug)
    text = "\n".join(line["text"] for entry in campaign.entry_set.order_by("pk") for line in entry.lines)
    ticks_told: Counter[str] = Counter()
    for clock, before, after in _TICK.findall(text):
        ticks_told[clock] += int(after) - int(before)
    return Ledger(
        told=[NAME.search(line)[0] for line in text.splitlines() if line.startswith("Fortune: ")],
        rolls=[roll.choices["question"] for roll in Roll.objects.filter(campaign=campaign)],
        ticks_told=ticks_told,
        ticks=Counter(dict(Clock.objects.filter(campaign=campaign).values_list("name", "filled"))),
    )
