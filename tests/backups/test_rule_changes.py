import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Role
from catalogue.models import RuleEntry
from catalogue.moves import edit_homebrew
from catalogue.queries import site_book
from pw_site.upgrades.recording import update_rules
from tests.factories import MemberFactory
from tests.table import Browser, play

NOTICE = "An upgrade changed some rules"


def shipped_before(slug, **old):
    """As the last release left this boon."""
    entry = RuleEntry.objects.get(kind="boon", slug=slug)
    RuleEntry.objects.filter(pk=entry.pk).update(**old, shipped=entry.shipped | old)


def upgrade(*slugs):
    for slug in slugs:
        shipped_before(slug, summary=f"Old {slug}.")
    update_rules()


def test_each_gm_is_told_until_she_dismisses_it(gm, player):
    other = MemberFactory(campaign=gm.campaign, role=Role.GM)
    upgrade("heartful")
    browser = Browser(gm)
    assert NOTICE in browser.get("/").text
    assert NOTICE in browser.open("gm_screen").text
    assert NOTICE not in Browser(player).get("/").text

    assert browser.post(browser.url("dismiss_rule_changes"), {"from": "home"}).url == "/"
    assert NOTICE not in browser.get("/").text + browser.open("gm_screen").text
    assert "Old heartful." in browser.open("rule_changes").text
    assert NOTICE in Browser(other).get("/").text


def test_a_restart_or_a_later_campaign_has_no_news(gm):
    upgrade()
    assert NOTICE not in Browser(gm).get("/").text
    upgrade("heartful")
    later = Browser(MemberFactory(role=Role.GM))
    assert NOTICE not in later.get("/").text
    assert "No rule has changed" in later.open("rule_changes").text


@pytest.mark.parametrize(("held", "other"), [("heartful", "hurtful"), ("hurtful", "heartful")])
def test_old_and_new_wording_with_those_in_use_first(gm, realm, held, other):
    realm(f"boon/{held}")
    upgrade(held, other)
    text = Browser(gm).open("rule_changes").text
    marks = ["In use in this campaign", f"<del>Old {held}.", "On no sheet here", f"<del>Old {other}."]
    assert sorted(marks, key=text.index) == marks
    assert "Stress limit of 12" in text


def test_it_says_where_an_edit_or_an_override_still_applies(gm):
    play(gm, edit_homebrew, site_book()["boon/hurtful"].model_copy(update={"summary": "Mine."}))
    shipped_before("heartful", summary="Old heartful.")
    RuleEntry.objects.filter(slug="heartful").update(summary="The admin's.")
    upgrade("hurtful")
    page = Browser(gm).open("rule_changes")
    [(_, changes)] = page.context["sections"]
    assert {each.rule.slug: (each.is_edited, each.is_overridden) for each in changes} == {
        "heartful": (True, False),
        "hurtful": (False, True),
    }
    assert page.text.count("own version still applies") == 2


@pytest.mark.parametrize("dismissed", [True, False])
def test_unread_upgrades_add_up(gm, dismissed):
    browser = Browser(gm)
    upgrade("heartful")
    if dismissed:
        browser.send("dismiss_rule_changes")
    upgrade("hurtful")
    text = browser.open("rule_changes").text
    assert ("Old heartful." in text, "Old hurtful." in text) == (not dismissed, True)
    assert NOTICE in browser.get("/").text


def test_a_new_entry_and_one_in_terms_since_dropped_are_both_shown(gm):
    RuleEntry.objects.filter(kind="boon", slug="hurtful").delete()
    shipped_before("heartful", summary="Old heartful.", modifiers=[{"target": "since_renamed", "amount": 1}])
    update_rules()
    text = Browser(gm).open("rule_changes").text
    assert all(part in text for part in ("<b>New.</b>", "Old heartful.", "Reworked"))
    assert "Stress limit of 12" in site_book()["boon/heartful"].summary


def test_more_changes_take_no_more_queries(gm):
    browser, counts = Browser(gm), []
    slugs = [rule.slug for rule in site_book().of("boon")]
    for some in (slugs[:2], slugs):
        upgrade(*some)
        with CaptureQueriesContext(connection) as queries:
            browser.open("rule_changes")
        counts.append(len(queries))
    assert counts[0] == counts[1]
