import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from catalogue.curation import make_curator_group
from catalogue.models import RuleEntry
from catalogue.queries import site_book
from kingdoms.queries.sheet import shown_stats
from tests.catalogue.forms import sent_by
from tests.factories import UserFactory, give
from tests.table import fresh

LIST = "/admin/catalogue/ruleentry/"
DEEP_POCKETS = {
    "name": "Deep Pockets",
    "summary": "The cap is 5 higher.",
    "modifiers-0-target": "treasure_cap",
    "modifiers-0-amount": 5,
}


@pytest.fixture
def curator(client, rules):
    user = UserFactory(is_staff=True)
    user.groups.add(make_curator_group())
    client.force_login(user)
    return client


def page_of(key):
    kind, slug = key.split("/")
    return f"{LIST}{RuleEntry.objects.get(kind=kind, slug=slug).pk}/change/"


def save(curator, key, **changes):
    return curator.post(page_of(key), sent_by(curator.get(page_of(key)).text, "#ruleentry_form") | changes)


def test_an_invented_boon_raises_the_treasure_cap_with_no_code(curator, kingdom):
    assert shown_stats(kingdom)["treasure"].cap == 8
    assert curator.post(f"{LIST}add/?kind=boon", DEEP_POCKETS).status_code == 302
    assert shown_stats(fresh(give(kingdom, "boon/deep-pockets")))["treasure"].cap == 13


@pytest.mark.parametrize(
    "key",
    [
        *("court/witch", "ability/flashy-devil", "ability/shining-heart", "boon/highly-placed-friend"),
        *("boon/fighting-fierce", "improvement/workshop", "improvement/amenities", "table/complications"),
        *("faction/nowhere", "focus/wild-claimers", "companion/transport", "topic/harm", "action/flash"),
    ],
)
def test_saving_an_entry_untouched_changes_nothing(curator, key):
    assert save(curator, key).status_code == 302
    assert not any(entry.is_edited for entry in RuleEntry.objects.filter(slug=key.split("/")[1]))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"modifiers-0-amount": 0}, "Row 1: An amount of 0 would change nothing."),
        ({"modifiers-0-amount": 500}, "Row 1: amount: Input should be less than or equal to 99"),
        ({"modifiers-0-target": "treasure_cup"}, "Did you mean &#x27;treasure_cap&#x27;?"),
        ({"modifiers-0-target": "chaos_now"}, "needs a moment or a roll"),
        ({"modifiers-0-when0": "chosen"}, "has nothing to choose"),
        ({"modifiers-0-once": "session"}, "Give it a label"),
    ],
)
def test_a_mistake_is_named_and_the_rows_stay(curator, changes, message):
    html = curator.post(f"{LIST}add/?kind=boon", DEEP_POCKETS | changes).text
    assert message in html
    assert "cannot be blank" not in html
    assert sent_by(html, "#ruleentry_form")["summary"] == ["The cap is 5 higher."]
    assert "boon/deep-pockets" not in site_book()


def test_an_edit_shows_its_difference_and_can_be_reset(curator):
    save(curator, "improvement/vault", **{"modifiers-0-amount": 10})
    html = curator.get(page_of("improvement/vault")).text
    assert "<del>Treasure cap: +8</del>" in html
    assert "<ins>Treasure cap: +10</ins>" in html
    assert [each.name for each in curator.get(LIST, {"origin": "edited"}).context["cl"].result_list] == [
        "Vault"
    ]
    question = curator.post(LIST, sent_by(html, "form.reset") | {"action": "reset"}).text
    assert "<ins>Treasure cap: +10</ins>" in question
    assert site_book()["improvement/vault"].modifiers[0].amount == 10
    curator.post(LIST, sent_by(question, "form.reset"))
    assert site_book()["improvement/vault"].modifiers[0].amount == 8


def test_a_reset_asks_again_about_an_edit_that_its_question_did_not_show(curator):
    save(curator, "improvement/vault", summary="Deep.")
    vault = RuleEntry.objects.get(slug="vault")
    question = curator.post(LIST, {"action": "reset", "_selected_action": vault.pk}).text
    save(curator, "improvement/vault", summary="Deeper.")
    assert "Deeper." in curator.post(LIST, sent_by(question, "form.reset")).text
    assert fresh(vault).is_edited


def test_saving_from_an_older_tab_shows_the_conflict_first(curator):
    page = page_of("improvement/vault")
    older = sent_by(curator.get(page).text, "#ruleentry_form")
    save(curator, "improvement/vault", summary="Deep.")
    conflict = curator.post(page, older | {"summary": "Wide."}).text
    assert "Theirs: Deep. Yours: Wide." in conflict
    assert site_book()["improvement/vault"].summary == "Deep."
    assert curator.post(page, sent_by(conflict, "#ruleentry_form")).status_code == 302
    assert site_book()["improvement/vault"].summary == "Wide."


def test_an_entry_in_use_is_retired_and_not_deleted(curator, kingdom):
    curator.post(f"{LIST}add/?kind=boon", DEEP_POCKETS)
    deleting = page_of("boon/deep-pockets").replace("change", "delete")
    assert curator.get(deleting).status_code == 200
    give(kingdom, "boon/deep-pockets")
    assert curator.post(deleting, {"post": "yes"}).status_code == 403
    save(curator, "boon/deep-pockets", retired="on")
    assert "Deep Pockets" not in [rule.name for rule in site_book().of("boon")]
    assert shown_stats(fresh(kingdom))["treasure"].cap == 13


@pytest.mark.parametrize("path", ["accounts/user/", "auth/group/", "campaigns/campaign/"])
def test_a_curator_can_do_nothing_else(curator, path):
    assert curator.get(f"/admin/{path}").status_code == 403


def test_other_staff_cannot_import_or_add(client, rules):
    client.force_login(UserFactory(is_staff=True))
    pack = '{"format": 1, "entries": [{"kind": "scar", "slug": "x", "name": "X", "summary": "X."}]}'
    assert client.post(f"{LIST}import/", {"pack": pack}).status_code == 403
    assert client.get(f"{LIST}add/").status_code == 403
    assert "scar/x" not in site_book()


def test_a_pack_is_previewed_before_it_is_imported(curator):
    vault = RuleEntry.objects.get(slug="vault")
    pack = curator.post(LIST, {"action": "export_yaml", "_selected_action": vault.pk}).content
    file = SimpleUploadedFile("pack.yaml", pack.replace(b"amount: 8", b"amount: 9"))
    preview = curator.post(f"{LIST}import/", {"file": file}).text
    assert "<ins>Treasure cap: +9</ins>" in preview
    assert not fresh(vault).is_edited
    curator.post(f"{LIST}import/", sent_by(preview, "form.form"))
    assert fresh(vault).modifiers[0]["amount"] == 9
