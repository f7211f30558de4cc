from collections import Counter

import pytest

from catalogue.curation import reset_to_shipped
from catalogue.models import RuleEntry
from catalogue.queries import site_book
from catalogue.rules.packs import missing_references
from catalogue.shipped import load_shipped_rules, shipped_rules
from tests.table import Browser

COUNTS = {
    **{"attribute": 3, "action": 12, "court": 8, "ability": 69, "companion": 5, "school": 7, "scar": 37},
    **{"focus": 5, "improvement": 19, "boon": 40, "strength": 16, "weakness": 19, "faction": 23},
    **{"approach": 6, "obsession": 6},
}
ROWS = {"complications": 14, "local-surges": 100, "kingdom-surges": 13, "conversation-prompts": 100}


def test_every_entry_of_the_game_is_there(rules):
    counted = Counter(rule.kind for rule in site_book())
    assert {kind: counted[kind] for kind in COUNTS} == COUNTS
    assert {table: len(site_book().rows(table)) for table in ROWS} == ROWS
    assert missing_references(shipped_rules(), ()) == []


@pytest.mark.parametrize("kind", ["ability", "boon", "improvement", "strength", "weakness"])
def test_every_entry_tells_the_site_when_it_matters(kind):
    silent = [r.name for r in shipped_rules() if r.kind == kind and not r.modifiers and not r.details.choose]
    assert silent == []


def test_loading_again_changes_nothing(rules):
    assert load_shipped_rules() == 0


def test_an_upgrade_updates_what_was_untouched_and_keeps_edits_and_additions(rules):
    for slug, summary in (("hurtful", "Old."), ("heartful", "Ours.")):
        entry = RuleEntry.objects.get(kind="boon", slug=slug)
        RuleEntry.objects.filter(pk=entry.pk).update(
            summary=summary, shipped=entry.shipped | {"summary": "Old."}
        )
    RuleEntry.objects.create(kind="scar", slug="moth-eaten", name="Moth-Eaten", summary="Holes.")
    load_shipped_rules()
    book = site_book()
    assert "heart scar" in book["boon/hurtful"].summary
    assert (book["boon/heartful"].summary, book["scar/moth-eaten"].summary) == ("Ours.", "Holes.")
    assert reset_to_shipped(RuleEntry.objects.all()) == 1
    assert "Stress limit of 12" in site_book()["boon/heartful"].summary


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("weight", "Stress"),
        ("HARD choice", "Devil's Bargain"),
        ("devil’s bargain", "Devil's Bargain"),
        ("váult", "Vault"),
        ("KDEF", "Kingdom Defenders"),
        ("twonked", "Harm"),
    ],
)
def test_search_knows_the_older_words_and_ignores_case_and_accents(client, rules, query, first):
    assert client.get("/rules/", {"q": query}).context["reference"].found[0].name == first


def test_a_rules_name_opens_its_summary_in_place(player, kingdom):
    browser = Browser(player)
    path = browser.url("rule", "focus", "monster-hunters")
    assert f'href="{path}" data-aside' in browser.open("home_kingdom").text
    opened = browser.get(path, headers={"HX-Request": "true"}).text
    assert "worthy quarry" in opened
    assert "<html" not in opened
