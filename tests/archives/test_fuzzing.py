"""A file is refused with a message, or it gives pages that open. `PW_TEST_FUZZ=50` tries fifty times more."""

import json
import os
import random
from contextlib import suppress
from io import BytesIO

import pytest
from django.db import transaction

from campaigns.engine.refusals import Refused
from princesses.models import Princess
from pw_site.archives import importing, moves
from pw_site.archives.limits import BadFile
from pw_site.archives.princess_files import read_princess
from pw_site.archives.reading import read_archive
from tests.archives.files import SAMPLES, document_of, holding, imported, sample
from tests.factories import MemberFactory
from tests.table import Browser, play

SEEDS = range(int(os.environ.get("PW_TEST_FUZZ", 1)))
SCRIPT = '"><script>alert(1)</script>'
ODD = [
    None,
    True,
    0,
    -1,
    7,
    250,
    32767,
    2**40,
    1.5,
    "",
    "*",
    "a/b",
    "scar/gone",
    SCRIPT,
    "\0",
    [],
    [[]],
    [7],
    {},
]
PRINCESS = SAMPLES / "princess-1.json"


def spoil(document, rng):
    """One value of one row is dropped, made odd, or taken from another row."""
    rows = rng.choice(
        [[document.get("campaign") or document["princess"]], *document["tables"].values(), document["rules"]]
    )
    holder = rng.choice(rows)
    key = rng.choice(list(holder))
    other = rng.choice(rows).get(key)
    while isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.8:
        holder = holder[key]
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    alike = [each for each in ODD if type(each) is type(holder[key])] or ODD
    if rng.random() < 0.1:
        del holder[key]
    else:
        holder[key] = rng.choice([rng.choice(ODD), rng.choice(alike), rng.choice(alike), other])
    return document


def garble(data, rng):
    changed = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        # A zip keeps its list of files at the end.
        place = rng.choice([rng.randrange(len(data)), -rng.randint(1, 900)])
        changed[place] = rng.randrange(256)
    return bytes(changed)


def check(response):
    assert response.status_code == 200
    assert SCRIPT.encode() not in response.getvalue()


@pytest.mark.parametrize("seed", SEEDS)
def test_garbled_bytes_never_crash_a_reader(seed):
    rng, refused = random.Random(seed), 0
    for _ in range(100):
        for read, data in (
            (lambda each: read_archive(BytesIO(each)), sample()),
            (read_princess, PRINCESS.read_bytes()),
        ):
            try:
                read(garble(data, rng))
            except BadFile:
                refused += 1
    assert refused > 100


@pytest.mark.parametrize("seed", SEEDS)
def test_an_edited_archive_is_refused_or_its_pages_open(seed, rules, monkeypatch):
    # Without its last check, so that a gap in the others shows.
    monkeypatch.setattr(importing, "try_pages", lambda gm: None)
    rng, kept = random.Random(seed), 0
    document = document_of(sample())
    for _ in range(60):
        attempt = spoil(json.loads(json.dumps(document)), rng)
        with suppress(BadFile), transaction.atomic():
            imported(holding(attempt))
            transaction.set_rollback(True)
            document, kept = attempt, kept + 1
    assert 5 < kept < 55
    gm = imported(holding(document))
    campaign = gm.campaign
    for browser in (Browser(gm), Browser(MemberFactory(campaign=campaign))):
        for name in ("table", "princesses", "factions", "chronicle", "journal", "affairs", "charts"):
            check(browser.open(name))
        check(browser.open("search", q="a"))
        check(browser.open("recap", 1))
        for row in (*campaign.princess_set.all(), *campaign.kingdom_set.all()):
            check(browser.get(row.get_absolute_url()))
    assert Browser(gm).open("export_campaign").getvalue().startswith(b"PK")


@pytest.mark.parametrize("seed", SEEDS)
def test_an_edited_princess_file_is_refused_or_her_sheet_opens(seed, gm, kingdom):
    rng, browser = random.Random(seed), Browser(gm)
    for _ in range(40):
        with suppress(BadFile, Refused):
            data = json.dumps(spoil(json.loads(PRINCESS.read_bytes()), rng)).encode()
            play(gm, moves.import_princess, read_princess(data), kingdom, None)
    assert 3 < Princess.objects.count() < 37
    check(browser.open("table"))
    for her in Princess.objects.all():
        check(browser.open("princess", her))
