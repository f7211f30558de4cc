"""The set-up page takes a paper sheet in any order."""

from bs4 import BeautifulSoup

from tests.campaigns.tapping import as_it_stands
from tests.catalogue.forms import sent_by
from tests.factories import ClockFactory, SubjectFactory, give
from tests.table import Browser, fresh, told


def add(browser, kingdom, link, **typed):
    """Through the dialog that this link of the set-up page opens."""
    page = BeautifulSoup(browser.open("set_up", kingdom).text, "html.parser")
    (address,) = [each["href"] for each in page.select("main a") if each.text.strip() == link]
    form = BeautifulSoup(browser.get(address).text, "html.parser").select_one("main form.form")
    return browser.post(form["action"], as_it_stands(form) | typed, headers={"HX-Request": "true"})


def test_nothing_is_objected_to_for_want_of_land_that_is_yet_to_be_typed(gm, kingdom):
    browser = Browser(gm)
    give(kingdom, *["improvement/village"] * 4)
    SubjectFactory.create_batch(4, kingdom=kingdom)
    assert (
        browser.send("add_asset", kingdom, "improvement", rule="improvement/park", is_free=True).status_code
        == 409
    )
    assert add(browser, kingdom, "Add an improvement", rule="improvement/park").status_code == 204
    assert add(browser, kingdom, "Add subjects", name="Miners", trait="wit").status_code == 204
    assert (kingdom.assets.count(), kingdom.subjects.count()) == (5, 5)
    assert "overruled" not in told(gm)


def test_a_boon_that_is_copied_twice_is_still_queried(gm, kingdom):
    give(kingdom, "boon/heartful")
    assert "only once" in add(Browser(gm), kingdom, "Add a boon", rule="boon/heartful").text


def test_a_neighbour_is_added_as_one_and_listed_outside_the_numbers(gm, kingdom):
    browser = Browser(gm)
    add(browser, kingdom, "Add a neighbour", name="Honeycombe")
    relation = kingdom.relations.get()
    assert (relation.bond, relation.faction.kind) == ("neighbour", "kingdom")
    page = BeautifulSoup(browser.open("set_up", kingdom).text, "html.parser")
    assert "Honeycombe (neighbour)" in page.select_one("main .links").text


def test_boxes_that_joined_the_form_late_keep_what_others_changed(gm, kingdom):
    browser = Browser(gm)
    typed = sent_by(browser.open("set_up", kingdom).text, "#numbers") | {f"{kingdom.ref}-land": 3}
    browser.send("nudge_stat", kingdom, "treasure", delta=1)
    clock = ClockFactory(campaign=gm.campaign)
    joined = sent_by(browser.open("set_up", kingdom).text, "#numbers")
    browser.send("tick_clock", clock, delta=2)
    browser.send("set_up", kingdom, **joined | typed | {"versions": typed["versions"] + joined["versions"]})
    assert (fresh(kingdom).land, fresh(kingdom).treasure, fresh(clock).filled) == (3, 3, 2)
