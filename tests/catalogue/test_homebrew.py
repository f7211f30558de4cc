import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.engine.refusals import Refused
from campaigns.models import Entry
from catalogue.models import Homebrew
from catalogue.queries import book_of
from kingdoms.moves.stats import change_stat
from kingdoms.queries.sheet import shown_stats
from tests.catalogue.forms import sent_by
from tests.factories import give
from tests.table import Browser, fresh, play, undo


def editing(browser, kind, slug):
    return sent_by(browser.open("edit_homebrew", kind, slug).text, "form.form")


def test_an_override_holds_for_one_campaign_and_can_be_undone(gm, outsider, realm):
    kingdom = realm("improvement/vault")
    browser = Browser(gm)
    data = editing(browser, "improvement", "vault") | {"modifiers-0-amount": 20}
    assert browser.send("edit_homebrew", "improvement", "vault", **data).status_code == 204
    assert shown_stats(fresh(kingdom))["treasure"].cap == 28
    assert book_of(fresh(outsider.campaign))["improvement/vault"].modifiers[0].amount == 8
    undo(gm, Entry.objects.get())
    assert shown_stats(fresh(kingdom))["treasure"].cap == 16


def test_two_edits_of_one_entry_show_both(gm):
    browser = Browser(gm)
    first, second = (editing(browser, "scar", "shy") | {"summary": text} for text in ("Mine.", "Yours."))
    browser.send("edit_homebrew", "scar", "shy", **first)
    asked = browser.send("edit_homebrew", "scar", "shy", **second)
    assert "Theirs: Mine. Yours: Yours." in asked.text


def test_a_homebrew_with_a_shipped_name_does_not_override_it(gm):
    Browser(gm).send("new_homebrew", "scar", name="Shy", summary="Another kind.")
    assert Homebrew.objects.get().key == "scar/shy-2"


@pytest.mark.parametrize("is_used", [True, False])
def test_removing_retires_what_is_in_use(gm, kingdom, is_used):
    browser = Browser(gm)
    browser.send("new_homebrew", "boon", name="Moths", summary="Many.")
    give(kingdom, *["boon/moths"] * is_used)
    browser.send("remove_homebrew", Homebrew.objects.get())
    assert [entry.retired for entry in Homebrew.objects.all()] == [True] * is_used


def test_a_table_takes_pasted_lines(gm):
    Browser(gm).send(
        "new_homebrew", "table", name="Weather", summary="Roll.", rows="1-2 Rain\r\n\r\n3) Frogs"
    )
    assert Homebrew.objects.get().details["rows"] == ["Rain", "Rain", "Frogs"]


@pytest.mark.parametrize("suffix", ["yaml", "json"])
def test_a_pack_carries_homebrew_to_another_campaign(gm, outsider, suffix):
    Browser(gm).send("new_homebrew", "scar", name="No", summary="Zoë's\ntwo lines: 🌸")
    file = SimpleUploadedFile("pack", Browser(gm).open("export_pack", suffix).content)
    browser = Browser(outsider)
    preview = browser.post(browser.url("import_pack"), {"file": file}).text
    assert "scar/no" not in book_of(fresh(outsider.campaign))
    browser.post(browser.url("import_pack"), sent_by(preview, "form.form"))
    assert book_of(fresh(outsider.campaign))["scar/no"] == book_of(fresh(gm.campaign))["scar/no"]


def test_a_pack_with_one_bad_entry_changes_nothing(gm):
    pack = (
        "format: 1\nentries:\n"
        "- {kind: scar, slug: a, name: A, summary: A}\n"
        "- {kind: boom, slug: b, name: B, summary: B}"
    )
    browser = Browser(gm)
    response = browser.post(browser.url("import_pack"), {"pack": pack})
    assert "Entry 2" in response.text
    assert not Homebrew.objects.exists()


def test_entries_that_set_each_other_off_are_stopped(gm, kingdom):
    loop = {"modifiers-0-target": "chaos_now", "modifiers-0-amount": 10, "modifiers-0-when0": "wild_rose"}
    Browser(gm).send("new_homebrew", "boon", name="Loop", summary="Again.", **loop)
    with pytest.raises(Refused, match="setting each other off"):
        play(gm, change_stat, give(kingdom, "boon/loop"), "chaos", 10)
    assert fresh(kingdom).wild == 1
