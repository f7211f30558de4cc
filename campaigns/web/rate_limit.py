"""The limit on moves per minute. It is counted in this process's memory, so that it costs a move no query."""

import math
import threading
from collections import deque
from time import monotonic

from django.conf import settings

from campaigns.engine.refusals import Refused
from campaigns.models import Member

MINUTE = 60
_lock = threading.Lock()
# Whoever moved longest ago comes first.
_recent: dict[tuple[int, str], deque[float]] = {}


class TooFast(Refused):
    def __init__(self, seconds: int) -> None:
        super().__init__(
            f"One person can make {settings.MOVES_PER_MINUTE} moves a minute. "
            f"Wait {seconds} second{'s' * (seconds != 1)}, then try again."
        )
        self.seconds = seconds


def count_move(member: Member) -> None:
    key = (member.campaign_id, member.ref)
    with _lock:
        now = monotonic()
        while _recent and _recent[idlest := next(iter(_recent))][-1] <= now - MINUTE:
            del _recent[idlest]
        times = _recent.get(key, deque())
        while times and times[0] <= now - MINUTE:
            times.popleft()
        if len(times) >= settings.MOVES_PER_MINUTE:
            raise TooFast(math.ceil(times[0] + MINUTE - now))
        times.append(now)
        _recent.pop(key, None)
        _recent[key] = times
