"""Every file that a release wrote still opens whole. Never replace a sample: add the next release's."""

import json

import pytest
import yaml

from campaigns.models import Campaign
from pw_site.backups.dump import back_up
from pw_site.reminders.models import Feed
from tests.archives.files import document_of, download, imported, unzipped
from tests.archives.test_princess_files import bring
from tests.backups.tools import command, tables_in
from tests.catalogue.test_sharing_packs import accept, preview
from tests.factories import PASSWORD
from tests.journal.vault import zips
from tests.play.evening import words
from tests.play.ready.test_affair_files import bring_in
from tests.releases.samples import RELEASES, sample
from tests.table import Browser

pytestmark = [pytest.mark.sweep, pytest.mark.parametrize("release", RELEASES)]

PAGES = ("table", "journal", "maps", "ties", "story", "story_book", "week", "calendar_file", "prep")


def losses(then, now, where=""):
    """What a sample holds that is missing from a file of today's, which may have more fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [loss for key in then for loss in losses(then[key], now.get(key), f"{where}/{key}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [loss for at, each in enumerate(then) for loss in losses(each, now[at], f"{where}/{at}")]
    return [] if then == now else [where]


def assert_reads_as_it_did(gm):
    browser = Browser(gm)
    assert {browser.open(name).status_code for name in PAGES} == {200}
    recap = words(browser.open("recap", 1))
    assert "Zoë's <b>tale</b> 🌸" in recap
    assert "The moth queen stood in their way" in recap
    assert "We blame The moth queen" in recap
    assert "Lanternfall was founded" not in recap, "The group dropped that line."
    assert browser.open("portrait", gm.campaign.princess_set.get(name="Wren"))["Content-Type"] == "image/webp"


def test_an_archive_arrives_with_every_row_and_picture(rules, release):
    data = sample("archive", release).read_bytes()
    gm = imported(data)
    again = download(gm)
    assert losses(document_of(data), document_of(again)) == []
    pictures = {name: content for name, content in unzipped(data).items() if name.endswith(".webp")}
    assert len(pictures) == 6
    assert losses(pictures, unzipped(again)) == []
    assert_reads_as_it_did(gm)


def test_a_backup_restores_every_row_and_can_be_played(transactional_db, client, tmp_path, release):
    command("restore", sample("backup", release))
    back_up(tmp_path / "again.jsonl.gz")
    restored = tables_in(tmp_path / "again.jsonl.gz")
    for table, rows in tables_in(sample("backup", release)).items():
        # An upgrade adds to the shipped rules and to Django's own tables.
        if not table.startswith(("django_", "auth_", "catalogue_ruleentry")):
            assert len(restored[table]) == len(rows), table
    gm = Campaign.objects.get().member_set.get(user__username="gm")
    assert gm.user.check_password(PASSWORD)
    assert_reads_as_it_did(gm)
    assert client.get("/calendar.ics", {"key": Feed.objects.get().secret}).status_code == 200
    browser = Browser(gm)
    assert browser.agree("undo", gm.campaign.entry_set.get(kind="drop_recap_line")).status_code == 204
    assert "Lanternfall was founded" in words(browser.open("recap", 1))


def test_a_princess_arrives_with_her_whole_sheet(gm, player, kingdom, release):
    data = sample("princess", release).read_bytes()
    assert bring(gm, kingdom, data, holder=player.ref).status_code == 204
    again = Browser(gm).open("export_princess", gm.campaign.princess_set.get()).json()
    assert losses(json.loads(data), again) == []


def test_a_pack_arrives_with_every_kind_of_entry(gm, release):
    data = sample("pack", release).read_bytes()
    accept(gm, preview(gm, data))
    again = Browser(gm).open("export_pack", "yaml").content
    # An import skips the rest, which are the same as the site's own.
    ours = [entry for entry in yaml.safe_load(data)["entries"] if "🌸" in entry["summary"]]
    assert len(ours) > 30
    assert (
        losses(ours, [entry for entry in yaml.safe_load(again)["entries"] if "🌸" in entry["summary"]]) == []
    )


def test_an_affair_arrives_with_its_scenes_and_cast(gm, kingdom, release):
    data = sample("affair", release).read_bytes()
    again = Browser(gm).open("export_affair", bring_in(gm, data)).getvalue()
    assert losses(yaml.safe_load(data), yaml.safe_load(again)) == []


def test_notes_arrive_with_their_pictures_and_gm_only_parts(gm, kingdom, release):
    data = sample("notes", release).read_bytes()
    zips.bring(gm, data)
    assert losses(unzipped(data), zips.exported(gm)) == []
