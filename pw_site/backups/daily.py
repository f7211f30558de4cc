import logging
from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from campaigns.models import Campaign
from pw_site.accounts.models import User
from pw_site.background.lease import Lease
from pw_site.backups import folder
from pw_site.backups.dump import back_up
from pw_site.backups.folder import Kind

log = logging.getLogger(__name__)
A_DAY = timedelta(days=1)
RETRY_AFTER = timedelta(hours=1)


class DailyBackup:
    every = 60.0

    def __init__(self) -> None:
        self.lease = Lease("backup", RETRY_AFTER.total_seconds())

    def turn(self) -> None:
        if not (_is_due() and self.lease.hold()):
            return
        try:
            # Another worker may have finished one since the first look.
            if _is_due():
                _take()
        finally:
            self.lease.release()

    def stop(self) -> None:
        """The lease is held only during a turn."""


def _is_due() -> bool:
    if not settings.DAILY_BACKUPS or any(_within(A_DAY, each.made_at) for each in folder.kept(Kind.DAILY)):
        return False
    failure = folder.failure()
    if failure and _within(RETRY_AFTER, failure.at):
        return False
    # Backups of an emptied database must not push out those that could fill it again.
    return User.objects.exists() or Campaign.objects.exists()


def _within(span: timedelta, moment: datetime) -> bool:
    # Either way, so that a file dated far ahead by a wrong clock does not stop the backups.
    return abs(timezone.now() - moment) < span


def _take() -> None:
    try:
        path = folder.new_path(Kind.DAILY)
        back_up(path)
        folder.rotate(Kind.DAILY, path, settings.DAILY_BACKUPS)
    except Exception as error:
        log.exception("The daily backup failed, and will be tried again in an hour.")
        folder.note_failure(str(error) or type(error).__name__)
    else:
        folder.forget_failure()
