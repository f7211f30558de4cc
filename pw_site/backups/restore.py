"""Replaces the whole site with a backup, in one transaction."""

from pathlib import Path

from django.db import Error as DatabaseError
from django.db.models import Max
from django.utils import timezone

from campaigns.live.news import publish_restore
from campaigns.models import Entry
from catalogue.models import catalogue_changed
from pw_site.background.models import Claim
from pw_site.backups import folder, format, last_ids
from pw_site.backups.contents import has_data
from pw_site.backups.folder import Kind
from pw_site.backups.format import BackupError
from pw_site.backups.load import load
from pw_site.backups.locks import alone, pause_play
from pw_site.backups.schema import Schema, migrate_forward
from pw_site.discord.models import Webhook
from pw_site.reminders.models import MailReminder
from pw_site.upgrades.recording import update_rules


def restore(path: Path, overwrite: bool = False) -> Path | None:
    """Returns the safety backup of what was overwritten, if anything was."""
    wanted = Schema(format.verify(path).migrations)
    wanted.require_known(path, "Upgrade this site first.")
    try:
        with alone():
            found = Schema.of_database()
            pause_play(found.tables)
            if has_data(found) and not overwrite:
                raise BackupError("This site already has data. To replace all of it, add --overwrite.")
            with folder.safety_backup(found, Kind.BEFORE_RESTORE) as safety:
                _replace(found, wanted, path)
    except DatabaseError as error:
        raise BackupError(f"The database refused the restore: {error}") from error
    return safety


def _replace(found: Schema, wanted: Schema, path: Path) -> None:
    given_out = last_ids.read()
    # Leases belong to the servers that are running now, not to those that ran then.
    leases = [] if found.is_behind else list(Claim.objects.all())
    if found.migrations != wanted.migrations:
        found.drop()
        wanted.create()
    wanted.empty()
    load(path, wanted)
    # A running server may remember an id of what was replaced, which must not come to mean another row.
    last_ids.raise_to(given_out)
    migrate_forward()
    update_rules()

    Claim.objects.all().delete()
    Claim.objects.bulk_create(leases)
    # Whatever the backup still owed to Discord has been posted since, or is no longer news.
    newest = Entry.objects.aggregate(newest=Max("pk"))["newest"] or 0
    Webhook.objects.update(cursor=newest, settled=newest, reminder="", reminded_at=timezone.now())
    # The backup does not know whether today's reminders have gone out.
    MailReminder.objects.update(sent_at=timezone.now())
    catalogue_changed()
    publish_restore()
