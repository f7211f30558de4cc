"""A limit of the kingdom's sheet holds when an earlier move is undone."""

from campaigns.models import Entry
from kingdoms.models import Asset
from tests.table import Browser, fresh

FOUR_SLOTS = ["improvement/park"] * 4


def last_entry():
    return Entry.objects.latest("pk")


def build(browser, kingdom, slug):
    response = browser.send("add_asset", kingdom, "improvement", rule=f"improvement/{slug}", is_free=True)
    assert response.status_code == 204, response.text
    return last_entry()


def test_land_that_has_been_built_on_stays(gm, realm):
    kingdom = realm(*FOUR_SLOTS, land=1)
    browser = Browser(gm)
    browser.send("nudge_stat", kingdom, "land", delta=1)
    claimed = last_entry()
    built = build(browser, kingdom, "park")

    assert "more improvements than slots" in browser.send("undo", claimed).text
    assert fresh(kingdom).land == 2

    browser.send("undo", built)
    assert browser.send("undo", claimed).status_code == 204
    assert fresh(kingdom).land == 1


def test_a_village_stays_while_a_township_needs_it(gm, realm):
    kingdom = realm(land=3)
    browser = Browser(gm)
    village = build(browser, kingdom, "village")
    build(browser, kingdom, "township")
    assert "Township needs Village" in browser.send("undo", village).text
    assert kingdom.assets.count() == 2


def test_a_vault_stays_while_it_holds_treasure(gm, realm):
    kingdom = realm(land=1, treasure=8)
    browser = Browser(gm)
    vault = build(browser, kingdom, "vault")
    browser.send("nudge_stat", kingdom, "treasure", delta=1)
    assert "more Treasure than it can hold" in browser.send("undo", vault).text
    assert (kingdom.assets.count(), fresh(kingdom).treasure) == (1, 9)


def test_what_a_gm_had_overruled_comes_back_when_nothing_has_built_on_its_removal(gm, realm):
    kingdom = realm(*FOUR_SLOTS, "improvement/park", land=1)
    browser = Browser(gm)
    browser.send("remove_asset", Asset.objects.latest("pk"))
    removed = last_entry()
    browser.send("nudge_stat", kingdom, "standing", delta=1)
    assert browser.send("undo", removed).status_code == 204
    assert kingdom.assets.count() == 5
