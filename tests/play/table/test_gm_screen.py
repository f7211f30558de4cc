import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Clock
from campaigns.rules.audience import GMS
from factions.moves.big_picture import start_matter
from play.game_sessions.moves import advancement
from play.models import Proposal, Trouble
from play.rolls.moves import rolls
from play.rolls.rules.choices import FortuneChoices
from play.table.queries.gm_screen import GmScreen
from tests.factories import (
    AffairFactory,
    ClockFactory,
    FactionFactory,
    HarmFactory,
    KingdomFactory,
    PrincessFactory,
    RelationFactory,
)
from tests.table import Browser, play, undo


def dues(gm):
    screen = GmScreen(gm)
    found = [*screen.dues, *(due for summary in screen.summaries for due in summary.dues)]
    return {due.text: [link.label for link in due.links] for due in found}


def test_the_gm_screen_shows_every_kingdoms_princesses_and_complications(gm, wren):
    HarmFactory(princess=wren, level=2, text="Singed")
    far = KingdomFactory(campaign=gm.campaign, name="Farhold")
    PrincessFactory(kingdom=far, name="Isolde", stress=7, spark=1)
    trouble = Trouble.objects.create(campaign=gm.campaign, kingdom=far, name="Moths", audience=GMS)
    proposal = Proposal.objects.create(campaign=gm.campaign, princess=wren)
    browser = Browser(gm)
    html = browser.open("gm_screen").text
    for text in ("Stress 3 of 10", "Singed", "Stress 7 of 10", "Spark 1 of 5", "Moths", "Waiting for you"):
        assert text in html
    assert browser.url("handle_trouble", trouble) in html
    assert browser.url("set_terms", proposal) in html


def test_clocks_within_two_ticks_are_about_to_fill_the_closest_first(gm, kingdom):
    for name, filled in {"Far": 3, "Near": 4, "Nearest": 5, "Full": 6}.items():
        ClockFactory(campaign=gm.campaign, name=name, segments=6, filled=filled)
    ClockFactory(campaign=gm.campaign, name="Old", filled=3, put_away=True)
    RelationFactory(kingdom=kingdom, clock__name="Traders", clock__filled=4)
    board = Browser(gm).url("kingdom_factions", kingdom)
    assert [(c.name, home) for c, home in GmScreen(gm).filling] == [
        ("Nearest", ""),
        ("Near", ""),
        ("Traders", board),
    ]


def test_what_is_due_is_listed_and_every_link_opens(gm, realm):
    kingdom = realm(shield_problems=2, advances=1)
    PrincessFactory(kingdom=kingdom, scars_owed=1, obsessions_owed=1, heart_advances=1)
    AffairFactory(kingdom=kingdom, step="free-time")
    assert dues(gm) == {
        "Unmended shields (2 problems): Shield drops by 1 at the end": ["See to the shields"],
        "A heart scar is owed": ["Wren"],
        "An obsession is owed": ["Wren"],
        "Unspent Free Time": ["Wren: 2 actions"],
        "Advances to spend": ["Wren: Heart"],
        "The kingdom has yet to take": ["1 advance"],
        "XP to review": ["Wren"],
    }
    browser = Browser(gm)
    for due in GmScreen(gm).summaries[0].dues:
        assert browser.get(due.links[0].url).status_code == 200, due.text


def test_nothing_is_due_once_her_xp_is_reviewed(gm, wren):
    assert list(dues(gm)) == ["XP to review"]
    play(gm, advancement.review, wren, {})
    assert dues(gm) == {}


def test_a_big_picture_clock_is_due_until_it_is_rolled_even_for_no_ticks(gm):
    play(gm, start_matter, FactionFactory(campaign=gm.campaign, tier=2), "A new road", 8)
    rolled = play(gm, advancement.roll_big_picture, Clock.objects.get(name="A new road"), dice=(1, 1))
    assert dues(gm) == {}
    undo(gm, rolled)
    assert list(dues(gm).values()) == [["A new road"]]


@pytest.mark.parametrize("name", ["gm_screen", "display"])
def test_queries_do_not_grow_with_the_table(gm, kingdom, name):
    AffairFactory(kingdom=kingdom, step="free-time")
    browser, counts = Browser(gm), []
    for _ in range(3):
        HarmFactory(princess=PrincessFactory(kingdom=kingdom, heart_advances=1))
        RelationFactory(kingdom=kingdom, clock__filled=5)
        ClockFactory(campaign=gm.campaign, filled=3)
        play(gm, rolls.roll_fortune, FortuneChoices(2, "Rain?"))
        with CaptureQueriesContext(connection) as queries:
            browser.open(name)
        counts.append(len(queries))
    assert counts[1] == counts[2]
