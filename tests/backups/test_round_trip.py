import json
import stat
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from uuid import UUID

import pytest
from django.core.management import CommandError
from django.db import connection, models
from django.db.models import Value

from campaigns.models import Clock, Entry
from campaigns.moves.clocks import tick_clock
from catalogue.models import RuleEntry
from pw_site.backups import folder, values
from pw_site.startup import prepare_database
from pw_site.upgrades.models import RuleChange
from tests.backups.tools import command, everything, tables_in
from tests.factories import ClockFactory
from tests.site.server import run_command
from tests.table import fresh, play, undo

pytestmark = pytest.mark.sweep

NAME = "Zoë O'Hara Jr. 🌸 <b>&</b> @everyone =1+1 %s \\\n\u2028"


def test_a_restore_brings_back_every_row_of_every_table_and_undo_still_works(alarm, gm, princess, file):
    tick = play(gm, tick_clock, alarm, 2)
    Clock.objects.update(name=NAME)
    Entry.objects.update(created_at=datetime(2030, 1, 2, 3, 4, 5, 678901, UTC))
    prepare_database()
    before = everything()
    command("backup", file)
    play(gm, tick_clock, alarm, 5)
    ClockFactory(campaign=gm.campaign)

    command("restore", file, "--overwrite")

    assert everything() == before
    assert (fresh(alarm).name, fresh(tick).created_at.microsecond) == (NAME, 678901)
    assert tables_in(file).keys() == before.keys()
    undo(gm, tick)
    assert fresh(alarm).filled == 0


def test_the_demo_goes_to_a_new_sqlite_site_and_comes_back_the_same(
    demo_campaign, transactional_db, file, tmp_path
):
    """On Postgres, this crosses between the databases in both directions."""
    deleted = ClockFactory(campaign=Clock.objects.first().campaign)
    Clock.objects.filter(pk=deleted.pk).delete()
    before = everything()
    command("backup", file)

    for args in (("restore", file), ("backup", tmp_path / "back.gz")):
        result = run_command(tmp_path, *args)
        assert result.returncode == 0, result.stderr
    command("restore", tmp_path / "back.gz", "--overwrite")
    assert everything() == before

    # Undo may yet bring a deleted row back under its id, so no new row may take that.
    make = "print(Clock.objects.create(campaign=Campaign.objects.get(), name='New').pk)"
    assert int(run_command(tmp_path, "shell", "-v0", "-c", make).stdout) > deleted.pk


def test_data_is_overwritten_only_when_told_and_is_then_kept(alarm, gm, file):
    command("backup", file)
    play(gm, tick_clock, alarm, 3)
    with pytest.raises(CommandError, match="add --overwrite"):
        command("restore", file)
    assert (fresh(alarm).filled, folder.kept()) == (3, [])

    said = command("restore", file, "--overwrite")
    [safety] = folder.kept()
    assert (fresh(alarm).filled, str(safety.path) in said) == (0, True)
    command("restore", safety.path, "--overwrite")
    assert fresh(alarm).filled == 3


def test_a_site_that_was_only_started_needs_no_flag_until_a_rule_is_edited(transactional_db, rules, file):
    command("backup", file)
    command("restore", file)
    RuleEntry.objects.filter(slug="heartful").update(summary="Ours.")
    with pytest.raises(CommandError, match="add --overwrite"):
        command("restore", file)


def test_jsons_null_stays_apart_from_the_databases(alarm, file):
    RuleChange.objects.create(key="sql", before=None)
    RuleChange.objects.create(key="json", before=Value(None, models.JSONField()))
    command("backup", file)
    command("restore", file, "--overwrite")
    assert RuleChange.objects.get(before__isnull=True).key == "sql"


@pytest.mark.parametrize(
    ("field", "value"),
    [
        (models.BinaryField(), bytes(range(256))),
        (models.DurationField(), timedelta(days=-2, microseconds=1)),
        (models.DecimalField(max_digits=30, decimal_places=20), Decimal("0.12345678901234567890")),
        (models.UUIDField(), UUID(int=7)),
        (models.FloatField(), 0.1 + 0.2),
        (models.DateField(), datetime(2030, 1, 2).date()),
    ],
)
def test_kinds_of_column_that_no_table_has_yet_are_carried_too(db, field, value):
    carried = values.to_database(field, json.loads(json.dumps(values.to_json(value))))
    direct = field.get_db_prep_save(value, connection)
    assert getattr(carried, "obj", carried) == getattr(direct, "obj", direct)


def test_only_its_owner_can_read_the_file(alarm, file):
    command("backup", file)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_a_backup_that_fails_leaves_the_last_one_and_no_draft(alarm, file, monkeypatch):
    command("backup", file)
    last = file.read_bytes()

    def full(handle):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(CommandError, match="No space left"):
        command("backup", file)
    assert (file.read_bytes(), list(file.parent.iterdir())) == (last, [file])


def test_a_backup_replaces_no_other_kind_of_file(alarm, file):
    file.write_text("My diary")
    for path in (file, file.parent):
        with pytest.raises(CommandError, match="is not a backup"):
            command("backup", path)
    assert file.read_text() == "My diary"


def test_a_mistaken_data_folder_gives_no_empty_backup(tmp_path, file):
    assert "no site here" in run_command(tmp_path, "backup", file).stderr
    assert not file.exists()
