from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.contrib.auth.models import Permission
from django.contrib.contenttypes.models import ContentType
from django.core.management import CommandError
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder

from campaigns.models import Clock, Entry
from pw_site.accounts.models import User
from pw_site.api.models import Token
from pw_site.backups import folder
from pw_site.backups.locks import run
from pw_site.backups.schema import Schema
from pw_site.startup import prepare_database
from tests.backups.tools import command, earlier_release, tables_in, this_database
from tests.factories import PASSWORD
from tests.site.server import run_command
from tests.table import Browser, fresh, undo

pytestmark = pytest.mark.sweep


def test_a_backup_with_a_column_since_dropped_is_restored_and_migrated(transactional_db, file):
    with earlier_release():
        with transaction.atomic():
            Schema.of_database().drop()
        Schema([("contenttypes", "0001_initial")]).create()
        run("INSERT INTO django_content_type (id, name, app_label, model) VALUES (7, 'Gone', 'a', 'b')")
        command("backup", file)
        command("restore", file)
        assert not Schema.of_database().is_behind
    assert tables_in(file)["django_content_type"][0]["name"] == "Gone"
    assert ContentType.objects.get(app_label="a").pk == 7
    assert Permission.objects.filter(codename="add_token").exists()


def test_starting_backs_up_before_it_migrates_and_that_backup_restores(alarm):
    with earlier_release("api"):
        backup = prepare_database()
        assert Token.objects.count() == 0
    assert "api_token" not in tables_in(backup)
    assert prepare_database() is None
    Clock.objects.update(name="Spoiled")
    command("restore", backup, "--overwrite")
    assert (fresh(alarm).name, Token.objects.count()) == ("Alarm", 0)


def test_of_two_that_start_together_one_migrates(alarm, tmp_path):
    start = "from pw_site.startup import prepare_database as p; print(p())"
    variables = this_database()
    with earlier_release("api"), ThreadPoolExecutor() as pool:
        results = list(
            pool.map(lambda _: run_command(tmp_path, "shell", "-v0", "-c", start, **variables), "ab")
        )
    assert [(each.returncode, each.stderr) for each in results] == [(0, "")] * 2
    assert sorted("before-upgrade" in each.stdout for each in results) == [False, True]


def test_a_failed_migration_takes_back_those_before_it(alarm):
    with earlier_release("api", "sessions"):
        run("CREATE TABLE django_session (in_the_way integer)")
        with pytest.raises(CommandError, match="could not be migrated"):
            prepare_database()
        run("DROP TABLE django_session")
        assert "api_token" not in connection.introspection.table_names()


def test_nothing_is_migrated_when_the_backup_cannot_be_written(alarm):
    folder.location().write_text("In the way")
    with earlier_release("api"):
        with pytest.raises(CommandError, match="Cannot make the folder"):
            prepare_database()
        assert Schema.of_database().is_behind


def test_an_older_release_does_not_start_on_a_newer_database(db):
    MigrationRecorder(connection).record_applied("play", "9999_later")
    with pytest.raises(CommandError, match="from a newer release"):
        prepare_database()


def test_the_first_releases_sample_restores_and_can_be_played(transactional_db):
    command("restore", Path(__file__).parent / "samples" / "0.1.0.jsonl.gz")
    user = User.objects.get(username="gm")
    gm = user.member_set.get()
    assert user.check_password(PASSWORD)
    assert "Zoë 🌸" in Browser(gm).open("table").text
    assert Clock.objects.get(name="Alarm").filled == 3
    if (tick := Entry.objects.get(kind="tick_clock")).can_be_undone:
        undo(gm, tick)
        assert Clock.objects.get(name="Alarm").filled == 0
