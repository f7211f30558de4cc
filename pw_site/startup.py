from pathlib import Path

from django.core.management import CommandError
from django.db import connection

from pw_site.backups.folder import Kind, safety_backup
from pw_site.backups.format import BackupError
from pw_site.backups.locks import alone, pause_play
from pw_site.backups.schema import Schema, migrate_forward
from pw_site.upgrades.recording import update_rules


def reach_database() -> None:
    if connection.vendor == "sqlite":
        folder = Path(connection.settings_dict["NAME"]).parent
        if not folder.exists():
            raise CommandError(f"DATABASE_URL names a file in {folder}, which does not exist. Make it first.")
        return
    try:
        # The pool would only report a timeout; a direct connection says what is wrong.
        connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]
    except Exception as error:
        cause = str(error).partition("\n")[0].rstrip(".")
        raise CommandError(
            f"Cannot reach the database in DATABASE_URL ({cause}). "
            "Check that Postgres is running, and the URL's host, user, password and database."
        ) from None


def prepare_database() -> Path | None:
    """Bring the tables and the shipped rules up to date, or change nothing and stop with the cause.

    Returns the backup that was taken first, if there was data to migrate.
    """
    reach_database()
    try:
        with alone():
            return _upgrade(Schema.of_database())
    except BackupError as error:
        raise CommandError(f"{error} Nothing was changed.") from error
    except Exception as error:
        raise CommandError(f"The database could not be migrated, and is as it was: {error}") from error


def _upgrade(schema: Schema) -> Path | None:
    schema.require_known("The database", "Use that release, or restore a backup into an empty database.")
    if not schema.is_behind:
        update_rules()
        return None
    pause_play(schema.tables)
    with safety_backup(schema, Kind.BEFORE_UPGRADE) as backup:
        migrate_forward()
        update_rules()
    return backup
