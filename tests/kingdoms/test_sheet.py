"""An entry that is taken again and again."""

import pytest
from bs4 import BeautifulSoup

from kingdoms.queries.kingdoms import kingdom_modifiers
from tests.api.bot import Bot
from tests.factories import AssetFactory, give
from tests.table import Browser

THRIFT = "boon/self-sufficiency"


@pytest.fixture
def thrifty(kingdom):
    AssetFactory(kingdom=kingdom, rule=THRIFT, note="The orchards")
    return give(kingdom, THRIFT, "boon/heartful", THRIFT, THRIFT)


def test_copies_share_a_row_unless_one_has_a_note(gm, thrifty):
    page = BeautifulSoup(Browser(gm).open("kingdom", thrifty).text, "html.parser")
    rows = [[part.text for part in row.select("strong, .tag, .notes p")] for row in page.select("#boons li")]
    assert rows == [["Self-Sufficiency", "The orchards"], ["Self-Sufficiency", "×3"], ["Heartful"]]
    assert "×3" in Browser(gm).open("print_kingdom", thrifty).text


def test_every_copy_still_counts(gm, thrifty):
    assert kingdom_modifiers(thrifty).sum("tier_treasure_cost").total == 4 * -4
    assert len(Bot(gm).read(f"kingdoms/{thrifty.ref}")["boons"]) == 5
