"""A step of the founding guide that is sent again corrects itself."""

import pytest
from bs4 import BeautifulSoup

from campaigns.models import Entry
from kingdoms.models import Kingdom
from play.models import Mark
from tests.campaigns.tapping import as_it_stands
from tests.table import Browser, fresh, state_of

STARS = "faction/wandering-stars"
TRADERS = "faction/noble-traders"
NOWHERE = "faction/nowhere"
ARCHITECTS = "faction/royal-architects"
ANSWERS = {
    "start": {"name": "Lanternfall", "focus": "focus/wild-claimers", "patron": STARS, "opposed": TRADERS},
    "home": {"terrain": "Cake"},
    "neighbours": {"friend": "Honeycombe", "rival": "Thornmere", "settled": "Aurelia", "faces": "6"},
    "favour": {"rule": "improvement/vault", "group": ARCHITECTS},
    "grudge": {"rule": "improvement/park", "group": NOWHERE},
    "boon": {"rule": "boon/good-publicity"},
    "subjects": {"name": "Bakers", "trait": "wit"},
}


def form_on(response):
    return BeautifulSoup(response.text, "html.parser").select_one("main form.form")


def send(browser, form, **changes):
    return browser.post(form["action"], as_it_stands(form) | changes, headers={"HX-Request": "true"})


def found(browser, steps=tuple(ANSWERS), **changes):
    """Through those steps, with other answers for some of them."""
    for step in steps:
        answers = ANSWERS[step] | changes.get(step, {})
        if step == "start":
            response = browser.send("found_kingdom", **answers)
            kingdom = browser.member.campaign.kingdom_set.last()
        else:
            response = browser.send("founding_step", kingdom, step, **answers)
        assert response.status_code == 204, response.text
    return fresh(kingdom)


def sheet_of(kingdom):
    return {
        "facts": (kingdom.name, kingdom.focus, kingdom.terrain, kingdom.founding),
        "board": {(str(each), each.level, each.bond, each.clock.name) for each in kingdom.relations.all()},
        "assets": sorted(kingdom.assets.values_list("rule", "note")),
        "subjects": list(kingdom.subjects.values_list("name", "trait")),
        "marks": list(Mark.objects.filter(kingdom=kingdom).values_list("name", "amount")),
    }


@pytest.mark.parametrize("is_reloaded", [True, False])
def test_going_back_to_the_first_page_corrects_the_kingdom(gm, is_reloaded):
    browser = Browser(gm)
    form = form_on(browser.open("found_kingdom"))
    send(browser, form, **ANSWERS["start"] | {"name": "Lanternfal"})
    if is_reloaded:
        form = form_on(browser.open("found_kingdom"))
        assert as_it_stands(form)["name"] == ["Lanternfal"]
    response = send(browser, form, **ANSWERS["start"] | {"patron": NOWHERE})
    kingdom = Kingdom.objects.get()
    assert response["HX-Redirect"] == browser.url("founding", kingdom)
    assert kingdom.name == "Lanternfall"
    levels = {str(each): each.level for each in kingdom.relations.all()}
    assert levels == {"Nowhere": 1, "Noble Traders": -1, "Elementals & Monsters": 0}


def test_another_kingdom_can_be_founded_while_one_is_unfinished(gm):
    browser = Browser(gm)
    found(browser, ["start"])
    link = BeautifulSoup(browser.open("found_kingdom").text, "html.parser").select_one(".notice a")
    send(browser, form_on(browser.get(link["href"])), **ANSWERS["start"] | {"name": "Thornmere"})
    assert [kingdom.name for kingdom in Kingdom.objects.all()] == ["Lanternfall", "Thornmere"]


@pytest.mark.parametrize(
    ("step", "mistake"),
    [
        ("start", {"patron": TRADERS, "opposed": STARS, "jealous": NOWHERE}),
        ("home", {"terrain": "Jam"}),
        ("neighbours", {"rival": "Thormere", "faces": "1"}),
        ("favour", {"rule": "improvement/park", "group": TRADERS}),
        ("grudge", {"note": "Muddy", "group": ARCHITECTS}),
        ("boon", {"rule": "boon/heartful"}),
        ("subjects", {"name": "Miners", "trait": "fitness"}),
    ],
)
def test_a_corrected_step_ends_as_if_it_had_been_right_at_first(gm, outsider, step, mistake):
    browser = Browser(gm)
    changes = {step: mistake}
    if step == "favour":
        changes["grudge"] = {"rule": "improvement/tea-room"}
    kingdom = found(browser, **changes)
    assert "founding is finished" in browser.send("founding_step", kingdom, step, **ANSWERS[step]).text
    assert browser.agree("founding_step", kingdom, step, **ANSWERS[step]).status_code == 204
    del changes[step]
    assert sheet_of(fresh(kingdom)) == sheet_of(found(Browser(outsider), **changes))


def test_a_step_sent_again_as_it_stands_changes_nothing_and_rolls_no_dice(gm):
    browser = Browser(gm)
    kingdom = found(browser, list(ANSWERS)[:-1])
    before = state_of(gm.campaign)
    last_page = browser.open("founding_step", kingdom, "subjects").text
    for step in list(ANSWERS)[:-1]:
        assert browser.url("founding_step", kingdom, step) in last_page
        assert send(browser, form_on(browser.open("founding_step", kingdom, step))).status_code == 204
        assert not any("dice" in line for line in Entry.objects.last().lines)
    assert state_of(gm.campaign) == before


def test_a_skipped_step_can_be_taken_later(gm):
    browser = Browser(gm)
    kingdom = found(browser, ["start", "home"])
    browser.send("skip_founding_step", kingdom, "neighbours")
    browser.send("founding_step", kingdom, "neighbours", **ANSWERS["neighbours"])
    assert (kingdom.relations.filter(bond="neighbour").count(), fresh(kingdom).founding) == (3, "favour")


def test_the_faction_that_did_a_favour_cannot_become_the_patron(gm):
    browser = Browser(gm)
    kingdom = found(browser, list(ANSWERS)[:4])
    response = browser.send("founding_step", kingdom, "start", **ANSWERS["start"] | {"patron": ARCHITECTS})
    assert 'data-for="patron"' in response.text


def test_a_step_whose_answers_were_not_kept_does_not_run_twice(gm):
    browser = Browser(gm)
    kingdom = found(browser, list(ANSWERS)[:4])
    Kingdom.objects.update(founding_answers={})
    assert "done already" in browser.send("founding_step", kingdom, "favour", **ANSWERS["favour"]).text
