from django.core.management import CommandError, call_command
from django.db import connection

from catalogue.curation import make_curator_group
from catalogue.shipped import load_shipped_rules


def prepare_database() -> None:
    """Bring the tables and the shipped rules up to date, or stop with the cause."""
    try:
        if connection.vendor == "postgresql":
            # The pool would only report a timeout; a direct connection says what is wrong.
            connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]
    except Exception as error:
        raise CommandError(f"Cannot reach the database in DATABASE_URL: {error}") from error
    try:
        call_command("migrate", interactive=False, verbosity=0)
    except Exception as error:
        raise CommandError(f"The database could not be migrated: {error}") from error
    load_shipped_rules()
    make_curator_group()
