"""Each gets a message that names the cause, and changes nothing."""

import json
import zipfile
from dataclasses import replace
from io import BytesIO

import pytest

from campaigns.models import Campaign, Member
from play.table.queries.now import Now
from pw_site.archives.limits import CAMPAIGN, MEGABYTE, BadFile
from pw_site.archives.reading import read_archive
from tests.archives.files import SAMPLES, document_of, holding, imported, sample, unzipped, zipped
from tests.pictures import picture

pytestmark = pytest.mark.usefixtures("rules")
LINE = {"text": "Hello", "audience": "*"}


def refusal(data):
    with pytest.raises(BadFile) as caught:
        imported(data)
    assert (Campaign.objects.count(), Member.objects.count()) == (0, 0)
    return str(caught.value)


def only(text):
    return zipped({"campaign.json": text})


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "not a campaign archive"),
        (lambda: sample()[:-200], "cut short"),
        (lambda: sample().replace(b"WEBP", b"WEBQ"), "cannot be unpacked"),
        (lambda: (SAMPLES / "princess-1.json").read_bytes(), "This is a princess file"),
        (lambda: zipped({"notes.txt": "Hello"}), "has no campaign.json"),
        (lambda: zipped({"a/campaign.json": "", "b/campaign.json": ""}), "more than one"),
        (lambda: zipped(unzipped(sample()), zipfile.ZIP_BZIP2), "unusual compression"),
        (lambda: only(unzipped(sample())["campaign.json"]), "is missing"),
        (lambda: only('{"format": "pw-campaign",\n oops'), "line 2 is not valid JSON"),
        (lambda: only(b'{"name": "Zo\xeb"}'), "save it as UTF-8"),
        (lambda: only('{"format": 1, "entries": []}'), "rule pack"),
        (lambda: only('{"format": "pw-campaign", "version": 2, "more": 1}'), "newer than this site"),
        (lambda: only('{"version": 1, "version": 1}'), "'version' is given twice"),
        (lambda: only("[NaN]"), "out of range"),
        (lambda: only("[" * 100_000), "levels deep"),
    ],
)
def test_a_damaged_newer_or_wrong_file(make, cause):
    assert cause in refusal(make())


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ({"megabytes": 1}, "An archive is at most 1 MB"),
        ({"unpacked_megabytes": 1}, "unpacks to at most 1 MB"),
        ({"data_megabytes": 1}, "over the limit of 1 MB"),
        ({"files": 5}, "at most 5 files"),
        ({"values": 100}, "at most 100 values"),
        ({"rows": 50}, "at most 50 rows"),
    ],
)
def test_a_file_over_a_limit(limit, cause):
    files = unzipped(sample())
    files["campaign.json"] += b" " * MEGABYTE
    data = zipped(files, zipfile.ZIP_STORED)
    assert read_archive(BytesIO(data))
    with pytest.raises(BadFile, match=cause):
        read_archive(BytesIO(data), replace(CAMPAIGN, **limit))


@pytest.mark.parametrize(
    ("table", "change", "cause"),
    [
        ("princesses.princess", {"name": "x" * 121}, "row 1, name: Ensure this value has at most 120"),
        ("princesses.princess", {"name": "a\0"}, "null character"),
        ("princesses.princess", {"name": "\ud800"}, "half of a pair"),
        ("princesses.princess", {"stress": True}, "stress: It should be a whole number"),
        ("princesses.princess", {"spark": 6}, "spark_range"),
        ("princesses.princess", {"tasted_in": 40_000}, "from 0 to 32,767"),
        ("princesses.princess", {"retirement": "never"}, "It should be one of"),
        ("princesses.princess", {"court": "boon/heartful"}, "court: 'boon/heartful' is not of the form"),
        ("princesses.princess", {"kingdom": 1}, "It should be the ref of another row"),
        ("princesses.princess", {"kingdom": "0" * 12}, "No kingdom has the ref"),
        ("princesses.princess", {"id": 1}, "does not know the field 'id'"),
        ("campaigns.member", {"user": 1}, "does not know the field 'user'"),
        ("campaigns.member", {"ref": "nobody"}, "row 1, ref"),
        ("campaigns.clock", {"audience": "everyone"}, "row 1, audience"),
        ("campaigns.entry", {"lands_on": "javascript:x"}, "does not know the field"),
        ("campaigns.entry", {"created_at": "0001-01-01T00:00:00+14:00"}, "a time with its zone"),
        ("campaigns.entry", {"lines": [{"text": "Hello"}]}, "1 audience: This is missing"),
        ("campaigns.entry", {"lines": [LINE | {"dice": {"faces": [0], "counted": []}}]}, "1 dice faces 1"),
        ("campaigns.entry", {"lines": [LINE | {"audience": ""}]}, "not that of its lines"),
        ("play.roll", {"faces": []}, "This roll needs"),
        ("play.roll", {"choices": {"a": json.loads("[" * 30 + "]" * 30)}}, "levels deep"),
        ("play.sitting", {"phase": "../base"}, "row 1, phase"),
        ("play.sitting", {"closing": {"open": []}}, "needs stats, relations and open"),
        ("catalogue.homebrew", {"modifiers": [{"target": "luck", "amount": 1}]}, "'luck' is not a target"),
        ("campaigns.picture", {"data": "index.html"}, "cannot be read as a WebP"),
        ("campaigns.picture", {"data": "../../secret"}, "is missing"),
    ],
)
def test_a_row_edited_by_hand(table, change, cause):
    document = document_of(sample())
    document["tables"][table][0] |= change
    assert cause in refusal(holding(document))


@pytest.mark.parametrize("table", ["side_games.unheard_of", "campaigns.invitation", "accounts.user"])
def test_a_table_that_is_not_carried(table):
    document = document_of(sample())
    document["tables"][table] = [{}]
    assert f"does not know the table '{table}'" in refusal(holding(document))


def test_a_row_that_is_there_twice():
    document = document_of(sample())
    document["tables"]["campaigns.clock"] *= 2
    assert "An earlier row has the ref" in refusal(holding(document))


def test_a_picture_that_is_too_large():
    files = unzipped(sample())
    (name,) = (each for each in files if "portrait" in each)
    assert "over 384 pixels" in refusal(zipped(files | {name: picture(385).full}))


def test_a_campaign_whose_table_cannot_be_drawn_is_not_kept(monkeypatch):
    monkeypatch.setattr(Now, "steps", property(lambda now: 1 / 0))
    assert "do not fit together on the table page" in refusal(sample())
