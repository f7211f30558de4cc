import os
from datetime import timedelta

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone

from pw_site import environment
from pw_site.background.lease import Lease
from pw_site.backups import folder, format
from pw_site.backups.daily import DailyBackup
from pw_site.backups.folder import Kind
from tests.factories import UserFactory

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def host():
    return UserFactory(is_staff=True, is_superuser=True)


def made(hours_ago, kind=Kind.DAILY):
    folder.location().mkdir(exist_ok=True)
    moment = timezone.now() - timedelta(hours=hours_ago)
    (path := folder.location() / f"{kind}-{moment:%Y-%m-%d-%H%M%S-%f}.jsonl.gz").touch()
    return path


def test_one_is_made_a_day_and_only_the_oldest_dailies_go(host, settings):
    settings.DAILY_BACKUPS = 3
    stay = [made(25), made(49), made(999, Kind.BEFORE_UPGRADE), folder.location() / "daily-mine.jsonl.gz"]
    stay[-1].touch()
    made(73)
    DailyBackup().turn()
    DailyBackup().turn()
    newest = folder.kept()[0].path
    format.verify(newest)
    assert set(folder.location().iterdir()) == {newest, *stay}


def test_a_file_dated_far_ahead_does_not_stop_them_or_push_the_new_one_out(host, settings):
    settings.DAILY_BACKUPS = 1
    made(-9000)
    DailyBackup().turn()
    [only] = folder.kept()
    assert only.size


def test_none_is_made_when_turned_off(host, settings):
    settings.DAILY_BACKUPS = 0
    DailyBackup().turn()
    assert folder.kept() == []


def test_none_is_made_while_another_worker_is_at_it(host):
    Lease("backup", 60).hold()
    DailyBackup().turn()
    assert folder.kept() == []


def test_none_is_made_of_an_empty_site():
    DailyBackup().turn()
    assert folder.kept() == []


def test_the_admin_sees_a_failure_until_the_retry_an_hour_later_works(host, client, tmp_path):
    client.force_login(host)
    folder.location().write_text("In the way")
    DailyBackup().turn()
    assert "The daily backup failed" in client.get("/admin/").text
    assert "Cannot make the folder" in client.get("/admin/backups/").text

    folder.location().unlink()
    DailyBackup().turn()
    assert folder.kept() == []
    os.utime(tmp_path / "backup-failure.txt", (0, timezone.now().timestamp() - 3601))
    DailyBackup().turn()
    page = client.get("/admin/backups/").text
    assert (folder.kept()[0].path.name in page, "failed" in page) == (True, False)


@pytest.mark.parametrize("given", ["-1", "many", "1.5", "10000"])
def test_a_wrong_setting_is_named(monkeypatch, given):
    monkeypatch.setenv("PW_DAILY_BACKUPS", given)
    with pytest.raises(ImproperlyConfigured, match="PW_DAILY_BACKUPS"):
        environment.daily_backups()
