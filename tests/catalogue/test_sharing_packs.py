"""One campaign's homebrew, taken to another."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from catalogue.models import Homebrew
from catalogue.queries import book_of
from catalogue.rules.slugs import unused_slug
from tests.catalogue.forms import sent_by
from tests.table import Browser, fresh

OLD_PACK = """format: 1
entries:
  - {kind: boon, slug: entry, name: Погода, summary: Rain.}
  - {kind: boon, slug: entry-2, name: Гроза, summary: Thunder., details: {requires: boon/entry}}
""".encode()


def preview(gm, pack):
    browser = Browser(gm)
    return browser.post(browser.url("import_pack"), {"file": SimpleUploadedFile("pack.yaml", pack)})


def accept(gm, shown, **changes):
    browser = Browser(gm)
    return browser.post(browser.url("import_pack"), sent_by(shown.text, "main form.form") | changes)


def names(gm):
    return [entry.name for entry in gm.campaign.homebrew_set.all()]


@pytest.mark.parametrize(("ours", "theirs"), [("Имена", "Погода"), ("Имена 2", "Погода 2"), ("🌸", "🌧")])
def test_names_in_any_script_stay_two_tables(gm, outsider, ours, theirs):
    for member, name in ((gm, ours), (outsider, theirs)):
        Browser(member).send("new_homebrew", "table", name=name, summary="A table.", rows="One\nTwo")
    accept(gm, preview(gm, Browser(outsider).open("export_pack", "yaml").content))
    assert names(gm) == [ours, theirs]


@pytest.mark.parametrize(
    ("name", "slug"), [("Zoë’s Cap & Gown", "zoes-cap-and-gown"), ("Tea_time -- now!", "tea-time-now")]
)
def test_a_name_that_ascii_can_spell_is_its_slug(name, slug):
    assert unused_slug("boon", name, ()) == slug


def test_a_pack_of_the_first_release_replaces_only_entries_of_the_same_name(gm):
    Homebrew.objects.create(campaign=gm.campaign, kind="boon", slug="entry", name="Имена", summary="Names.")
    accept(gm, preview(gm, OLD_PACK))
    assert names(gm) == ["Имена", "Погода", "Гроза"]
    book = book_of(fresh(gm.campaign))
    assert book[book["boon/entry-2"].details.requires].name == "Погода"

    again = preview(gm, OLD_PACK.replace(b"Rain.", b"Snow."))
    assert "0 new, 1 changed, 1 the same" in again.text
    accept(gm, again)
    assert [entry.summary for entry in gm.campaign.homebrew_set.all()] == ["Names.", "Snow.", "Thunder."]


def test_the_preview_lets_entries_be_left_out(gm):
    shown = preview(gm, OLD_PACK)
    assert 'value="boon/entry-2"' in shown.text
    accept(gm, shown, leave_out="boon/entry-2")
    assert names(gm) == ["Погода"]


@pytest.mark.parametrize(
    ("left_out", "message"),
    [
        (["boon/entry"], "Import both, or leave both out."),
        (["boon/entry", "boon/entry-2"], "nothing to import"),
    ],
)
def test_a_choice_that_cannot_be_imported_comes_back_as_it_was_ticked(gm, left_out, message):
    refused = accept(gm, preview(gm, OLD_PACK), leave_out=left_out)
    assert message in refused.text
    assert sent_by(refused.text, "main form.form")["leave_out"] == left_out
    assert names(gm) == []
