"""The demo's group finds a date for its next game session."""

from datetime import timedelta

from django.utils import timezone

from play.week import moves
from pw_site.demo.table import DemoTable


def add(table: DemoTable) -> None:
    tonight = timezone.now().replace(hour=19, minute=0, second=0, microsecond=0)
    times = [tonight + timedelta(days=days) for days in (7, 8)]
    table.play(moves.offer_dates, times, 3, "The big kitchen table")
    chosen = table.campaign.gamedate_set.get(starts_at=times[0])
    # The first player has yet to answer, so that something waits for her.
    for player, reply in zip(table.players[1:], ("yes", "yes", "maybe"), strict=True):
        table.play(moves.answer_date, chosen, reply, by=player)
    table.play(moves.pick_date, chosen)
