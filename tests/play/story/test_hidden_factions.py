from factions.models import Faction
from tests.play.evening import words

TRADERS = "faction/noble-traders"


def test_a_faction_that_is_renamed_while_hidden_keeps_its_old_name_in_the_past(host, hers, kingdom, wren):
    host.do("meet_faction", kingdom, **host.form("meet_faction", kingdom) | {"group": TRADERS, "level": 1})
    host.begin()
    host.end()
    host.end_game_session()
    traders = Faction.objects.get(rule=TRADERS)
    host.insist("drop_relation", traders.relations.get())
    host.do("describe_faction", traders, **host.form("describe_faction", traders) | {"name": "Secret: spies"})
    for page in (hers.open("recap", 1), hers.open("kingdom_charts", kingdom)):
        assert "Noble Traders" in words(page)
        assert "Secret:" not in page.text
