"""An elemental's explosion that nobody calms."""

from bs4 import BeautifulSoup

from tests.play.helpers import grant
from tests.table import fresh


def test_it_adds_the_elementals_tier_to_chaos(host, kingdom):
    assert host.url("explode", kingdom) in host.table().text
    host.do("explode", kingdom, tier=3)
    assert fresh(kingdom).chaos == kingdom.chaos + 3


def test_wild_harmony_takes_one_off_if_she_helped(host, kingdom, wren):
    grant(wren, "ability/wild-harmony")
    box = BeautifulSoup(host.open("explode", kingdom).text, "html.parser").select_one("[name=offers]")
    host.do("explode", kingdom, tier=3, offers=box["value"])
    assert fresh(kingdom).chaos == kingdom.chaos + 2
