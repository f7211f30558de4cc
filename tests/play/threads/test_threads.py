import pytest
from bs4 import BeautifulSoup

from campaigns.models import Campaign, JournalEntry
from campaigns.search_items import key_of
from play.models import Affair, PlannedScene, Trouble
from princesses.models import Belief
from tests import factories
from tests.play.evening import words
from tests.play.rolls.pages import Dialog
from tests.table import told


def threads(host):
    """The key of each, by its title."""
    page = BeautifulSoup(host.open("prep").text, "html.parser")
    return {row.a.text: row["id"].removeprefix("thread-") for row in page.select(".threads li")}


def skip_to(campaign, game_session):
    Campaign.objects.filter(pk=campaign.pk).update(game_session=game_session)


def test_the_site_gathers_what_is_unfinished_and_nothing_that_is_settled(host, campaign, kingdom, wren):
    for name, is_open in (("Mice in the vault", True), ("Last week's flood", False)):
        Trouble.objects.create(campaign=campaign, kingdom=kingdom, name=name, text="Oh.", is_open=is_open)
    for name, filled in (("The thaw", 6), ("The harvest", 5)):
        factories.ClockFactory(campaign=campaign, name=name, segments=8, filled=filled)
    for name, level in (("the Spoons", -3), ("the Forks", -1), ("the Ladles", 0)):
        factories.RelationFactory(kingdom=kingdom, faction__name=name, level=level)
    Belief.objects.create(campaign=campaign, princess=wren, text="Tea mends all")
    Belief.objects.create(campaign=campaign, princess=wren, text="Geese are kind", is_shattered=True)

    assert list(threads(host)) == [
        "Mice in the vault",
        "The thaw",
        "War with the Spoons",
        "Bad blood with the Forks",
        "A test of Wren's belief",
    ]


def test_whoever_has_rolled_least_is_due_a_moment(host, wren, isolde):
    assert threads(host) == {}

    Dialog(wren.holder, "roll", wren, "action").submit(dice=(6, 4), action="flash")

    assert list(threads(host)) == ["A moment for Isolde"]


def test_a_person_is_missed_after_two_game_sessions_without_her(host, campaign):
    for name in ("Vesper", "Odile", "The auditor"):
        host.do("new_journal_entry", name=name, kind="person")
    host.do("new_journal_entry", name="The spy", kind="person", secret="on")
    skip_to(campaign, 3)
    assert threads(host) == {}

    host.do("talk", text="Where is [[odile]]?")
    host.begin()
    host.do("make_threat", JournalEntry.objects.get(name="The auditor"), affair=host.affair.ref)
    host.do("reveal_prop", host.affair.props.get())
    skip_to(campaign, 4)

    assert list(threads(host)) == ["Vesper returns"]


@pytest.fixture
def feud(host, wren):
    host.do("new_journal_entry", name="Vesper", kind="person")
    host.do("add_tie", source=key_of(wren), words="has wronged", target=key_of(JournalEntry.objects.get()))
    return threads(host)["Wren has wronged Vesper"]


def test_one_tap_makes_a_thread_an_affair_with_its_cast_and_tells_no_player(host, player, feud):
    before = told(player)

    entry = host.do("pull_thread", feud)

    affair = Affair.objects.get()
    assert (affair.name, affair.step, affair.is_secret) == ("Wren has wronged Vesper", "prepared", True)
    assert entry.lands_on == host.url("prepare", affair)
    assert affair.scenes.get().parts.get().entry == JournalEntry.objects.get().ref
    assert "In prep" in words(host.open("prep"))
    assert told(player) == before
    assert set(entry.news["topics"].values()) == {""}


def test_one_tap_makes_it_a_scene_of_the_affair_that_was_prepared_last(host, kingdom, feud):
    for name in ("The picnic", "The ball"):
        host.do("prepare_affair", kingdom, name=name)
    button = BeautifulSoup(host.open("prep").text, "html.parser").select_one('.threads button[name="affair"]')

    host.do("pull_thread", feud, affair=button["value"])

    assert (PlannedScene.objects.get().name, PlannedScene.objects.get().affair.name) == (
        "Wren has wronged Vesper",
        "The ball",
    )


def test_a_thread_that_has_been_tied_off_since_is_refused(host, campaign, feud):
    host.do("remove_tie", campaign.tie_set.get())

    assert "no longer loose" in host.refused("pull_thread", feud)


def test_an_affair_from_a_secret_thread_does_not_take_its_name_to_the_table(host, player, campaign):
    factories.ClockFactory(campaign=campaign, name="The baker is a spy", segments=4, filled=3, audience="")
    host.do("pull_thread", threads(host)["The baker is a spy"])

    host.insist("begin_prepared", Affair.objects.get())

    assert "spy" not in told(player)
    assert "In prep" in words(host.open("prep"))
