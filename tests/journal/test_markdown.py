"""Markdown as people bring it from other editors."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns import limits
from campaigns.journal import moves
from campaigns.models import GmPart, JournalEntry
from campaigns.rules.comments import split_comments
from campaigns.rules.markup import to_html
from campaigns.rules.swelling import TOO_MUCH
from tests.journal.writing import edit, links, read, write
from tests.pictures import picture_file
from tests.table import Browser, fresh, play, question, told

WIDE_TABLE = "|a" * 250 + "|\n" + "|-" * 250 + "|\n" + "b\n" * 250 + "\n"
LONG_REFERENCE = f"[a]: https://example.org/{'x' * 9000}\n\n" + "[a] " * 2700


def drawn(text):
    return to_html(text, lambda name, label: f'<a title="{name}">{label}</a>').replace("\n", "")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("---\ntags: [a]\n---\nHello", "<p>Hello</p>"),
        ("---\nA chapter\n\n---\nHello", "<p>A chapter</p>"),
        (
            "> [!note] A *title*\n> Body",
            '<p class="call-out-title">A <em>title</em></p><p>Body</p></blockquote>',
        ),
        (
            "> [!tip]-\n> Body",
            '<details class="call-out"><summary class="call-out-title">Tip</summary><p>Body',
        ),
        ("> [!warning]+ Ware", '<details class="call-out warns" open="">'),
        ("![[Another note]]", '<a title="Another note"'),
        (
            "[the *mill*](Places/Old%20Mill.md)",
            'title="Places/Old Mill.md" rel="noopener noreferrer">the mill<',
        ),
        ("[it](https://example.org/a.md)", 'href="https://example.org/a.md"'),
        ("| a<br>b |\n|-|", "<th>a<br>b</th>"),
        ("| [[Wren|our knight]] | the mill |\n|-|-|", "our knight</a></th><th>the mill</th>"),
        ("| [[Wren\\|our knight]] |\n|-|", 'title="Wren" rel="noopener noreferrer">our knight<'),
        ("- [ ] a\n- [x] b", '☐</span> a</li><li><span class="task" role="img" aria-label="Done">☑</span> b'),
        ("A[^1]\n\n[^1]: Note", 'A<sup>1</sup></p><blockquote class="footnote"><sup>1</sup><p>Note</p>'),
        ("A^[in \\*line]", "A <small>(in *line)</small>"),
        ("==a **b**== and 1 == 2", "<mark>a <strong>b</strong></mark> and 1 == 2"),
        ("100%% sure", "100%% sure"),
    ],
)
def test_it_is_drawn_as_it_is_meant(text, html):
    assert html in drawn(text)


@pytest.mark.parametrize(
    ("text", "kept", "comments"),
    [
        ("A %%b%% c", "A c", ["b"]),
        ("A\n\n%%\nb\n\nc\n%%\n\nD", "A\n\nD", ["b\n\nc"]),
        ("A %%b\n\nc", "A", ["b\n\nc"]),
        ("`%%a%%`\n```\n%%b\n```", "`%%a%%`\n```\n%%b\n```", []),
        ("It`s\n%%a%% it`s\n```\n%%b%%", "It`s\n it`s\n```", ["a", "b"]),
    ],
)
def test_comments_are_found_outside_code(text, kept, comments):
    assert split_comments(text, open_ended=True) == (kept, comments)


def test_every_spelling_of_a_link_leads_to_the_entry_and_is_a_mention(player):
    early = write(player, "Early", "[[Places/Mill.md#Cellar]]")
    mill = write(player, "Mill", "---\naliases:\n  - The grinder\ntags: work, old\n---\nIt turns.")
    room = write(player, "Room #3")
    tale = write(
        player,
        "Tale",
        "[[Mill#Cellar]] [[Places/Mill]] [[Mill.md]] [it](Mill.md) [[the grinder]] [[Room #3]]",
    )
    assert (mill.text, mill.tags) == ("It turns.", ["work", "old"])
    assert links(player, tale) == [mill.get_absolute_url()] * 5 + [room.get_absolute_url()]
    assert ">Mill › Cellar<" in read(player, tale)
    assert early.get_absolute_url() in Browser(player).open("journal_entry", mill).text
    assert mill.get_absolute_url() in Browser(player).open("search", q="grinder").text


def test_a_picture_is_shown_by_the_name_of_its_file(player):
    entry = write(player, "Mill", "![[Map.png|20]]")
    assert "Add this picture" in read(player, entry)
    Browser(player).send(
        "add_journal_picture", entry, picture=SimpleUploadedFile("map.png", picture_file((40, 30)))
    )
    assert 'width="20" height="15"' in read(player, entry)


def test_a_gms_comments_go_to_the_gm_only_part_and_reach_no_player(gm, player):
    entry = write(gm, "Mill", "It turns. %%Sesame one%%")
    chronicle = told(player)
    edit(gm, entry, text="It turns. %%Sesame two%%")
    assert told(player) == chronicle
    edit(gm, entry, text="It stops.\n%%Sesame two%%\n%%Sesame three")
    assert GmPart.objects.get().text == "Sesame one\n\nSesame two\n\nSesame three"
    assert [each.text for each in entry.revisions.all()] == ["It turns.", "It stops."]
    assert fresh(entry).text == "It stops."
    assert "<mark>" not in Browser(player).open("search", q="sesame").text


def test_a_comment_from_an_earlier_release_is_taken_out_when_its_entry_is_revealed(gm):
    entry = write(gm, "Mill", secret=True)
    JournalEntry.objects.update(text="It turns. %%Sesame%%")
    play(gm, moves.reveal_entry, entry)
    assert (fresh(entry).text, GmPart.objects.get().text) == ("It turns.", "Sesame")


def test_a_players_comment_is_not_drawn_and_she_is_told_that_it_is_no_secret(gm, player):
    assert "no secret" in question(player, moves.write_entry, "Mill", "lore", "A %%hunch%%")
    play(player, moves.write_entry, "Mill", "lore", "A %%hunch%%", confirm=True)
    entry = JournalEntry.objects.get()
    edit(gm, entry, text="B %%hunch%% %%Sesame%%")
    assert fresh(entry).text == "B %%hunch%%"
    assert "hunch" not in read(player, entry) + Browser(player).open("journal").text


def test_other_notes_refuse_a_comment_that_they_could_not_hide(gm, kingdom):
    reply = Browser(gm).send("edit_kingdom", kingdom, name="Ours", notes="%%Sesame%%")
    assert "take out the comment" in reply.text


def test_an_entry_takes_a_hundred_thousand_characters(player):
    text = ("The *mill* turns, and [[Wren]] naps by the long, slow river that feeds it.\n\n" * 2000)[
        : limits.ENTRY
    ]
    assert Browser(player).send("new_journal_entry", name="Saga", kind="lore", text=text).status_code == 204


@pytest.mark.parametrize("text", [WIDE_TABLE * 2, LONG_REFERENCE], ids=["table", "reference"])
def test_text_that_swells_is_refused_and_what_is_stored_is_drawn_as_typed(gm, text):
    reply = Browser(gm).send("new_journal_entry", name="Big", kind="lore", text=text, gm_text=text)
    assert reply.text.count(TOO_MUCH) == 2
    assert to_html(text, lambda name, label: "") == f"<pre>{text}</pre>"
