from html import unescape

import pytest

from campaigns import limits
from campaigns.engine import undo as undoing
from campaigns.gallery.moves import add_picture
from campaigns.journal.vault import limits as vault_limits
from campaigns.models import Entry, GmPart, JournalEntry
from tests.journal.vault.zips import answers, bring, preview, upload, zipped
from tests.journal.writing import links, read, write
from tests.pictures import picture, picture_file
from tests.table import Browser, fresh, play, question, state_of, told, undo

MAP = picture_file((40, 30))
WIDE_TABLE = "|a" * 250 + "|\n" + "|-" * 250 + "|\n" + "b\n" * 250
VAULT = {
    "My vault/.obsidian/app.json": "{}",
    "__MACOSX/My vault/._Home.md": b"\0\5",
    "My vault/Home.md": "[[Mill#Cellar]], [[Towns/Mill]], [Tom](NPCs/Old%20Tom.md) and [[the miller]]",
    "My vault\\NPCs\\Old Tom.md": "\ufeff---\r\naliases: [The miller]\r\ntags: #kind\r\nrole: thief\r\n"
    'location: "[[Mill]]"\r\ntier: 2\r\n---\r\nHe grinds. %%He steals.%%\r\n',
    "My vault/Places/Mill.md": "![[map.png]]".encode("utf-16"),
    "My vault/Places/Mill/Cellar [old].md": "Damp.",
    "My vault/Places/Towns/Mill.md": "Another.",
    "My vault/files/map.png": MAP,
}


def entry(name):
    return JournalEntry.objects.get(name=name)


def test_a_vault_arrives_with_its_folders_kinds_links_and_pictures(gm):
    bring(gm, VAULT)
    assert set(JournalEntry.objects.values_list("name", "kind", "folder")) == {
        ("Home", "lore", ""),
        ("Old Tom", "person", "NPCs"),
        ("Mill", "place", "Places"),
        ("Cellar (old)", "place", "Places/Mill"),
        ("Mill (Towns)", "place", "Places/Towns"),
    }
    tom, mill = entry("Old Tom"), entry("Mill")
    assert (tom.text, tom.aliases, tom.tags, tom.tier) == ("He grinds.", ["The miller"], ["kind"], 2)
    assert GmPart.objects.get().text == "He steals."
    assert tom.within == entry("Cellar (old)").within == mill.ref
    assert links(gm, entry("Home")) == [
        each.get_absolute_url() for each in (mill, entry("Mill (Towns)"), tom, tom)
    ]
    assert f'<img src="{mill.pictures.get().url()}"' in unescape(read(gm, mill))


def test_a_preview_changes_nothing_and_one_undo_takes_the_import_back(gm, player):
    before = state_of(gm.campaign)
    page = preview(gm, VAULT)
    assert state_of(gm.campaign) == before
    Browser(gm).send("preview_notes", **answers(page))
    assert "Mill" not in Browser(player).open("journal").text + told(player)
    undo(gm, Entry.objects.get())
    assert state_of(gm.campaign) == before


def test_a_double_send_imports_once_and_a_second_upload_finds_nothing_new(gm):
    page = preview(gm, VAULT)
    replies = [Browser(gm).send("preview_notes", key=key, **answers(page)) for key in "ab"]
    assert [each.status_code for each in replies] == [204, 204]
    assert JournalEntry.objects.count() == 5
    assert "nothing new" in preview(gm, VAULT)


def test_the_preview_says_what_is_left_out_or_changed_and_why(gm):
    write(gm, "Well", "Ours.")
    files = {
        "Well.md": "![[lost.png]] ![[bad.png]] %%![[secret.png]]%%",
        "Broken.md": "---\ntags: [a\ntitle: a: b\n---\nText",
        "Open.md": "---\ntags: a\nText",
        "Latin.md": "café".encode("cp1252"),
        "Long.md": "x" * (limits.ENTRY + 1),
        "Bomb.md": "x" * 2_000_000,
        "Wide.md": WIDE_TABLE,
        "bad.png": b"no picture",
        "secret.png": MAP,
        "more.zip": zipped({"a.md": "a"}),
        "rules.pdf": b"%PDF",
    }
    page = unescape(bring(gm, files))
    assert set(JournalEntry.objects.values_list("name", flat=True)) == {"Well", "Well (2)", "Broken", "Open"}
    assert not entry("Well (2)").pictures.exists()
    for words in [
        "already has the name Well",
        "does not hold lost.png",
        "GM-only part cannot hold a picture",
        "“tags” in the front matter cannot be read",
        "front matter is broken",
        "not UTF-8",
        "over 100,000 characters",
        "over 1 MB",
        "too large when drawn",
        "cannot be read as a JPEG",
        "zip inside the zip",
        "rules.pdf",
    ]:
        assert words in page


def test_names_from_windows_are_read_once_their_language_is_chosen(gm):
    content = zipped({"XXXXXX.md": "a"}).replace(b"XXXXXX", "Погода".encode("cp866"))
    assert 'data-for="names"' in upload(gm, content).text
    bring(gm, content, names="cp866")
    assert entry("Погода").text == "a"


@pytest.mark.parametrize(
    ("files", "limit", "words"),
    [
        (b"# A note", "", "not a zip"),
        (zipped(VAULT)[:300], "", "damaged"),
        ({"inner.zip": zipped(VAULT)}, "", "choose the inner one"),
        *[(VAULT, limit, "at most 0") for limit in ("ZIP_MEGABYTES", "FILES")],
        *[(VAULT, limit, "most is 0") for limit in ("NOTES", "PICTURES")],
        *[
            (VAULT, limit, "over 0")
            for limit in ("TEXT_MEGABYTES", "PIECES", "PICTURE_MEGABYTES", "MEGAPIXELS")
        ],
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_zip_that_will_not_do_is_refused_at_the_field(gm, monkeypatch, tmp_path, files, limit, words):
    if limit:
        monkeypatch.setattr(vault_limits, limit, 0)
    reply = upload(gm, files)
    assert 'data-for="file"' in reply.text
    assert words in reply.text
    assert not list(tmp_path.iterdir())


def test_nothing_is_imported_if_the_preview_is_out_of_date_or_there_is_no_room(gm, monkeypatch):
    old = preview(gm, VAULT)
    page = preview(gm, VAULT)
    assert "another has taken its place" in Browser(gm).send("preview_notes", **answers(old)).text
    monkeypatch.setattr(limits, "ENTRIES", 4)
    assert "at most 4 secret entries" in Browser(gm).send("preview_notes", **answers(page)).text
    write(gm, "Home")
    assert "journal has changed" in Browser(gm).send("preview_notes", **answers(page)).text
    assert JournalEntry.objects.count() == 1


def test_places_that_name_each_other_make_no_loop(gm):
    page = bring(gm, {f"{one}.md": f"---\nkind: place\nwithin: {other}\n---" for one, other in ("AB", "BA")})
    assert (entry("A").within, entry("B").within) == (entry("B").ref, "")
    assert "A is no place that it can be in" in page


def test_a_folder_or_a_tag_is_revealed_in_one_move_and_folders_stay_hidden(gm, player):
    bring(gm, VAULT)
    write(player, "Mill (Towns)")
    assert "Mill (Towns) stays secret" in Browser(gm).send("reveal_journal_entries", folder="Places").text
    Browser(gm).agree("reveal_journal_entries", folder="Places")
    Browser(gm).agree("reveal_journal_entries", tag="KIND")
    assert set(JournalEntry.objects.exclude(audience="*").values_list("name", flat=True)) == {
        "Home",
        "Mill (Towns)",
    }
    seen = Browser(player).open("journal", folder="Places").text
    seen += Browser(player).open("edit_journal_entry", entry("Old Tom")).text
    assert "Old Tom" in seen
    assert not any(secret in seen for secret in ("NPCs", "thief", "steals"))


def test_a_large_import_is_undone_in_a_few_queries_unless_a_later_move_builds_on_it(
    gm, django_assert_max_num_queries
):
    before = state_of(gm.campaign)
    bring(gm, {f"{number}.md": "A %%b%%" for number in range(60)})
    imported = Entry.objects.get()
    pictured = play(gm, add_picture, entry("7"), picture())
    assert "7 has a new picture" in question(gm, undoing.undo, imported)
    undo(gm, pictured)
    with django_assert_max_num_queries(50):
        undo(gm, fresh(imported))
    assert state_of(gm.campaign) == before
