import gzip
import json
from contextlib import contextmanager
from io import StringIO
from urllib.parse import urlsplit

from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from environ import Env

from pw_site.backups import format
from pw_site.backups.schema import Schema, migrate_forward


def command(*args):
    call_command(*map(str, args), stdout=(out := StringIO()))
    return out.getvalue()


def everything():
    """Every row of the site, read without the backup's code."""
    tables = {
        model._meta.db_table: list(model._base_manager.order_by("pk").values())
        for model in apps.get_models(include_auto_created=True)
    }
    for campaign in tables["campaigns_campaign"]:
        # This only tells caches to reload.
        del campaign["rules_stamp"]
    return tables


def tables_in(path):
    """Reads a backup as docs/backups.md describes it."""
    tables = {}
    for item in map(json.loads, gzip.decompress(path.read_bytes()).splitlines()[1:-1]):
        if isinstance(item, dict):
            columns, rows = item["columns"], tables.setdefault(item["table"], [])
        else:
            rows.append(dict(zip(columns, item, strict=True)))
    return tables


def rewrite(path, body=list, **header):
    """Change a backup, and give it a checksum that fits."""
    format.write(path, format.header_of(path).model_copy(update=header), body(list(format.body_of(path))))


def this_database():
    """For another process to use the tests' database."""
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        return {"DATABASE_URL": f"sqlite:///{name}"}
    return {"DATABASE_URL": urlsplit(Env().str("DATABASE_URL"))._replace(path=f"/{name}").geturl()}


@contextmanager
def earlier_release(*without):
    """The tables as they were before these apps came. Migrating backwards does the same, but slowly."""
    try:
        with connection.schema_editor() as editor:
            for label in without:
                for model in apps.get_app_config(label).get_models():
                    editor.delete_model(model)
        MigrationRecorder(connection).migration_qs.filter(app__in=without).delete()
        yield
    finally:
        if Schema.of_database().is_behind:
            migrate_forward()
