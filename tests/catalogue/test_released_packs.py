"""A pack that an earlier release wrote. Never replace the sample: add one for each new format."""

from pathlib import Path

import pytest
import yaml

from catalogue.queries import book_of
from tests.catalogue.test_sharing_packs import accept, preview
from tests.factories import PrincessFactory
from tests.play.helpers import DOTS, grant
from tests.play.rolls.pages import Dialog
from tests.table import fresh

PACK = (Path(__file__).parent / "samples" / "pack-0.1.0.yaml").read_bytes()


@pytest.fixture
def book(gm):
    accept(gm, preview(gm, PACK))
    return book_of(fresh(gm.campaign))


def test_every_entry_opens_with_all_its_modifiers(gm, book):
    entries = yaml.safe_load(PACK)["entries"]
    assert gm.campaign.homebrew_set.count() == len(entries)
    for entry in entries:
        rule = book[f"{entry['kind']}/{entry['slug']}"]
        assert [each.target for each in rule.modifiers] == [each["target"] for each in entry["modifiers"]]


def test_its_eternal_spark_still_regains_spark(book, kingdom, player):
    wren = grant(PrincessFactory(kingdom=kingdom, holder=player, spark=0, **DOTS), "ability/eternal-spark")
    Dialog(player, "roll", wren, "regain-spark").submit(dice=(5, 1), offers="ability/eternal-spark#0")
    assert (fresh(wren).stress, fresh(wren).spark) == (1, 4)
