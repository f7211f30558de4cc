"""The limit on moves per minute. It is counted in this process's memory, so that it costs a move no query."""

import math
import threading
from collections import deque
from time import monotonic

from django.conf import settings

from campaigns.engine.refusals import Refused
from campaigns.models import Member
from campaigns.rules.sums import counted

MINUTE = 60
_lock = threading.Lock()
# Whoever moved longest ago comes first.
_recent: dict[tuple[int, str], deque[float]] = {}


class TooFast(Refused):
    def __init__(self, seconds: int) -> None:
        super().__init__(
            f"One person can make {settings.MOVES_PER_MINUTE} moves a minute. "
            f"Wait {counted(seconds, 'second')}, then try again."
        )
        self.seconds = seconds


def _forget_idle_members(now: float) -> None:
    while _recent:
        idlest = next(iter(_recent))
        last_move = _recent[idlest][-1]
        if last_move > now - MINUTE:
            return
        del _recent[idlest]


def count_move(member: Member) -> None:
    """Raises `TooFast`, and does not count it, if the member is at the limit."""
    key = (member.campaign_id, member.ref)
    with _lock:
        now = monotonic()
        _forget_idle_members(now)
        times = _recent.get(key, deque())
        while times and times[0] <= now - MINUTE:
            times.popleft()
        if len(times) >= settings.MOVES_PER_MINUTE:
            raise TooFast(math.ceil(times[0] + MINUTE - now))
        times.append(now)
        # Put back at the end, to keep the order.
        _recent.pop(key, None)
        _recent[key] = times
