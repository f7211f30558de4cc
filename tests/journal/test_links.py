import pytest

from campaigns.engine.edits import Edits
from campaigns.journal import moves
from campaigns.journal.links import mentions
from campaigns.models import FormerName
from campaigns.moves import clocks
from princesses.moves.sheet import edit_princess
from tests.factories import AffairFactory, ClockFactory, FactionFactory, PrincessFactory, SubjectFactory
from tests.journal.writing import edit, links, read, write
from tests.table import Browser, play, undo


def test_links_reach_every_kind_of_thing_whatever_their_case_and_accents(player, kingdom, princess, campaign):
    browser = Browser(player)
    odile = write(player, "Odile Fauré")
    clock = ClockFactory(campaign=campaign)
    subject = SubjectFactory(kingdom=kingdom)
    faction = FactionFactory(campaign=campaign, name="Thornmere")
    AffairFactory(kingdom=kingdom, name="Moths")
    wanted = {
        "odile  FAURE": browser.url("journal_entry", odile),
        "wrén|our knight": browser.url("princess", princess),
        "lanternfall": browser.url("kingdom", kingdom),
        "thornmere": faction.get_absolute_url(),
        "bakers": f"{browser.url('kingdom', kingdom)}#subject-{subject.ref}",
        "alarm": f"{browser.url('table')}?unfolded=more-clocks#clock-{clock.ref}",
        "moths": browser.url("kingdom_table", kingdom),
        "game session 1": browser.url("recap", 1),
        "vault": browser.url("rule", "improvement", "vault"),
    }
    entry = write(player, "All", " ".join(f"[[{name}]]" for name in wanted))
    assert links(player, entry) == list(wanted.values())
    assert ">our knight</a>" in read(player, entry)


def test_a_kind_picks_between_things_that_share_a_name(player, princess):
    about_her = write(player, "Wren")
    entry = write(player, "Both", "[[Wren]] [[Princess: Wren]]")
    assert links(player, entry) == [about_her.get_absolute_url(), princess.get_absolute_url()]


@pytest.mark.parametrize("role", ["player", "watcher"])
def test_a_link_to_a_secret_looks_like_a_link_to_nothing(request, role, gm, kingdom):
    reader = request.getfixturevalue(role)
    text = "[[Mole]] [[Doom]] [[Heist]]"
    to_nothing = read(reader, write(gm, "Before", text))
    write(gm, "Mole", secret=True)
    ClockFactory(campaign=gm.campaign, name="Doom", audience="")
    AffairFactory(kingdom=kingdom, name="Heist", step="prepared", audience="")
    entry = write(gm, "After", text)
    assert read(reader, entry) == to_nothing
    assert read(gm, entry).count('class="secret"') == 3


def test_a_link_to_nothing_offers_to_write_it(player, watcher):
    entry = write(player, "Odile", "[[Salt & Ash|the inn]]")
    (offer,) = links(player, entry)
    assert 'value="Salt &amp; Ash"' in Browser(player).get(offer).text
    assert links(watcher, entry) == []


def test_a_link_follows_a_rename_even_when_another_takes_the_name(player, princess):
    entry = write(player, "Tale", "[[Wren]]")
    play(player, edit_princess, princess, Edits({"name": "Robin"}))
    newcomer = PrincessFactory(kingdom=princess.kingdom, name="Wren")
    edit(player, entry, text="[[Wren]] again")
    assert links(player, entry) == [princess.get_absolute_url()]
    assert [each.name for each in mentions(player, princess)] == ["Tale"]
    assert mentions(player, newcomer) == []


def test_a_link_written_before_its_target_follows_a_rename(player, kingdom):
    entry = write(player, "Tale", "[[Wren]]")
    princess = PrincessFactory(kingdom=kingdom, holder=player)
    renamed = play(player, edit_princess, princess, Edits({"name": "Robin"}))
    assert links(player, entry) == [princess.get_absolute_url()]
    undo(player, renamed)
    assert not FormerName.objects.exists()


def test_a_name_that_was_only_ever_secret_cannot_be_guessed(gm, player):
    clock = ClockFactory(campaign=gm.campaign, name="Odile turns traitor", audience="")
    play(gm, clocks.edit_clock, clock, Edits({"name": "Dusk"}), "public")
    assert "unwritten" in read(player, write(player, "Guess", "[[Odile turns traitor]]"))


def test_a_gms_link_outlasts_a_players_edit_a_rename_and_a_reveal(gm, player):
    secret = write(gm, "The stranger", secret=True)
    entry = write(gm, "Tale", "[[The stranger]]")
    edit(player, entry, text="Who is [[The stranger]]?")
    edit(gm, secret, name="Odile")
    play(gm, moves.reveal_entry, secret)
    assert links(player, entry) == [secret.get_absolute_url()]


def test_sheets_and_entries_list_the_mentions_that_the_reader_may_see(gm, player, princess, kingdom):
    well = write(gm, "Well")
    write(gm, "Open tale", "[[Wren]] [[Lanternfall]] [[Well]]")
    write(gm, "Hidden tale", "[[Wren]] [[Lanternfall]] [[Well]]", secret=True)
    write(gm, "Quoted tale", "`[[Wren]] [[Lanternfall]] [[Well]]`")
    for page in (("princess", princess), ("kingdom", kingdom), ("journal_entry", well)):
        for member in (gm, player):
            listed = Browser(member).open(*page).text.partition("Mentioned in")[2]
            assert [f"{each} tale" in listed for each in ("Open", "Hidden", "Quoted")] == [
                True,
                member.is_gm,
                False,
            ]


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**bold**", "<strong>bold</strong>"),
        ("# Top", "<h2>Top</h2>"),
        ("<b>&</b>", "&lt;b&gt;&amp;&lt;/b&gt;"),
        ("[[x|<i>y</i>]]", "&lt;i&gt;y&lt;/i&gt;</a>"),
        ("[x](javascript:void(0))", "<p>[x](javascript:void(0))</p>"),
        ("![map](https://example.com/map.png)", '<p><a href="https://example.com/map.png"'),
        ("a | b\n--: | --\n1 | 2", "<td>1</td>"),
    ],
)
def test_markdown_is_drawn_but_html_and_remote_pictures_are_not(player, text, html):
    assert html in read(player, write(player, "Tale", text))
